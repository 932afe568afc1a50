"""What each rival would know, in each of many deals at once.

We can't see a rival's notepad, but given a deal we can fill it in for them. Every array here has
one mask of cards for each deal.
"""

from collections.abc import Iterator, Sequence
from itertools import permutations

import numpy as np

from cluedo_cli.game.deck import Card, mask_of
from cluedo_cli.game.events import Accusation, Passed, Peek, Reply, Showed, Sighting, Suggestion
from cluedo_cli.game.game import Game
from cluedo_cli.game.replies import is_whole, went_unanswered
from cluedo_cli.game.table import Seat, Table
from cluedo_cli.odds.arrays import Deals, Ints

# Which of a trio's cards is shown: by a random order of preference, then by the subset held.
_PICKS = np.array(
    [
        [next((place for place in order if subset >> place & 1), 0) for subset in range(8)]
        for order in permutations(range(3))
    ]
).ravel()


def hands_in(table: Table, deals: Deals) -> Ints:
    """By holder and deal."""
    kind = np.uint32 if len(deals) <= 32 else np.uint64
    hands = np.zeros((len(table.holders), deals.shape[1]), kind)
    holders = np.arange(len(hands), dtype=np.int8)[:, None]
    for card, row in enumerate(deals):
        hands |= (row == holders) * kind(1 << card)
    return hands


class RivalNotepads:
    """One rival's notepad in each deal: the vectorised twin of `logic.notepad`."""

    def __init__(self, table: Table, seat: Seat, hands: Ints) -> None:
        self.table = table
        self.seat = seat
        self.hand = hands[seat]
        self.deck = mask_of(table.deck.cards)
        self.shown = np.zeros_like(self.hand)
        self.ticked = self.hand | mask_of(table.face_up)  # all that a pencil would cross off
        self.held = np.zeros_like(hands)
        self.held[seat] = self.hand
        self.held[-1] |= mask_of(table.face_up)
        self.may = np.full_like(hands, self.deck)
        self.may[seat] = self.hand
        self._lacks = [0 for _ in table.holders]
        self._one_of: set[tuple[Seat, int]] = set()
        self.wrong: list[int] = []  # the trios of wrong accusations

    @property
    def candidates(self) -> Ints:
        """The cards that may be in the envelope, for all they know."""
        candidates: Ints = self.may[self.table.envelope]
        return candidates

    def see(self, holder: Seat, cards: Ints | int) -> None:
        self.shown |= cards
        self.ticked |= cards
        self.held[holder] |= cards

    def overhear(self, reply: Reply, trio: int) -> None:
        if isinstance(reply, Passed):
            self._lacks[reply.seat] |= trio
        elif isinstance(reply, Showed) and reply.seat != self.seat:
            self._one_of.add((reply.seat, trio))

    def went_unanswered(self, trio: Sequence[Card]) -> None:
        for card, kind in zip(trio, self.table.deck.category_masks, strict=True):
            self.ticked |= (~self.ticked >> card & 1) * (kind & ~(1 << card))

    def think(self, rounds: int = 2) -> None:
        held, may, envelope = self.held, self.may, self.table.envelope
        least, most = np.array([self.table.sizes, self.table.largest], np.uint8)[:, :, None]
        may &= ~np.array(self._lacks, may.dtype)[:, None]
        for _ in range(rounds):
            may &= held | ~np.bitwise_or.reduce(held)
            for holder, cards in sorted(self._one_of):
                left = may[holder] & cards
                held[holder] |= left * (left & (left - 1) == 0)
            somewhere, twice = may[0].copy(), np.zeros_like(self.hand)
            for row in may[1:]:
                twice |= somewhere & row
                somewhere |= row
            held |= may & ~twice
            held |= may * (np.bitwise_count(may) == least)
            may &= held | may * (np.bitwise_count(held) < most)
            may &= held | ~np.bitwise_or.reduce(held)
            for kind in self.table.deck.category_masks:
                left, found = may[envelope] & kind, held[envelope] & kind
                held[envelope] |= left * (left & (left - 1) == 0)
                may[envelope] ^= (left ^ found) * (found != 0)
            for trio in self.wrong:
                missing = ~held[envelope] & trio
                may[envelope] &= ~(missing * (missing & (missing - 1) == 0))


def follow_game(
    game: Game, notepads: dict[Seat, RivalNotepads], hands: Ints, rng: "np.random.Generator"
) -> Iterator[Suggestion]:
    """Tell the notepads of each event. A suggestion is yielded before they hear its replies."""
    for event in game.events:
        if isinstance(event, Sighting) and event.verb == "reveals":
            for notepad in notepads.values():
                notepad.see(event.holder, mask_of(event.cards))
        if isinstance(event, Accusation) and not event.right and len(event.cards) == 3:
            for notepad in notepads.values():
                notepad.wrong.append(mask_of(event.cards))
        if isinstance(event, Peek) and event.seat in notepads:
            seen = _any_card(hands[event.holder], rng) if event.card is None else 1 << event.card
            notepads[event.seat].see(event.holder, seen)
        if not isinstance(event, Suggestion) or not is_whole(event):
            continue
        yield event
        asker = notepads.get(event.seat)
        for reply in event.replies:
            for notepad in notepads.values():
                if not (notepad is asker and isinstance(reply, Showed)):
                    notepad.overhear(reply, mask_of(event.cards))
        if asker is None:
            continue
        for show in event.shows:
            if show.card is None:
                asker.see(show.seat, _card_shown(hands[show.seat], asker.shown, event.cards, rng))
            else:
                asker.see(show.seat, 1 << show.card)
        if went_unanswered(game.table, event) and not (game.table.face_down or event.absent):
            asker.went_unanswered(event.cards)


def _any_card(hand: Ints, rng: "np.random.Generator") -> Ints:
    skips = (rng.random(len(hand)) * np.bitwise_count(hand)).astype(int)
    for skip in range(skips.max()):
        hand = np.where(skips > skip, hand & (hand - 1), hand)
    lowest: Ints = hand & ~(hand - 1)
    return lowest


def _card_shown(hand: Ints, shown: Ints, trio: Sequence[Card], rng: "np.random.Generator") -> Ints:
    """A card shown before if there is one, else any that matches."""
    matching = hand & mask_of(trio)
    matching = np.where(matching & shown, matching & shown, matching)
    subset = sum((matching >> card & 1) << place for place, card in enumerate(trio))
    cards = np.array([1 << card for card in trio], hand.dtype)[_PICKS]
    picked: Ints = cards.take(8 * rng.integers(6, size=len(hand)) + np.asarray(subset, np.intp))
    return picked & matching  # type: ignore[no-any-return]
