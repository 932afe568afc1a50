"""Facts as masks, with the easy consequences filled in. Sound, quick and not complete."""

from collections.abc import Iterable, Sequence
from functools import reduce
from math import prod
from operator import and_
from typing import NamedTuple, assert_never

from cluedo_cli.game.deck import mask_of
from cluedo_cli.game.facts import Either, EnvelopeIsNot, Holds, HoldsOneOf, Lacks, Plain
from cluedo_cli.game.puzzle import Puzzle
from cluedo_cli.game.table import Holder, Table


class Demand(NamedTuple):
    """A holder has some of these cards, or else none of them."""

    holder: Holder
    cards: int
    some: bool


Way = frozenset[Demand]


class Notepad(NamedTuple):
    """The lists go by holder. `one_of`, `wrong` and `eithers` have only what is still open."""

    table: Table
    held: list[int]  # cards placed with this holder
    maybe: list[int]  # cards not yet placed that this holder may have
    one_of: list[list[int]]
    wrong: list[int]  # sets of cards that are not all in the envelope
    sizes: list[int]  # the fewest cards that this holder may have
    unsure: list[Holder]  # those that may have one more
    eithers: list[tuple[Way, ...]]
    times: int  # how often each deal counts, for the ways that every deal fits

    def need(self, holder: Holder) -> int:
        return self.sizes[holder] - self.held[holder].bit_count()

    @property
    def extra(self) -> int:
        """How many of the `unsure` do have one more."""
        return len(self.table.deck.cards) - sum(self.sizes)


def way_of(facts: Iterable[Plain]) -> Way:
    return frozenset(
        Demand(
            f.holder,
            mask_of(f.cards) if isinstance(f, HoldsOneOf) else 1 << f.card,
            not isinstance(f, Lacks),
        )
        for f in facts
    )


def fits(way: Way, hands: Sequence[int]) -> bool:
    return all(bool(hands[holder] & cards) == some for holder, cards, some in way)


def fill_notepad(puzzle: Puzzle) -> Notepad | None:
    """None if it already shows that the puzzle is impossible."""
    table = puzzle.table
    held = [0 for _ in table.holders]
    may = [mask_of(table.deck.cards)] * len(held)
    one_of: list[set[int]] = [set() for _ in held]
    wrong: set[int] = set()
    eithers: list[tuple[Way, ...]] = []
    for fact in puzzle.facts:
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
                eithers.append(tuple(map(way_of, fact.ways)))
            case _:
                assert_never(fact)
    least, most, before = list(table.sizes), list(table.largest), None
    while before != (held, may, least, most, eithers):
        before = (held[:], may[:], least[:], most[:], eithers[:])
        if not (
            _narrow_ways(eithers, held, may, one_of)
            and _place_cards(table, held, may)
            and _meet_facts(table, held, may, one_of, wrong)
            and _settle_sizes(table, held, may, least, most)
            and _fill_hands(table, held, may, least, most)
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
    times = prod(len(ways) for ways in eithers if not any(ways))
    return Notepad(
        table, held, maybe, unmet, live, least, unsure, list(filter(any, eithers)), times
    )


def _narrow_ways(
    eithers: list[tuple[Way, ...]], held: list[int], may: list[int], one_of: list[set[int]]
) -> bool:
    """Drop the ways that are ruled out. What all the others demand is a fact."""
    for at, ways in enumerate(eithers):
        left = [way for way in (_still_open(way, held, may) for way in ways) if way is not None]
        if not left:
            return False
        common = reduce(and_, left)
        for holder, cards, some in common:
            if some:
                one_of[holder].add(cards)
            else:
                may[holder] &= ~cards
        eithers[at] = tuple(way - common for way in left)
    return True


def _still_open(way: Way, held: list[int], may: list[int]) -> Way | None:
    """The demands that are not yet settled, or None if one of them is broken."""
    demands = []
    for holder, cards, some in way:
        if cards & held[holder] or not cards & may[holder]:
            if bool(cards & held[holder]) != some:
                return None
        else:
            demands.append(Demand(holder, cards & may[holder], some))
    return frozenset(demands)


def _place_cards(table: Table, held: list[int], may: list[int]) -> bool:
    """Every card has exactly one holder."""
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
    """A fact with one way left to meet it is met that way."""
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
    """Once we know who has the odd cards, or who hasn't, we know it of the others."""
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
    table: Table, held: list[int], may: list[int], least: list[int], most: list[int]
) -> bool:
    """Every holder has the right number of cards."""
    for holder in table.holders:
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
