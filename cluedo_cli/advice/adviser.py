"""What to do now. `advise`, `play` and the `cluedo` bot all ask this one adviser."""

from dataclasses import replace
from functools import cached_property
from itertools import product
from time import perf_counter
from typing import TYPE_CHECKING

import numpy as np

from cluedo_cli.advice.advice import Advice, Reason, Why
from cluedo_cli.advice.leaks import bits_shown
from cluedo_cli.advice.race import Race, by_testing, size_up_race
from cluedo_cli.advice.suggesting import Option, best_by_room, weigh_suggestions
from cluedo_cli.advice.tactics import Tactics
from cluedo_cli.game.actions import Accuse, Pass, Show, Suggest, Wait
from cluedo_cli.game.certainties import Certainties
from cluedo_cli.game.deck import ROOM, SUSPECT, Card, Trio, as_trio
from cluedo_cli.game.events import Suggestion
from cluedo_cli.game.evidence import Evidence
from cluedo_cli.game.game import cards_shown, seats_out
from cluedo_cli.game.table import Seat
from cluedo_cli.game.turns import Phase, Turn, current_turn
from cluedo_cli.odds.pool import pool_deals
from cluedo_cli.rivals.reading import Reader, WeighedDeals

if TYPE_CHECKING:
    from cluedo_cli.mend.safety import Safety

_HOPELESS = 60  # with more envelopes than this, an accusation isn't worth a thought
_MOST_DEALS = 200_000  # which bounds the memory
_MOST_SURE = 0.999  # only logic may say 100%


