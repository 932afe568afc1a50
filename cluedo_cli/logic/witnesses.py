"""New deals from old ones by swapping two cards, which is far cheaper than a solver call."""

from cluedo_cli.game.deck import Card, mask_of
from cluedo_cli.game.table import Deal, Holder
from cluedo_cli.logic.notepad import Notepad, fits


def hands_of(notepad: Notepad, deal: Deal) -> list[int]:
    return [
        mask_of(c for c, h in enumerate(deal) if h == holder) for holder in notepad.table.holders
    ]


def swapped_in(notepad: Notepad, hands: list[int], holder: Holder, card: Card) -> list[int] | None:
    """Hands that fit the notepad as these do, in which `holder` has traded a card for `card`."""
    bit = 1 << card
    if hands[holder] & bit:
        return hands
    giver = next(other for other, hand in enumerate(hands) if hand & bit)
    offers = hands[holder] & notepad.maybe[giver] if notepad.maybe[holder] & bit else 0
    if notepad.table.envelope in (holder, giver):
        offers &= notepad.table.deck.category_masks[notepad.table.deck.category(card)]
    while offers:
        trade = bit | offers & -offers
        offers &= offers - 1
        if all(_fits(notepad, side, hands[side] ^ trade) for side in (holder, giver)):
            traded = [h ^ trade if side in (holder, giver) else h for side, h in enumerate(hands)]
            if all(any(fits(way, traded) for way in ways) for ways in notepad.eithers):
                return traded
    return None


def _fits(notepad: Notepad, holder: Holder, hand: int) -> bool:
    if holder == notepad.table.envelope and not all(cards & ~hand for cards in notepad.wrong):
        return False
    return all(cards & hand for cards in notepad.one_of[holder])
