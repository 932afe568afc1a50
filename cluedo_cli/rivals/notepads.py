"""What each rival would know, in each of many deals at once.

We can't see a rival's notepad, but given a deal we can fill it in for them. Every array here has
one mask of cards for each deal.
"""

from collections.abc import Iterator
from copy import copy
from itertools import product
from typing import NamedTuple, assert_never

import numpy as np

from cluedo_cli.game.deck import mask_of
from cluedo_cli.game.events import (
    Accusation,
    EveryoneMoves,
    HeldAmong,
    Leaving,
    MayHaveShown,
    Move,
    Passed,
    Peek,
    Roll,
    Showed,
    Sighting,
    Skip,
    Skipped,
    Suggestion,
)
from cluedo_cli.game.game import Game
from cluedo_cli.game.replies import is_whole, went_unanswered
from cluedo_cli.game.table import Seat, Table
from cluedo_cli.odds.arrays import Deals, Ints


def hands_in(table: Table, deals: Deals) -> Ints:
    """Each holder's hand in each deal as a mask of cards, shaped (holders, deals)."""
    dtype = np.uint32 if len(deals) <= 32 else np.uint64
    hands = np.zeros((len(table.holders), deals.shape[1]), dtype)
    holders = np.arange(len(hands), dtype=np.int8)[:, None]
    for card, row in enumerate(deals):
        hands |= (row == holders) * dtype(1 << card)
    return hands


class RivalNotes(NamedTuple):
    """What a rival chooses by, as masks of cards. Each is by deal, or by turn and deal."""

    hand: Ints
    ticked: Ints
    candidates: Ints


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
        self._one_of: dict[Seat, Ints] = {}  # the trios that each answered, shaped (shows, deals)
        self.wrong: list[int] = []  # the trios of wrong accusations

    @property
    def candidates(self) -> Ints:
        """The cards that may be in the envelope, for all they know."""
        candidates: Ints = self.may[self.table.envelope]
        return candidates

    @property
    def notes(self) -> RivalNotes:
        """How things stand now. It is a copy, which later turns leave alone."""
        return RivalNotes(self.hand, self.ticked.copy(), self.candidates.copy())

    def of(self, deals: Ints) -> "RivalNotepads":
        """A copy, for just these deals."""
        some = copy(self)
        for name in ("hand", "shown", "ticked", "held", "may"):
            setattr(some, name, getattr(self, name).take(deals, axis=-1))
        some._one_of = {seat: trios.take(deals, axis=1) for seat, trios in self._one_of.items()}
        return some

    def seen_again(self, matching: Ints) -> Ints:
        """Of the cards that they could be shown, those seen before if there are any."""
        return np.where(matching & self.shown, matching & self.shown, matching)

    def see(self, holder: Seat, cards: Ints | int) -> None:
        """Note that this rival was shown these cards by this holder."""
        self.shown |= cards
        self.ticked |= cards
        self.held[holder] |= cards

    def hear_pass(self, seat: Seat, trio: Ints | int) -> None:
        """Note that a seat has none of the trio."""
        self.may[seat] &= self.deck ^ trio

    def hear_show(self, seat: Seat, trio: Ints | int) -> None:
        """Note that a seat showed someone else one of the trio."""
        if seat != self.seat:
            trios = np.full((1, len(self.hand)), trio, self.hand.dtype)
            self._one_of[seat] = np.concatenate([self._one_of.get(seat, trios[:0]), trios])

    def went_unanswered(self, trio: Ints | int) -> None:
        """Take this rival's unanswered cards to be in the envelope, and tick off the others.

        That is only for cards that they hadn't ticked off, and only if no cards lie face down.
        """
        if not self.table.face_down:
            for category in self.table.deck.category_masks:
                found = ~self.ticked & trio & category
                self.ticked |= (found != 0) * (category ^ found)

    def think(self, rounds: int = 2) -> None:
        """Fill in the easy consequences, by a few rounds of constraint propagation."""
        held, may, envelope = self.held, self.may, self.table.envelope
        least, most = np.array([self.table.sizes, self.table.largest], np.uint8)[:, :, None]
        categories = np.array(self.table.deck.category_masks, held.dtype)[:, None]
        for _ in range(rounds):
            may &= held | ~np.bitwise_or.reduce(held)
            for holder, trios in self._one_of.items():
                held[holder] |= _lone_cards(may[holder] & trios)
            somewhere, twice = may[0].copy(), np.zeros_like(self.hand)
            for row in may[1:]:
                twice |= somewhere & row
                somewhere |= row
            held |= may & ~twice
            held |= may * (np.bitwise_count(may) == least)
            may &= held | may * (np.bitwise_count(held) < most)
            may &= held | ~np.bitwise_or.reduce(held)
            found = held[envelope] & categories
            held[envelope] |= _lone_cards(may[envelope] & categories)
            may[envelope] &= ~np.bitwise_or.reduce((categories ^ found) * (found != 0))
            for trio in self.wrong:
                missing = ~held[envelope] & trio
                may[envelope] &= ~(missing * (missing & (missing - 1) == 0))


