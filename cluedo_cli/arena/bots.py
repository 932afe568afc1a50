"""The players of simulated games. Each is given the game only as its own seat saw it."""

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
from cluedo_cli.game.evidence import Evidence, FactSet, fact_set_of, trusting
from cluedo_cli.game.facts import facts_of_event
from cluedo_cli.game.game import Game, cards_shown
from cluedo_cli.game.table import Seat
from cluedo_cli.game.turns import current_turn
from cluedo_cli.logic.deduce import deduce, possible_pairs
from cluedo_cli.logic.solver import Solver, is_possible
from cluedo_cli.mend.tolerance import tolerating
from cluedo_cli.odds.pool import pool_deals
from cluedo_cli.rivals.model import Model, load_model

Candidates = list[list[Card]]  # by category

_BLUFF_RATES = (0.0, 0.6)
_DULL_ROOM = 0.4  # a room that is ruled out still lets one ask about the suspect and the weapon
_GREEDY_DEALS = 4_000


class Bot:
    """A player that accuses when sure, and otherwise suggests at random among its candidates."""

    confidence = 1.0  # in its latest accusation
    overlooks = 0.0  # the chance that it passes though it could show
    has_memory = True  # its choices depend on what it drew or noted for earlier ones

    def __init__(self, seat: Seat, rng: random.Random) -> None:
        self.seat, self.rng = seat, rng

    def candidates(self, game: Game) -> Candidates:
        """The cards of each category that this bot thinks may be in the envelope."""
        raise NotImplementedError

    def act(self, game: Game) -> Action:
        """Choose what to do next, whether that is to show a card or to play a turn."""
        turn = current_turn(game)
        if turn.replier == self.seat and isinstance(turn.last, Suggestion):
            mine = [card for card in turn.last.cards if card in game.hand]
            seen = cards_shown(replace(game, me=None), turn.last.seat)
            return Show(self.rng.choice([card for card in mine if card in seen] or mine))
        candidates = self.candidates(game)
        if all(len(cards) == 1 for cards in candidates):
            return Accuse(as_trio(cards[0] for cards in candidates))
        if turn.seat != self.seat:
            return Wait()
        gains, trio_in = self.plans(game, candidates)
        if game.board is None:
            return Suggest(trio_in(None))
        return board_action(whereabouts_in(game, game.board), self.seat, turn, gains, trio_in)

    def plans(
        self, game: Game, candidates: Candidates
    ) -> tuple[dict[Card, float], Callable[[Card | None], Trio]]:
        """Each room's worth, and a function from a room (None is any) to the trio to suggest."""

        def trio_in(room: Card | None) -> Trio:
            named = [self.pick(game, cards) for cards in candidates]
            return as_trio(named if room is None else [*named[:ROOM], room])

        rooms = game.table.deck.categories[ROOM]
        return {room: 1 if room in candidates[ROOM] else _DULL_ROOM for room in rooms}, trio_in

    def suggestion_in(self, game: Game, room: Card) -> Trio:
        """What it would suggest in a room that is chosen for it."""
        candidates = self.candidates(game)
        if all(len(cards) == 1 for cards in candidates):  # which leaves nothing to plan
            return as_trio([*(cards[0] for cards in candidates[:ROOM]), room])
        _, trio_in = self.plans(game, candidates)
        return trio_in(room)

    def pick(self, game: Game, candidates: Sequence[Card]) -> Card:
        """Choose the card to name, given the candidates of one category."""
        return self.rng.choice(candidates)


class Pencil(Bot):
    """A bot that ticks off the cards it has seen, and learns from its unanswered suggestions."""

    def candidates(self, game: Game) -> Candidates:
        mine = [e for e in game.events if isinstance(e, Suggestion) and e.seat == self.seat]
        ticked = {*game.hand, *game.table.face_up, *cards_shown(game, self.seat)}
        unanswered = (s for s in mine if not s.shows)
        found = {card for suggestion in unanswered for card in suggestion.cards} - ticked
        return [
            [card for card in category if card in found]
            or [card for card in category if card not in ticked]
            or list(category)
            for category in game.table.deck.categories
        ]


class Logic(Pencil):
    """A bot that deduces all it can about the envelope, with one SAT solver for the whole game."""

    _solver: Solver | None = None
    _heard = 0  # events that the solver has been told of
    _known: Certainties

    def candidates(self, game: Game) -> Candidates:
        known = self.known(game)
        if not known.possible:  # a slip has made its log impossible
            return super().candidates(game)
        return [known.candidates(category) for category in range(3)]

    def known(self, game: Game) -> Certainties:
        """Which cards may be in the envelope. This must be asked only between suggestions."""
        unheard = game.events[self._heard :]
        news = [fact for event in unheard for fact in facts_of_event(event, game.table)]
        self._heard = len(game.events)
        if self._solver is None:
            self._solver = Solver(fact_set_of(game))
        elif news:
            self._solver.add(news)
        else:
            return self._known
        pairs = possible_pairs(self._solver, [game.table.envelope])
        self._known = Certainties(game.table, frozenset(pairs))
        return self._known


