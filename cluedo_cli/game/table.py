"""Who sits where, and how many cards each holder has."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property

from cluedo_cli.game.deck import Card, Deck

Seat = int
Holder = int
Deal = tuple[Holder, ...]  # by card


@dataclass(frozen=True)
class Table:
    """Holders are numbered: the seats, the envelope, then the pile and the table if in use."""

    deck: Deck
    players: tuple[str, ...]
    hand_sizes: tuple[int, ...]
    tokens: tuple[Card | None, ...]
    face_up: tuple[Card, ...] = ()
    face_down: int = 0
    all_answer: bool = False
    unsure: tuple[Seat, ...] = ()  # each may have one card more than `hand_sizes` says

    @cached_property
    def seats(self) -> range:
        return range(len(self.players))

    @cached_property
    def envelope(self) -> Holder:
        return len(self.players)

    @cached_property
    def holder_names(self) -> tuple[str, ...]:
        return (*self.players, *self._off_seat)

    @cached_property
    def holders(self) -> range:
        return range(len(self.holder_names))

    @cached_property
    def sizes(self) -> tuple[int, ...]:
        return (*self.hand_sizes, *self._off_seat.values())

    @cached_property
    def largest(self) -> tuple[int, ...]:
        """By holder: the most cards that it may have."""
        return tuple(size + (holder in self.unsure) for holder, size in enumerate(self.sizes))

    @cached_property
    def extra(self) -> int:
        """How many of the `unsure` seats do have one more."""
        return len(self.deck.cards) - sum(self.sizes)

    def split_among(self, seats: Collection[Seat]) -> "Table":
        """These seats' cards are evenly split, but we don't know who got the odd ones."""
        seats = {*seats, *self.unsure}
        each, odd = divmod(sum(self.hand_sizes[seat] for seat in seats) + self.extra, len(seats))
        sizes = tuple(each if seat in seats else n for seat, n in enumerate(self.hand_sizes))
        return replace(self, hand_sizes=sizes, unsure=tuple(sorted(seats)) if odd else ())

    @cached_property
    def _off_seat(self) -> dict[str, int]:
        sizes = {"envelope": 3, "pile": self.face_down, "table": len(self.face_up)}
        return {name: size for name, size in sizes.items() if size}

    def place_name(self, place: Card | str) -> str:
        """Of a room, or of a corridor square."""
        return place if isinstance(place, str) else self.deck.names[place]

    def after(self, seat: Seat) -> list[Seat]:
        """The other seats, in the order that they reply to this one."""
        return [*self.seats[seat + 1 :], *self.seats[:seat]]


def even_split(cards: int, players: int) -> list[int]:
    """Hand sizes as a dealer makes them: the first seats get the extra cards."""
    return [cards // players + (seat < cards % players) for seat in range(players)]
