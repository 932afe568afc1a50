"""The steps of a proof, and the workings on which they are collected."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from itertools import pairwise
from typing import assert_never

from cluedo_cli.game.deck import Card, cards_in, mask_of
from cluedo_cli.game.evidence import FactSet
from cluedo_cli.game.facts import Either, EnvelopeIsNot, Fact, Holds, HoldsOneOf, Lacks
from cluedo_cli.game.table import Holder, Table

Scope = tuple[Holder, int]  # whose places they are, and for which cards


class Rule(Enum):
    """The reason for one step of a proof."""

    NOTED = auto()  # the log says so
    SUPPOSED = auto()
    ELSEWHERE = auto()  # a card has one holder
    ONE_OF = auto()  # the other cards of a reply are ruled out
    LAST_HOLDER = auto()
    LAST_CANDIDATE = auto()
    ONE_PER_CATEGORY = auto()
    WRONG_ACCUSATION = auto()
    EVERY_ALTERNATIVE = auto()  # something wasn't caught, but the alternatives left all agree
    FULL_HAND = auto()
    NO_SPARE_CARDS = auto()  # a hand needs every card that it may have
    BUSY_HAND = auto()  # unseen replies account for the rest of a hand
    SHARED_CARD = auto()  # a hand has room for its unseen replies only if one card meets several
    CROWDED_HAND = auto()  # as BUSY_HAND, though the replies share cards
    SPARES_SHOWN = auto()  # the unseen replies of others take the cards that a hand could spare
    SPOKEN_FOR = auto()  # some hands need all the cards that are left for them
    CLASH = auto()  # a holder both has and lacks a card
    TOO_FEW_CARDS = auto()  # some hands can't all be filled
    EVERY_CASE = auto()  # a split into cases, each of which is impossible
    SEARCHED = auto()  # the solver tried every deal
    REFUTED = auto()  # the opposite was supposed, and is impossible


@dataclass(frozen=True, eq=False)
class Inference:
    """One step of a proof: by `rule`, `holder` holds or lacks all of `cards`.

    A step with no holder is a dead end, which is to say a contradiction.
    """

    rule: Rule
    holder: Holder | None = None
    holds: bool = False
    cards: int = 0
    uses: tuple["Inference", ...] = ()
    facts: tuple[Fact, ...] = ()
    places: tuple[Scope, ...] = ()  # in a count over several hands
    left: int = 0  # the cards that are left for those places

    @cached_property
    def beneath(self) -> frozenset["Inference"]:
        """This step and all that it rests on."""
        return frozenset([self]).union(*(step.beneath for step in self.uses))

    @cached_property
    def cost(self) -> int:
        """How hard this step's proof is to follow. A step counts as four lines to look up."""
        return sum(1 if step.rule is Rule.NOTED else 4 for step in self.beneath)

    @property
    def cases(self) -> list[tuple["Inference", "Inference"]]:
        """The suppositions that this step closes, each with its dead end. They end `uses`."""
        return [(supposed, end) for supposed, end in pairwise(self.uses) if end.holder is None]

    @cached_property
    def supposing(self) -> frozenset["Inference"]:
        """The suppositions that this step rests on, less those that are closed on the way."""
        if self.rule is Rule.SUPPOSED:
            return frozenset([self])
        inherited = frozenset[Inference]().union(*(step.supposing for step in self.uses))
        return inherited - {supposed for supposed, _ in self.cases}

    @property
    def lines(self) -> set[int]:
        """The log lines that this step rests on."""
        return {fact.line for step in self.beneath for fact in step.facts}


@dataclass
class Workings:
    """The cheapest step known for each card that each holder has or lacks.

    Where a holder lacks a card because another has it, `lacks` keeps that other's step.
    """

    table: Table
    has: list[dict[Card, Inference]]
    lacks: list[dict[Card, Inference]]
    one_of: list[HoldsOneOf] = field(default_factory=list)
    wrong: list[EnvelopeIsNot] = field(default_factory=list)
    eithers: list[Either] = field(default_factory=list)
    kept: frozenset[Inference] = frozenset()  # not to be replaced, even by a cheaper step

    def copy(self) -> "Workings":
        has, lacks = ([dict(row) for row in rows] for rows in (self.has, self.lacks))
        return Workings(self.table, has, lacks, self.one_of, self.wrong, self.eithers, self.kept)

    def keep(self) -> None:
        """Keep the steps so far, so that harder rules prove only what easier ones couldn't."""
        self.kept = frozenset(step for row in (*self.has, *self.lacks) for step in row.values())

    def write(self, step: Inference) -> bool:
        """Record a step, and say whether it showed anything new, or showed it more cheaply."""
        assert step.holder is not None
        rows = [self.lacks[step.holder]]
        if step.holds:
            rows = [self.has[h] if h == step.holder else self.lacks[h] for h in self.table.holders]
        better = [
            (row, card)
            for card in cards_in(step.cards)
            for row in rows
            if card not in row or (row[card] not in self.kept and step.cost < row[card].cost)
        ]
        for row, card in better:
            row[card] = step
        return bool(better)

    def clash(self) -> Inference | None:
        """The cheapest dead end in which a holder both has and lacks a card, if there is one."""
        clashes = (
            Inference(Rule.CLASH, cards=1 << card, uses=(step, lacks[card]))
            for has, lacks in zip(self.has, self.lacks, strict=True)
            for card, step in has.items()
            if card in lacks
        )
        return cheapest(clashes)


def cheapest(steps: Iterable[Inference]) -> Inference | None:
    return min(steps, key=lambda step: step.cost, default=None)


def workings_of(fact_set: FactSet, in_sight: Container[Holder] | None = None) -> Workings:
    """Workings with just what the log says outright. Of like facts, the earliest is kept.

    A line that lists a whole hand also says what is not in it, if the hand is `in_sight`. By
    default all are.
    """
    table = fact_set.table
    workings = Workings(table, [{} for _ in table.holders], [{} for _ in table.holders])
    seen: set[object] = set()
    listed: dict[tuple[Holder, int], list[Holds]] = {}
    for fact in fact_set.facts:
        match fact:
            case Holds(holder, card):
                if card not in workings.has[holder]:
                    workings.write(_noted(holder, True, 1 << card, fact))
                listed.setdefault((holder, fact.line), []).append(fact)
            case Lacks(holder, card):
                if card not in workings.lacks[holder]:
                    workings.write(_noted(holder, False, 1 << card, fact))
            case HoldsOneOf(holder, cards):
                if (holder, cards) not in seen:
                    seen.add((holder, cards))
                    workings.one_of.append(fact)
            case EnvelopeIsNot():
                workings.wrong.append(fact)
            case Either():
                workings.eithers.append(fact)
            case _:
                assert_never(fact)
    for (holder, _), facts in listed.items():
        hand = {fact.card for fact in facts}
        if len(hand) == table.largest[holder] and (in_sight is None or holder in in_sight):
            workings.write(_noted(holder, False, mask_of(set(table.deck.cards) - hand), facts[0]))
    return workings


def _noted(holder: Holder, holds: bool, cards: int, fact: Fact) -> Inference:
    return Inference(Rule.NOTED, holder, holds, cards, facts=(fact,))
