"""Facts as masks, with the easy consequences filled in. Sound, quick and not complete."""

from collections.abc import Iterable, Sequence
from functools import reduce
from math import prod
from operator import and_
from typing import NamedTuple, assert_never

from cluedo_cli.game.deck import mask_of
from cluedo_cli.game.evidence import FactSet
from cluedo_cli.game.facts import Either, EnvelopeIsNot, Holds, HoldsOneOf, Lacks, Plain
from cluedo_cli.game.table import Holder, Table


class Demand(NamedTuple):
    """A holder has some of these cards, or else none of them."""

    holder: Holder
    cards: int
    some: bool


Alternative = frozenset[Demand]


class Notepad(NamedTuple):
    """A fact set's facts as masks, with their easy consequences filled in.

    `held`, `maybe`, `one_of` and `sizes` go by holder. `one_of`, `wrong` and `eithers` have only
    what is still open. At a table in doubt, `unsure` and `extra` mean nothing: use its cases.
    """

    table: Table
    held: list[int]  # cards placed with this holder
    maybe: list[int]  # cards not yet placed that this holder may have
    one_of: list[list[int]]
    wrong: list[int]  # sets of cards that are not all in the envelope
    sizes: list[int]  # the fewest cards that this holder may have
    unsure: list[Holder]  # those that may have one more
    eithers: list[tuple[Alternative, ...]]
    times: int  # how often each deal counts, for the alternatives that every deal fits

    def need(self, holder: Holder) -> int:
        """How many more cards this holder needs, at the least."""
        return self.sizes[holder] - self.held[holder].bit_count()

    @property
    def extra(self) -> int:
        """How many of the `unsure` holders do have one card more."""
        return len(self.table.deck.cards) - sum(self.sizes)


def alternative_of(facts: Iterable[Plain]) -> Alternative:
    """The facts of one alternative of an `Either`, as demands on hands."""
    return frozenset(map(_demand_of, facts))


def _demand_of(fact: Plain) -> Demand:
    cards = mask_of(fact.cards) if isinstance(fact, HoldsOneOf) else 1 << fact.card
    return Demand(fact.holder, cards, some=not isinstance(fact, Lacks))


def fits_any(alternatives: Iterable[Alternative], hands: Sequence[int]) -> bool:
    """Whether the hands meet every demand of at least one of the alternatives."""
    return any(
        all(bool(hands[holder] & cards) == some for holder, cards, some in alternative)
        for alternative in alternatives
    )


def fill_notepad(fact_set: FactSet, counts_hands: bool = True) -> Notepad | None:
    """Apply the easy rules until nothing changes (constraint propagation).

    It gives None if they already show that the fact set is impossible. Each rule below narrows the
    masks in place, and returns False if it finds a contradiction. Unless it `counts_hands`, only
    the envelope's size is used.
    """
    table = fact_set.table
    held = [0 for _ in table.holders]
    may = [mask_of(table.deck.cards)] * len(held)
    one_of: list[set[int]] = [set() for _ in held]
    wrong: set[int] = set()
    eithers: list[tuple[Alternative, ...]] = []
    for fact in fact_set.facts:
        match fact:
            case Lacks():
                may[fact.holder] &= ~(1 << fact.card)
            case Holds():
                held[fact.holder] |= 1 << fact.card
            case HoldsOneOf():
                one_of[fact.holder].add(mask_of(fact.cards))
            case EnvelopeIsNot():
                wrong.add(mask_of(fact.trio))
            case Either():
                eithers.append(tuple(map(alternative_of, fact.alternatives)))
            case _:
                assert_never(fact)
    least, most, before = list(table.sizes), list(table.largest), None
    counted = table.holders if counts_hands else [table.envelope]
    while before != (held, may, least, most, eithers):
        before = (held[:], may[:], least[:], most[:], eithers[:])
        if not (
            _narrow_alternatives(eithers, held, may, one_of)
            and _place_cards(table, held, may)
            and _meet_facts(table, held, may, one_of, wrong)
            and _settle_sizes(table, held, may, least, most)
            and _fill_hands(table, counted, held, may, least, most)
        ):
            return None
    maybe = [may[holder] & ~held[holder] for holder in table.holders]
    unmet = [
        _strongest(cards & maybe[holder] for cards in one_of[holder] if not cards & held[holder])
        for holder in table.holders
    ]
    envelope = table.envelope
    live = _strongest(cards & maybe[envelope] for cards in wrong if not cards & ~may[envelope])
    unsure = [seat for seat in table.unsure if least[seat] < most[seat]]
    # An `Either` with no demands left is settled: every deal fits each of its alternatives.
    times = prod(len(alternatives) for alternatives in eithers if not any(alternatives))
    unsettled = [alternatives for alternatives in eithers if any(alternatives)]
    return Notepad(table, held, maybe, unmet, live, least, unsure, unsettled, times)