class Mixed(Logic):
    """A `Logic` bot that bluffs with its own cards, at a rate that it draws for each game."""

    @cached_property
    def rate(self) -> float:
        return self.rng.uniform(*_BLUFF_RATES)

    def pick(self, game: Game, candidates: Sequence[Card]) -> Card:
        category = game.table.deck.category
        own = [card for card in game.hand if category(card) == category(candidates[0])]
        return self.rng.choice(own if own and self.rng.random() < self.rate else candidates)


class Greedy(Logic):
    """A `Logic` bot that makes the suggestion with the most information."""

    _scored: FactSet | None = None  # the fact set that `_bits` is about
    _bits: dict[Trio, float]

    def plans(
        self, game: Game, candidates: Candidates
    ) -> tuple[dict[Card, float], Callable[[Card | None], Trio]]:
        if not self.known(game).possible:
            return super().plans(game, candidates)
        fact_set = fact_set_of(game)
        if self._scored != fact_set:
            self._scored, self._bits = fact_set, self.information(game, fact_set)
        bits = self._bits
        trios = list(bits)
        self.rng.shuffle(trios)  # so that ties fall at random
        best = {trio[ROOM]: trio for trio in sorted(trios, key=bits.__getitem__)}
        overall = max(trios, key=bits.__getitem__)
        gains = {room: bits[trio] for room, trio in best.items()}
        return gains, lambda room: overall if room is None else best[room]

    def information(self, game: Game, fact_set: FactSet) -> dict[Trio, float]:
        """Each trio's information in bits, as `suggest` scores it but on fewer deals."""
        rng = np.random.default_rng(self.rng.getrandbits(32))
        pool = pool_deals([fact_set])
        exact = pool.total * TIE_BREAKS <= _GREEDY_DEALS
        if exact:
            deals = np.repeat(pool.every_deal(rng), TIE_BREAKS, axis=1)
        else:
            deals = pool.draw(_GREEDY_DEALS, rng)
        ties = np.arange(deals.shape[1]) % TIE_BREAKS
        twins = twin_cards(game, self.seat, pool)
        twin_trios = {
            (suspect, weapon, room): (twins[suspect], twins[weapon], twins[room])
            for suspect, weapon, room in game.table.deck.trios()
        }
        distinct = sorted(set(twin_trios.values()))
        information, _, _ = Scorer(game, self.seat, deals, ties, exact).scores(distinct).T
        scored = dict(zip(distinct, information.round(9).tolist(), strict=True))
        return {trio: scored[twin] for trio, twin in twin_trios.items()}


class Cluedo(Pencil):
    """A bot that does what `advise` says.

    After a clash it tolerates one slip, or else two, or else plays as `Pencil` does.
    """

    has_memory = False  # but for the `adviser`, which only saves it time
    tactics, seed = Tactics(), 0
    adviser: Adviser | None = None
    advice: Advice | None = None

    @cached_property
    def model(self) -> Model:
        """It is told nothing of who its rivals are, so it takes them for strangers."""
        return load_model()

    def act(self, game: Game) -> Action:
        if (evidence := _believed(game)) is None:
            self.confidence = 0.0
            return super().act(game)
        if self.adviser and _only_moves_since(self.adviser.game, game):
            self.adviser = self.adviser.after_moves(evidence)
        else:
            self.adviser = Adviser(
                evidence, deduce(evidence.versions), self.tactics, self.seed, self.model
            )
        advice = self.adviser.advice()
        self.confidence, self.advice = advice.chance or 0.0, advice
        return advice.action

    def suggestion_in(self, game: Game, room: Card) -> Trio:
        evidence = trusting(game)
        adviser = Adviser(evidence, deduce(evidence.versions), self.tactics, self.seed, self.model)
        return adviser.next_suggestion(room)


def _believed(game: Game) -> Evidence | None:
    """The evidence with the fewest slips that is possible, or None if two slips are too few."""
    if is_possible(fact_set_of(game)):
        return trusting(game)
    return tolerating(game, 1) or tolerating(game, 2)


def _only_moves_since(earlier: Game, later: Game) -> bool:
    old, new = later.events[: len(earlier.events)], later.events[len(earlier.events) :]
    return old == earlier.events and all(isinstance(event, Roll | Move) for event in new)
