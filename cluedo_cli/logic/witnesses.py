"""New deals from old ones by swapping two cards, which is far cheaper than a solver call."""

from cluedo_cli.game.deck import Card, mask_of
from cluedo_cli.game.notes import Notes
from cluedo_cli.game.table import Deal, Holder


def hands_of(notes: Notes, deal: Deal) -> list[int]:
    return [mask_of(c for c, h in enumerate(deal) if h == holder) for holder in notes.table.holders]


def swapped_in(notes: Notes, hands: list[int], holder: Holder, card: Card) -> list[int] | None:
    """Hands that fit the notes as these do, in which `holder` has traded a card for `card`."""
    bit = 1 << card
    if hands[holder] & bit:
        return hands
    giver = next(other for other, hand in enumerate(hands) if hand & bit)
    offers = hands[holder] & notes.maybe[giver] if notes.maybe[holder] & bit else 0
    if notes.table.envelope in (holder, giver):
        offers &= notes.table.deck.category_masks[notes.table.deck.category(card)]
    while offers:
        trade = bit | offers & -offers
        offers &= offers - 1
        if all(_fits(notes, side, hands[side] ^ trade) for side in (holder, giver)):
            return [h ^ trade if side in (holder, giver) else h for side, h in enumerate(hands)]
    return None


def _fits(notes: Notes, holder: Holder, hand: int) -> bool:
    if holder == notes.table.envelope and not all(cards & ~hand for cards in notes.wrong):
        return False
    return all(cards & hand for cards in notes.one_of[holder])
