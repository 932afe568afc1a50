"""Facts as masks, with the easy consequences filled in. Sound, quick and not complete."""

from collections.abc import Iterable
from typing import NamedTuple

from cluedo_cli.game.deck import mask_of
from cluedo_cli.game.facts import EnvelopeIsNot, Holds, HoldsOneOf, Lacks, Puzzle
from cluedo_cli.game.table import Table


class Notepad(NamedTuple):
    """The lists go by holder. `one_of` and `wrong` have only what is still open."""

    table: Table
    held: list[int]  # cards placed with this holder
    maybe: list[int]  # cards not yet placed that this holder may have
    one_of: list[list[int]]
    wrong: list[int]  # sets of cards that are not all in the envelope

    def need(self, holder: int) -> int:
        return self.table.sizes[holder] - self.held[holder].bit_count()


def fill_notepad(puzzle: Puzzle) -> Notepad | None:
    """The notepad on a puzzle, or None if they already show that it is impossible."""
    table = puzzle.table
    held = [0 for _ in table.holders]
    may = [mask_of(table.deck.cards)] * len(held)
    one_of: list[set[int]] = [set() for _ in held]
    wrong: set[int] = set()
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
    before = None
    while before != (held, may):
        before = (held[:], may[:])
        if not (_place_cards(table, held, may) and _fill_hands(table, held, may, one_of, wrong)):
            return None
    maybe = [may[holder] & ~held[holder] for holder in table.holders]
    unmet = [
        _strongest(cards & maybe[holder] for cards in one_of[holder] if not cards & held[holder])
        for holder in table.holders
    ]
    envelope = table.envelope
    live = _strongest(cards & maybe[envelope] for cards in wrong if not cards & ~may[envelope])
    return Notepad(table, held, maybe, unmet, live)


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


def _fill_hands(
    table: Table, held: list[int], may: list[int], one_of: list[set[int]], wrong: set[int]
) -> bool:
    """Every holder has the right number of cards, and meets its facts."""
    for holder, size in enumerate(table.sizes):
        for cards in one_of[holder]:
            left = cards & may[holder]
            if not left:
                return False
            if left.bit_count() == 1:
                held[holder] |= left
        quotas = [(-1, size)]
        if holder == table.envelope:
            quotas = [(category, 1) for category in table.deck.category_masks]
            for cards in wrong:
                missing = cards & ~held[holder]
                if not missing:
                    return False
                if missing.bit_count() == 1:
                    may[holder] &= ~missing
        for scope, quota in quotas:
            least, most = (held[holder] & scope).bit_count(), (may[holder] & scope).bit_count()
            if not least <= quota <= most:
                return False
            if least == quota:
                may[holder] &= held[holder] | ~scope
            elif most == quota:
                held[holder] |= may[holder] & scope
    return True


def _strongest(masks: Iterable[int]) -> list[int]:
    """Drop each set that contains another: the smaller one says more."""
    kept: list[int] = []
    for mask in sorted(set(masks), key=lambda mask: (mask.bit_count(), mask)):
        if all(other & ~mask for other in kept):
            kept.append(mask)
    return kept