class Adviser:
    """The thinking about one state of the cards. Rolls and moves don't change it."""

    def __init__(
        self, evidence: Evidence, known: Certainties, tactics: Tactics, seed: int = 0
    ) -> None:
        self.evidence, self.known, self.tactics, self.seed = evidence, known, tactics, seed
        self.game, self.table = evidence.game, evidence.game.table

    @cached_property
    def reading(self) -> WeighedDeals:
        reader = Reader(self.evidence, habits=self.tactics.read_rivals)
        return reader.focused(self.tactics.deals, np.random.default_rng(self.seed))

    @cached_property
    def race(self) -> Race:
        return size_up_race(self.game, self.reading)

    @cached_property
    def options(self) -> list[Option]:
        """Best first. On a board, these cover every room."""
        return self._weigh(every_room=self.game.board is not None)

    def will_suggest(self) -> bool:
        is_playing = self.game.me is not None and self.game.me not in seats_out(self.game)
        return is_playing and not self.known.solved and current_turn(self.game).seat is not None

    def plans(self) -> list[Option]:
        """For my next turn: the best suggestion in each room, best first."""
        if not self.will_suggest():
            return []
        options = self.options if self.game.board else [self.options[0], *self._weigh(True)]
        best = best_by_room(options)
        return [option for option in options if option is best[option.trio[ROOM]]]

    def given_time(self, seconds: float) -> "Adviser":
        """An adviser that weighs as many deals as it can in about so long."""
        start = perf_counter()
        self.advice(), self.plans()
        scale = seconds / (perf_counter() - start) - 1
        deals = min(int(self.tactics.deals * scale), _MOST_DEALS)
        tactics = self.tactics._replace(deals=deals)
        return Adviser(self.evidence, self.known, tactics, self.seed) if scale > 1 else self

    def _weigh(self, every_room: bool) -> list[Option]:
        assert self.game.me is not None
        rng = np.random.default_rng([self.seed, 1])
        return weigh_suggestions(
            self.game, self.game.me, self.reading, self.tactics, rng, every_room
        )

    def after_moves(self, evidence: Evidence) -> "Adviser":
        """The same thinking, for a game that has since had only rolls and moves."""
        self.evidence, self.game = evidence, evidence.game
        return self

    def next_suggestion(self, room: Card | None = None) -> Trio:
        return (self.options[0] if room is None else best_by_room(self.plans())[room]).trio

    def nearness(self) -> dict[Seat, float]:
        if self.game.me is None or current_turn(self.game).seat is None:
            return {}
        return {seat: float(self.reading.weights @ p) for seat, p in self.reading.dangers.items()}

    def advice(self, room: Card | None = None) -> Advice:
        game, me, turn = self.game, self.game.me, current_turn(self.game)
        waiting = Advice(Wait(), Reason(Why.GAME_OVER if turn.seat is None else Why.NOT_MY_TURN))
        if turn.seat is None:
            return waiting
        if me is None or (me in seats_out(game) and turn.replier != me):
            return waiting._replace(safety=self.safety if self.known.solved else None)
        if turn.replier == me and isinstance(turn.last, Suggestion):
            return self._reply(me, turn.last)._replace(
                safety=self.safety if self.known.solved else None
            )
        just_played = turn.last is not None and turn.last.seat == me and turn.phase == Phase.START
        is_mine = turn.replier is None and (turn.seat == me or just_played)
        if self.known.solved:
            advice = self._once_solved(me, turn, just_played) if is_mine else waiting
            return advice._replace(safety=self.safety)
        if not is_mine:
            return waiting
        # A suggestion costs nothing, so a gamble waits until after it.
        if just_played and (gamble := self._gamble()):
            return gamble
        if turn.seat != me:
            return waiting
        if room is not None:
            return self._suggest(best_by_room(self.plans())[room])
        return self._suggest(self.options[0]) if game.board is None else self._on_board(me, turn)

    @cached_property
    def safety(self) -> "Safety":
        """Where a slip is known of, this allows for one more in the likeliest version."""
        from cluedo_cli.logic.deduce import possible_envelopes
        from cluedo_cli.mend.safety import safety_of

        versions = self.evidence.versions
        puzzle = max(versions, key=lambda v: pool_deals([v]).total) if versions[1:] else versions[0]
        trios = [as_trio(trio) for trio in product(*map(self.known.candidates, range(3)))]
        allowed = trios if self.known.solved else sorted(possible_envelopes(versions, trios))
        return safety_of(self.game, puzzle, allowed, self.tactics.slips)

    def _once_solved(self, me: Seat, turn: Turn, just_played: bool) -> Advice:
        solution = as_trio(card for card in self.known.envelope if card is not None)
        accusing = Advice(Accuse(solution), Reason(Why.SOLVED), chance=1.0)
        if not self.safety.risks:
            return accusing
        if not just_played:
            return self._test(me, turn, solution) or accusing
        waiting = by_testing(self.game, self.reading, self.safety.p)
        if self.safety.p >= waiting:
            return accusing
        if turn.seat == me and (test := self._test(me, turn, solution)):
            return test
        return Advice(Wait(), Reason(Why.TOO_RISKY, figures=(waiting,)), "behaviour")

    def _test(self, me: Seat, turn: Turn, solution: Trio) -> Advice | None:
        """Naming the solution costs nothing, and anyone who holds a card of it must say so."""
        suspect, weapon, room = solution

        def testing(there: Card) -> Advice:
            return Advice(Suggest((suspect, weapon, there)), Reason(Why.TEST_FIRST))

        if self.game.board is None:
            return testing(room)
        from cluedo_cli.advice.travel import testing_advice

        elsewhere = min(sum(self.safety.by_category[:ROOM]), 1)
        # In a rival's room, they may show that instead.
        gains = {r: elsewhere / (1 + (r not in self.game.hand)) for r in self.game.board.letters}
        return testing_advice(self.game, me, turn, gains | {room: 1}, testing)

    def _gamble(self) -> Advice | None:
        envelopes = np.prod([len(self.known.candidates(category)) for category in range(3)])
        if not self.tactics.accuse_early or envelopes > _HOPELESS:
            return None
        trio, chance, _, danger, waiting = self.race
        if chance < waiting or chance * self.safety.p < waiting:
            return None
        figures = min(waiting, _MOST_SURE), min(max(danger, 1 - _MOST_SURE), _MOST_SURE)
        reason = Reason(Why.RACE, figures=figures)
        return Advice(
            Accuse(trio), reason, "behaviour", min(chance, _MOST_SURE), safety=self.safety
        )

    def _suggest(self, option: Option) -> Advice:
        own = tuple(card for card in option.trio if card in self.game.hand)
        reason = Reason(Why.SAVES_TURNS, own, (option.saved, option.leaked))
        return Advice(Suggest(option.trio), reason, "behaviour")

    def _on_board(self, me: Seat, turn: Turn) -> Advice:
        from cluedo_cli.advice.travel import board_advice
        from cluedo_cli.board.tokens import track_tokens

        assert self.game.board is not None
        tokens = track_tokens(self.game, self.game.board)
        options = self.options
        if self.tactics.dragging:
            inside = self.reading.inside
            rivals = {self.table.tokens[seat]: tokens.place(seat) for seat in self.reading.dangers}

            def with_drag(option: Option) -> float:
                if option.trio[SUSPECT] not in rivals:
                    return option.worth
                was = rivals[option.trio[SUSPECT]]
                setback = (inside[was] if isinstance(was, int) else 0) - inside[option.trio[ROOM]]
                return float(option.worth + self.tactics.dragging * setback)

            options = sorted(options, key=with_drag, reverse=True)
        best = best_by_room(options)
        gains = {room: option.saved for room, option in best.items()}
        advice = board_advice(tokens, me, turn, gains, lambda room: self._suggest(best[room]))
        return advice._replace(model="behaviour")

    def _reply(self, me: Seat, suggestion: Suggestion) -> Advice:
        mine = [c for c in suggestion.cards if c in self.game.hand or self.known.holder(c) == me]
        if not mine:
            if any(me in self.known.holders(card) for card in suggestion.cards):
                return Advice(Wait(), Reason(Why.NO_HAND))
            return Advice(Pass(), Reason(Why.NOTHING_TO_SHOW))
        if len(mine) == 1:
            return Advice(Show(mine[0]), Reason(Why.ONLY_CARD))
        if again := [
            card
            for card in mine
            if card in cards_shown(replace(self.game, me=None), suggestion.seat)
        ]:
            return Advice(Show(again[0]), Reason(Why.SHOWN_BEFORE))
        spent = cards_shown(self.game, me)
        cost = {card: bits_shown(self.game, self.reading, suggestion.seat, card) for card in mine}
        card = min(mine, key=lambda card: (round(cost[card], 3), card not in spent))
        return Advice(Show(card), Reason(Why.TELLS_LEAST, figures=(cost[card],)), "behaviour")
