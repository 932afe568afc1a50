"""The players of simulated games. Each is given only its own seat's view."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from cluedo_cli.advice.adviser import Adviser, Tactics
from cluedo_cli.advice.information import Scorer
from cluedo_cli.advice.predicted_replies import TIE_BREAKS
from cluedo_cli.advice.ranking import twin_cards
from cluedo_cli.advice.reasons import Advice
from cluedo_cli.arena.walking import board_action
from cluedo_cli.board.whereabouts import whereabouts_in
from cluedo_cli.game.actions import Accuse, Action, Show, Suggest, Wait
from cluedo_cli.game.certainties import Certainties
from cluedo_cli.game.deck import ROOM, Card, Trio, as_trio
from cluedo_cli.game.events import Move, Roll, Suggestion
from cluedo_cli.game.facts import facts_of_event
from cluedo_cli.game.game import Game, cards_shown
from cluedo_cli.game.puzzle import Evidence, Puzzle, puzzle_of, trusting
from cluedo_cli.game.table import Seat
from cluedo_cli.game.turns import current_turn
from cluedo_cli.logic.deduce import deduce, possible_pairs
from cluedo_cli.logic.solver import Solver, is_possible
from cluedo_cli.mend.tolerance import tolerating
from cluedo_cli.odds.pool import pool_deals

Candidates = list[list[Card]]  # by category

_BLUFF_RATES = (0.0, 0.6)
_DULL_ROOM = 0.4  # a room that is ruled out still lets one ask about the suspect and the weapon
_GREEDY_DEALS = 4_000


class Bot:
    """Accuses when it is sure, and otherwise suggests at random among its candidates."""

    confidence = 1.0  # in its latest accusation
    overlooks = 0.0  # the chance that it passes though it could show

    def __init__(self, seat: Seat, rng: random.Random) -> None:
        self.seat, self.rng = seat, rng

    def candidates(self, view: Game) -> Candidates:
        raise NotImplementedError

    def act(self, view: Game) -> Action:
        turn = current_turn(view)
        if turn.replier == self.seat and isinstance(turn.last, Suggestion):
            mine = [card for card in turn.last.cards if card in view.hand]
            seen = cards_shown(replace(view, me=None), turn.last.seat)
            return Show(self.rng.choice([card for card in mine if card in seen] or mine))
        candidates = self.candidates(view)
        if all(len(cards) == 1 for cards in candidates):
            return Accuse(as_trio(cards[0] for cards in candidates))
        if turn.seat != self.seat:
            return Wait()
        gains, trio_in = self.plans(view, candidates)
        if view.board is None:
            return Suggest(trio_in(None))
        return board_action(whereabouts_in(view, view.board), self.seat, turn, gains, trio_in)

    def plans(
        self, view: Game, candidates: Candidates
    ) -> tuple[dict[Card, float], Callable[[Card | None], Trio]]:
        """What each room is worth, and what to suggest in a room, or in any."""

        def trio_in(room: Card | None) -> Trio:
            named = [self.pick(view, cards) for cards in candidates]
            return as_trio(named if room is None else [*named[:ROOM], room])

        rooms = view.table.deck.categories[ROOM]
        return {room: 1 if room in candidates[ROOM] else _DULL_ROOM for room in rooms}, trio_in

    def pick(self, view: Game, candidates: Sequence[Card]) -> Card:
        return self.rng.choice(candidates)


class Pencil(Bot):
    """Ticks off the cards it has seen, and learns from its own unanswered suggestions."""

    def candidates(self, view: Game) -> Candidates:
        mine = [e for e in view.events if isinstance(e, Suggestion) and e.seat == self.seat]
        ticked = {*view.hand, *cards_shown(view, self.seat)}
        unanswered = (s for s in mine if not s.shows)
        found = {card for suggestion in unanswered for card in suggestion.cards} - ticked
        return [
            [card for card in kind if card in found]
            or [c for c in kind if c not in ticked]
            or list(kind)
            for kind in view.table.deck.categories
        ]


class Logic(Pencil):
    """Complete deduction, with one solver for the whole game."""

    _solver: Solver | None = None
    _heard = 0  # events that the solver has been told of
    _known: Certainties

    def candidates(self, view: Game) -> Candidates:
        known = self.known(view)
        if not known.possible:  # a slip has made its log impossible
            return super().candidates(view)
        return [known.candidates(category) for category in range(3)]

    def known(self, view: Game) -> Certainties:
        """Where the envelope's cards may be. Asked only between suggestions."""
        news = [
            f for event in view.events[self._heard :] for f in facts_of_event(event, view.table)
        ]
        self._heard = len(view.events)
        if self._solver is None:
            self._solver = Solver(puzzle_of(view))
        elif news:
            self._solver.add(news)
        else:
            return self._known
        pairs = possible_pairs(self._solver, [view.table.envelope])
        self._known = Certainties(view.table, frozenset(pairs))
        return self._known


