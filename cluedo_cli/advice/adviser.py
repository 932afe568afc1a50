"""What to do now. `advise`, `play`, `replay` and the `cluedo` bot all ask this one adviser."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import product
from math import sqrt
from time import perf_counter
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from cluedo_cli.advice.reasons import Advice, Gamble, LastGuess, SpentRoom, Why, WinsMost
from cluedo_cli.advice.rooms import (
    RoomList,
    Way,
    best_shortcuts,
    room_plans,
    ways_by_bearings,
    ways_on_board,
)
from cluedo_cli.advice.showing import reply_advice
from cluedo_cli.advice.solved import Solved
from cluedo_cli.advice.suggesting import (
    Option,
    best_by_room,
    shortlist,
    weigh_suggestions,
    weigh_trios,
)
from cluedo_cli.advice.threat import threat_of
from cluedo_cli.advice.win_chance import Race, best_guess
from cluedo_cli.board.bearings import Bearings, bearings_of
from cluedo_cli.board.whereabouts import room_entered, whereabouts_in
from cluedo_cli.game.actions import Accuse, Suggest, Wait
from cluedo_cli.game.board import Place
from cluedo_cli.game.certainties import Certainties
from cluedo_cli.game.deck import ROOM, Card, Trio, as_trio
from cluedo_cli.game.events import Suggestion
from cluedo_cli.game.evidence import SLIP_RATE, Evidence
from cluedo_cli.game.game import Game, responders, seats_out
from cluedo_cli.game.movement import Shortcut
from cluedo_cli.game.table import Seat
from cluedo_cli.game.turns import Phase, current_turn
from cluedo_cli.odds.arrays import Floats, totals
from cluedo_cli.odds.chances import Odds, envelope_indices, estimate, tally, trio_at
from cluedo_cli.odds.pool import pool_deals
from cluedo_cli.rivals.model import Model, load_model
from cluedo_cli.rivals.posterior import Posterior, WeighedDeals

if TYPE_CHECKING:
    from cluedo_cli.advice.moving import Prospects
    from cluedo_cli.mend.safety import Safety


class Tactics(NamedTuple):
    """How the adviser thinks."""

    accuse_early: bool = True
    slips: float = SLIP_RATE  # the chance of a slip in any one line
    deals: int = 3_000  # drawn for each move of mine
    always_looks_twice: bool = True  # before a gamble. If not, it does so only in a close call.


_HOPELESS = 100  # with more envelopes than this, an accusation isn't worth a thought
_MOST_DEALS = 100_000  # which bounds the memory
_MOST_SURE = 0.999  # only logic may say 100%
_DEALS_PER_ROLLOUT = 6
_GLANCE = 3  # times fewer deals, while no move of mine waits on them
_SECOND_LOOK = 4  # times as many deals, before a gamble
_UNDRAWN = 1e-12  # the chance of what is possible, but is in none of the deals
_BATCHES = 4  # into which the deals are split, to see how far an estimate may be out
MARGIN_ERRORS = 3  # from so few batches, it takes this many errors to cover 19 gaps in 20
_LEAST_MARGIN = 0.005  # of the chance to win. The judge itself is no finer than this.


def _deals_for(game: Game, tactics: Tactics) -> int:
    """Out of turn, my next suggestion is only a forecast, and a gamble gets a second look."""
    turn = current_turn(game)
    is_my_move = turn.seat == game.me and turn.replier is None
    return tactics.deals if is_my_move else tactics.deals // _GLANCE


class Adviser:
    """The thinking about one state of the cards. Rolls and moves don't change it.

    With no `model`, it takes ours, and every rival for a stranger.
    """

    def __init__(
        self,
        evidence: Evidence,
        known: Certainties,
        tactics: Tactics,
        seed: int = 0,
        model: Model | None = None,
    ) -> None:
        self.evidence, self.known, self.tactics, self.seed = evidence, known, tactics, seed
        self.game, self.table = evidence.game, evidence.game.table
        self.model = model or load_model()
        self._deals = _deals_for(self.game, tactics)

    @property
    def me(self) -> Seat:
        assert self.game.me is not None
        return self.game.me

    @cached_property
    def _posterior(self) -> Posterior:
        return Posterior(self.model, self.evidence)

    @cached_property
    def weighed_deals(self) -> WeighedDeals:
        return self._posterior.focused(self._deals, np.random.default_rng(self.seed))

    @cached_property
    def race(self) -> Race:
        weighed_deals, rng = self.weighed_deals, np.random.default_rng([self.seed, 1])
        games = self.tactics.deals // _DEALS_PER_ROLLOUT
        threat = threat_of(self.game, self.me, self._posterior, weighed_deals, games, rng)
        return Race(self.model, self.game, threat)

    @cached_property
    def odds(self) -> list[Floats]:
        """Each card's chance of being in the envelope by the rivals' play, an array a category."""
        return [self.weighed_deals.inside[category] for category in self.table.deck.categories]

    @cached_property
    def options(self) -> list[Option]:
        """The suggestions that are worth weighing, best first. They cover every room."""
        suspects, weapons, rooms = self._shortlist
        rest = [room for room in self.table.deck.categories[ROOM] if room not in rooms]
        return self.weigh([suspects, weapons, rooms + rest])

    @cached_property
    def _shortlist(self) -> list[list[Card]]:
        return shortlist(self.game, self.me, self.weighed_deals)

    def best_in(self, room: Card) -> Option:
        """The best of the `options` in one room. It doesn't weigh the other rooms just for that."""
        if "options" in vars(self):
            return best_by_room(self.options)[room]
        return self.weigh([*self._shortlist[:ROOM], [room]])[0]

    def weigh(self, choices: Sequence[Sequence[Card]]) -> list[Option]:
        return weigh_suggestions(self.race, self.me, self.weighed_deals, choices)

    def by_waiting(self, places: Sequence[Place]) -> Floats:
        """My chance to win if my turn ends in each of these places, with nothing more learnt."""
        odds = [np.tile(chances, (max(len(places), 1), 1)) for chances in self.odds]
        return self.race.by_waiting(odds, places)

    def will_suggest(self) -> bool:
        is_playing = self.game.me is not None and self.game.me not in seats_out(self.game)
        return is_playing and not self.known.solved and current_turn(self.game).seat is not None

    def plans(self) -> list[Option]:
        """The best suggestion in each room for my next turn, best first."""
        if not self.will_suggest():
            return []
        best = best_by_room(self.options)
        return [option for option in self.options if option is best[option.trio[ROOM]]]

    def rooms(self, here: Card | None = None) -> RoomList:
        """Every room for my next suggestion, best first. `here` is where I am, if I have said."""
        if not (plans := self.plans()):
            return RoomList()
        ways = self._ways()
        if here is not None:
            ways = {here: ways.get(here, Way.STAY)}
        margin = max(
            MARGIN_ERRORS * self.error_between([plan.trio for plan in plans]), _LEAST_MARGIN
        )
        graded = room_plans(plans, ways, self._with_no_suggestion(), margin)
        if here is not None or not self.game.has_unnoted_moves:
            return RoomList(graded)
        return RoomList(graded, self._bearings, *self.shortcuts())

    def shortcuts(self) -> tuple[Shortcut | None, Card | None]:
        """Where moves aren't noted, the sure and the likely shortcut that beat rolling, if any."""
        bearings = self._bearings
        if not bearings.shortcuts and bearings.likely_passage is None:
            return None, None
        wins = {room: option.wins for room, option in best_by_room(self.options).items()}
        return best_shortcuts(bearings, wins, self._with_no_suggestion())

    def error_between(self, trios: Sequence[Trio]) -> float:
        """The standard error of the difference between two of these in my chance to win.

        It comes from weighing them again on each of a few batches of the deals (batch means).
        """
        if len(trios) < 2:
            return 0.0
        whole, wins = self.weighed_deals, []
        for start in range(_BATCHES):
            deals, weights = whole.deals[:, start::_BATCHES], whole.weights[start::_BATCHES]
            batch = replace(whole, deals=deals, weights=weights / weights.sum())
            wins.append([option.wins for option in weigh_trios(self.race, self.me, batch, trios)])
        # What moves all of a batch's trios alike drops out of a difference.
        apart = np.array(wins) - np.mean(wins, axis=1, keepdims=True)
        variance = apart.var(axis=0, ddof=1).sum() / (len(trios) - 1)
        return float(np.sqrt(2 * variance / _BATCHES))

    @cached_property
    def _bearings(self) -> Bearings:
        return bearings_of(self.game, self.me)

    def _ways(self) -> dict[Card, Way]:
        game, rooms = self.game, self.table.deck.categories[ROOM]
        if game.board:
            return ways_on_board(game, game.board, self.me)
        if game.moves_freely:
            return dict.fromkeys(rooms, Way.FREE)
        if (entered := room_entered(game)) is not None:
            return {entered: Way.ROLL}
        # A deck with one room leaves nowhere else to go.
        return ways_by_bearings(rooms, self._bearings) or dict.fromkeys(rooms, Way.ROLL)

    def _best_open_room(self) -> Card:
        ways = self._ways()
        return next(option.trio[ROOM] for option in self.options if option.trio[ROOM] in ways)

    def _with_no_suggestion(self) -> float:
        return max(self.by_waiting_here(), float(best_guess(self.odds)))

    def _room_for_a_test(self, solution: Trio) -> Card | None:
        """Another room to test a solution in, if its own is closed to me. My own are best."""
        if self.game.board or solution[ROOM] in (ways := self._ways()):
            return None
        return max(ways, key=lambda room: room in self.game.hand)

    def given_time(self, seconds: float) -> "Adviser":
        """An adviser that weighs as many deals as it can in about so long."""
        start = perf_counter()
        self.advice()
        self.plans()
        scale = seconds / (perf_counter() - start) - 1
        deals = min(int(self.tactics.deals * scale), _MOST_DEALS)
        tactics = self.tactics._replace(deals=deals)
        if scale <= 1:
            return self
        return Adviser(self.evidence, self.known, tactics, self.seed, self.model)

    def after_moves(self, evidence: Evidence) -> "Adviser":
        """The same thinking, for a game that has since had only rolls and moves."""
        if _deals_for(evidence.game, self.tactics) != self._deals:
            return Adviser(evidence, self.known, self.tactics, self.seed, self.model)
        self.evidence, self.game = evidence, evidence.game
        vars(self).pop("_bearings", None)
        return self

    def next_suggestion(self, room: Card | None = None) -> Trio:
        """What I would suggest next: in `room`, or on a board in the room that I am making for."""
        if room is None and self.game.board:
            room = self.prospects().destination(current_turn(self.game))
        elif room is None:
            room = self._best_open_room()
        return (self.options[0] if room is None else best_by_room(self.options)[room]).trio

    def nearness(self) -> dict[Seat, float]:
        """Each rival's estimated chance to win on their next turn."""
        if self.game.me is None or current_turn(self.game).seat is None:
            return {}
        return dict(sorted(self.race.threat.by_rival.items()))

    def advice(self, room: Card | None = None) -> Advice:
        """What to do now. `room` is where I am, if the log has no board."""
        game, me, turn = self.game, self.game.me, current_turn(self.game)
        waiting = Advice(Wait(), Why.GAME_OVER if turn.seat is None else Why.NOT_MY_TURN)
        if turn.seat is None:
            return waiting
        if me is None or (me in seats_out(game) and turn.replier != me):
            return waiting._replace(safety=self.safety if self.known.solved else None)
        if turn.replier == me and isinstance(turn.last, Suggestion):
            advice = reply_advice(game, me, self.known, turn.last, lambda: self.weighed_deals)
            return advice._replace(safety=self.safety if self.known.solved else None)
        just_played = turn.last is not None and turn.last.seat == me and turn.phase == Phase.START
        is_mine = turn.replier is None and (turn.seat == me or just_played)
        if self.known.solved:
            solution = as_trio(card for card in self.known.envelope if card is not None)
            room = self._room_for_a_test(solution) if room is None else room
            solved = Solved(game, me, solution, self.safety, room)
            advice = solved.advice(turn, just_played, lambda: self.race) if is_mine else waiting
            return advice._replace(safety=self.safety)
        if not is_mine:
            return waiting
        if not any(map(self._may_be_learnt, self.table.deck.cards)) and not self.nearness():
            trio, chance, error = self._best_guess()
            return Advice(Accuse(trio), LastGuess(error), "behaviour", chance, safety=self.safety)
        # A suggestion costs nothing, so a gamble waits until after it.
        if just_played and (gamble := self._gamble()):
            return gamble
        if turn.seat != me:
            return waiting
        if room is not None or game.board is None:
            return self.suggest_in(self._best_open_room() if room is None else room)
        return self.prospects().advice(turn, self.suggest_in)._replace(model="behaviour")

    def odds_by_play(self) -> Odds:
        """The very odds that it judges by."""
        weighed = self.weighed_deals
        chances, pool = tally(self.table, weighed.deals, weighed.weights), self._posterior.pool
        error = 0.5 / sqrt(weighed.effective_deals)
        return estimate(pool, chances, error, _UNDRAWN, "behaviour")

    def in_corridor(self, squares: Sequence[Place]) -> Floats:
        """My chance to win if my move ends on each of these squares."""
        return np.maximum(self.by_waiting(squares), best_guess(self.odds))

    def prospects(self, game: Game | None = None) -> "Prospects":
        """What each place on the board is worth. `game` may be an earlier moment of my turn."""
        from cluedo_cli.advice.moving import Prospects

        assert self.game.board is not None
        tokens = whereabouts_in(game or self.game, self.game.board)
        in_room = {room: option.wins for room, option in best_by_room(self.options).items()}
        return Prospects(tokens, self.me, in_room.__getitem__, self.in_corridor)

    @cached_property
    def safety(self) -> "Safety":
        """How safe an accusation is. Where a slip is known of, this allows for one more."""
        from cluedo_cli.logic.deduce import possible_envelopes
        from cluedo_cli.mend.safety import safety_of

        versions = self.evidence.versions
        fact_set = (
            max(versions, key=lambda v: pool_deals([v]).total) if versions[1:] else versions[0]
        )
        trios = [as_trio(trio) for trio in product(*map(self.known.candidates, range(3)))]
        allowed = trios if self.known.solved else sorted(possible_envelopes(versions, trios))
        return safety_of(self.game, fact_set, allowed, self.tactics.slips)

    def envelope_chances(self) -> Floats:
        """Each envelope's chance by the rivals' play, in the order of `envelope_indices`."""
        indices = envelope_indices(self.table, self.weighed_deals.deals)
        return totals(indices, self.weighed_deals.weights, self.table.deck.trio_count)

    def by_waiting_here(self) -> float:
        """My chance to win if I end my turn now."""
        if self.game.board is None:
            return float(self.by_waiting([])[0])
        here = whereabouts_in(self.game, self.game.board).place(self.me)
        return float(
            self.by_waiting(list(self.game.board.letters) if here is None else [here]).mean()
        )

    def _gamble(self) -> Advice | None:
        """An accusation that may be wrong, if it wins more often than waiting."""
        envelopes = np.prod([len(self.known.candidates(category)) for category in range(3)])
        if not self.tactics.accuse_early or envelopes > _HOPELESS:
            return None
        chances, waiting = self.envelope_chances(), self.by_waiting_here()
        if (chance := min(float(chances.max()), _MOST_SURE)) < waiting:
            return None
        trio = trio_at(self.table, int(chances.argmax()))
        error = 0.5 / sqrt(self.weighed_deals.effective_deals)
        if self.tactics.always_looks_twice or chance * self.safety.p - waiting < 2 * error:
            trio, chance, error = self._best_guess()
        if chance < waiting or chance * self.safety.p < waiting:
            return None
        danger = min(max(self.race.threat.this_round, 1 - _MOST_SURE), _MOST_SURE)
        reason = Gamble(min(waiting, _MOST_SURE), danger, error)
        return Advice(Accuse(trio), reason, "behaviour", chance, safety=self.safety)

    def _best_guess(self) -> tuple[Trio, float, float]:
        """The likeliest envelope, its chance, and the standard error of that chance.

        It draws fresh deals, since a sample flatters its likeliest.
        """
        samples = min(_SECOND_LOOK * self.tactics.deals, _MOST_DEALS)
        shares, error = self._posterior.chances(samples, np.random.default_rng([self.seed, 2]))
        chances = shares[-self.table.deck.trio_count :]
        trio = trio_at(self.table, int(chances.argmax()))
        return trio, min(float(chances.max()), _MOST_SURE), error

    @cached_property
    def _responders(self) -> list[Seat]:
        return responders(self.game, self.me)

    def _may_be_learnt(self, card: Card) -> bool:
        """Whether a reply could tell me more of where it is."""
        holders = self.known.holders(card)
        return len(holders) > 1 and any(seat in holders for seat in self._responders)

    def _spent_room(self, trio: Trio) -> SpentRoom | None:
        room, rivals = trio[ROOM], self._responders
        if not {*self.known.holders(room)} <= {*rivals}:
            return None
        holder, unhindered = self.known.holder(room), []
        if holder is not None:
            others = [seat for seat in rivals if seat != holder]
            unhindered = others if self.table.all_answer else rivals[: rivals.index(holder)]
        open_cards = tuple(filter(self._may_be_learnt, trio[:ROOM]))
        return SpentRoom(room, holder, tuple(unhindered), open_cards)

    def suggest_in(self, room: Card) -> Advice:
        """The best suggestion in a room, whether or not I can get there."""
        option = self.best_in(room)
        own = tuple(card for card in option.trio if card in self.game.hand)
        holders = self.weighed_deals.deals[list(option.trio)]
        answered = np.isin(holders, self._responders).any(axis=0) @ self.weighed_deals.weights
        settles = zip(option.settles, self.known.envelope, strict=True)
        reason = WinsMost(
            own_cards=own,
            unanswered=1 - float(answered),
            settles=tuple(chance if found is None else 0.0 for chance, found in settles),
            is_idle=not any(map(self._may_be_learnt, option.trio)),
            spent_room=self._spent_room(option.trio),
        )
        return Advice(Suggest(option.trio), reason, "behaviour")