def _narrow_alternatives(
    eithers: list[tuple[Alternative, ...]], held: list[int], may: list[int], one_of: list[set[int]]
) -> bool:
    """Drop the alternatives that are ruled out. What all the others demand is a fact."""
    for at, alternatives in enumerate(eithers):
        narrowed = (_still_open(alternative, held, may) for alternative in alternatives)
        left = [alternative for alternative in narrowed if alternative is not None]
        if not left:
            return False
        common = reduce(and_, left)
        for holder, cards, some in common:
            if some:
                one_of[holder].add(cards)
            else:
                may[holder] &= ~cards
        eithers[at] = tuple(alternative - common for alternative in left)
    return True


def _still_open(alternative: Alternative, held: list[int], may: list[int]) -> Alternative | None:
    """The demands that are not yet settled, or None if one of them is broken."""
    demands = []
    for holder, cards, some in alternative:
        if cards & held[holder] or not cards & may[holder]:
            if bool(cards & held[holder]) != some:
                return None
        else:
            demands.append(Demand(holder, cards & may[holder], some))
    return frozenset(demands)


def _place_cards(table: Table, held: list[int], may: list[int]) -> bool:
    """Apply the rule that every card has exactly one holder."""
    placed = somewhere = twice = 0
    for cards, possible in zip(held, may, strict=True):
        if cards & (placed | ~possible):
            return False
        placed |= cards
        twice |= somewhere & possible
        somewhere |= possible
    for holder in table.holders:
        may[holder] &= held[holder] | ~placed
        held[holder] |= may[holder] & ~twice
    return somewhere.bit_count() == len(table.deck.cards)


def _meet_facts(
    table: Table, held: list[int], may: list[int], one_of: list[set[int]], wrong: set[int]
) -> bool:
    """Settle each "one of" and wrong accusation that has one card left (unit propagation)."""
    for holder, facts in enumerate(one_of):
        for cards in facts:
            left = cards & may[holder]
            if not left:
                return False
            if left.bit_count() == 1:
                held[holder] |= left
    for cards in wrong:
        missing = cards & ~held[table.envelope]
        if not missing:
            return False
        if missing.bit_count() == 1:
            may[table.envelope] &= ~missing
    return True


def _settle_sizes(
    table: Table, held: list[int], may: list[int], least: list[int], most: list[int]
) -> bool:
    """Narrow the unsure hand sizes: knowing who has the odd cards tells us who hasn't."""
    for seat in table.unsure:
        least[seat] = min(max(least[seat], held[seat].bit_count()), most[seat])
        most[seat] = max(min(most[seat], may[seat].bit_count()), least[seat])
    cards = len(table.deck.cards)
    if cards == sum(least):
        most[:] = least
    elif cards == sum(most):
        least[:] = most
    return sum(least) <= cards <= sum(most)


def _fill_hands(
    table: Table,
    holders: Iterable[Holder],
    held: list[int],
    may: list[int],
    least: list[int],
    most: list[int],
) -> bool:
    """Apply the rule that each of these holders has the right number of cards."""
    for holder in holders:
        quotas = [(-1, least[holder], most[holder])]
        if holder == table.envelope:
            quotas = [(category, 1, 1) for category in table.deck.category_masks]
        for scope, low, high in quotas:
            has, could = (held[holder] & scope).bit_count(), (may[holder] & scope).bit_count()
            if has > high or could < low:
                return False
            if has == high:
                may[holder] &= held[holder] | ~scope
            elif could == low:
                held[holder] |= may[holder] & scope
    return True


def _strongest(masks: Iterable[int]) -> list[int]:
    """Drop each set that contains another: the smaller one says more."""
    kept: list[int] = []
    for mask in sorted(set(masks), key=lambda mask: (mask.bit_count(), mask)):
        if all(other & ~mask for other in kept):
            kept.append(mask)
    return kept