def _lone_cards(masks: Ints) -> Ints:
    """In each deal, the cards that are alone in one of these masks, shaped (masks, deals)."""
    lone: Ints = np.bitwise_or.reduce(masks * (masks & (masks - 1) == 0))
    return lone


def follow_game(
    game: Game, notepads: dict[Seat, RivalNotepads], hands: Ints, rng: "np.random.Generator"
) -> Iterator[tuple[int, Suggestion | Accusation, bool]]:
    """Tell the notepads of each event. Yield its index, the event, and whether they have heard it.

    Accusations come before they hear, and whole suggestions both before and after.
    """
    for at, event in enumerate(game.events):
        match event:
            case Suggestion():
                if is_whole(event):
                    yield at, event, False
                    _hear_replies(game.table, event, notepads, hands, rng)
                    yield at, event, True
            case Accusation():
                yield at, event, False
                if not event.right and len(event.cards) == 3:
                    for notepad in notepads.values():
                        notepad.wrong.append(mask_of(event.cards))
            case Sighting(verb="reveals"):
                for notepad in notepads.values():
                    notepad.see(event.holder, mask_of(event.cards))
            case Peek(_, seat, holder, card):
                if seat in notepads:
                    seen = any_card(hands[holder], rng) if card is None else 1 << card
                    notepads[seat].see(holder, seen)
            case Sighting() | HeldAmong():
                pass  # the log doesn't say that any rival learnt this
            case Roll() | Move() | Skip() | Leaving() | EveryoneMoves():
                pass  # these say nothing of the cards
            case _:
                assert_never(event)


def _hear_replies(
    table: Table,
    suggestion: Suggestion,
    notepads: dict[Seat, RivalNotepads],
    hands: Ints,
    rng: "np.random.Generator",
) -> None:
    trio, asker = mask_of(suggestion.cards), notepads.get(suggestion.seat)
    for reply, notepad in product(suggestion.replies, notepads.values()):
        match reply:
            case Passed(seat):
                notepad.hear_pass(seat, trio)
            case Showed(seat) if notepad is not asker:
                notepad.hear_show(seat, trio)
            case Showed(seat, int(card)):
                notepad.see(seat, 1 << card)
            case Showed(seat):
                notepad.see(seat, any_card(notepad.seen_again(hands[seat] & trio), rng))
            case Skipped() | MayHaveShown():
                pass
            case _:
                assert_never(reply)
    if asker and went_unanswered(table, suggestion) and not suggestion.absent:
        asker.went_unanswered(trio)


def any_card(cards: Ints, rng: "np.random.Generator") -> Ints:
    """One card of each mask, at random."""
    skips = (rng.random(len(cards), np.float32) * np.bitwise_count(cards)).astype(np.int8)
    for skip in range(skips.max()):
        cards = np.where(skips > skip, cards & (cards - 1), cards)
    lowest: Ints = cards & ~(cards - 1)
    return lowest