class Mixed(Logic):
    """Names its own cards at a rate that it draws for each game."""

    @cached_property
    def rate(self) -> float:
        return self.rng.uniform(*_BLUFF_RATES)

    def pick(self, view: Game, candidates: Sequence[Card]) -> Card:
        category = view.table.deck.category
        own = [card for card in view.hand if category(card) == category(candidates[0])]
        return self.rng.choice(own if own and self.rng.random() < self.rate else candidates)


class Greedy(Logic):
    """Makes the suggestion with the most information."""

    _scored: tuple[Puzzle, dict[Trio, float]] | None = None

    def plans(
        self, view: Game, candidates: Candidates
    ) -> tuple[dict[Card, float], Callable[[Card | None], Trio]]:
        if not self.known(view).possible:
            return super().plans(view, candidates)
        puzzle = puzzle_of(view)
        if self._scored is None or self._scored[0] != puzzle:
            self._scored = puzzle, self.information(view, puzzle)
        bits = self._scored[1]
        trios = list(bits)
        self.rng.shuffle(trios)  # so that ties fall at random
        best = {trio[ROOM]: trio for trio in sorted(trios, key=bits.__getitem__)}
        overall = max(trios, key=bits.__getitem__)
        gains = {room: bits[trio] for room, trio in best.items()}
        return gains, lambda room: overall if room is None else best[room]

    def information(self, view: Game, puzzle: Puzzle) -> dict[Trio, float]:
        """As `suggest` scores it, but on fewer deals."""
        rng = np.random.default_rng(self.rng.getrandbits(32))
        pool = pool_deals([puzzle])
        exact = pool.total * TIE_BREAKS <= _GREEDY_DEALS
        if exact:
            deals = np.repeat(pool.every_deal(rng), TIE_BREAKS, axis=1)
        else:
            deals = pool.draw(_GREEDY_DEALS, rng)
        ties = np.arange(deals.shape[1]) % TIE_BREAKS
        twin = twin_cards(view, self.seat, pool)
        likes = {t: (twin[t[0]], twin[t[1]], twin[t[2]]) for t in view.table.deck.trios()}
        distinct = sorted(set(likes.values()))
        scores = Scorer(view, self.seat, deals, ties, exact).scores(distinct)[:, 0].round(9)
        scored = dict(zip(distinct, scores.tolist(), strict=True))
        return {trio: scored[like] for trio, like in likes.items()}


class Cluedo(Pencil):
    """Does what `advise` says. After a clash it tolerates one slip, two, or takes a pencil."""

    tactics = Tactics()
    adviser: Adviser | None = None
    advice: Advice | None = None

    def act(self, view: Game) -> Action:
        if (evidence := _believed(view)) is None:
            self.confidence = 0.0
            return super().act(view)
        if self.adviser and _only_moves_since(self.adviser.game, view):
            self.adviser.after_moves(evidence)
        else:
            self.adviser = Adviser(evidence, deduce(evidence.versions), self.tactics)
        advice = self.adviser.advice()
        self.confidence, self.advice = advice.chance or 0.0, advice
        return advice.action


def _believed(view: Game) -> Evidence | None:
    if is_possible(puzzle_of(view)):
        return trusting(view)
    return tolerating(view, 1) or tolerating(view, 2)


def _only_moves_since(earlier: Game, later: Game) -> bool:
    old, new = later.events[: len(earlier.events)], later.events[len(earlier.events) :]
    return old == earlier.events and all(isinstance(event, Roll | Move) for event in new)
