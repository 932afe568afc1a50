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
    """The deck, the players, and how many cards each holder has.

    Holders are numbered: the seats, the envelope, then the pile and the table if they are in use.
    """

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
        """The fewest cards that each holder may have, which is exact unless it is `unsure`."""
        return (*self.hand_sizes, *self._off_seat.values())

    @cached_property
    def largest(self) -> tuple[int, ...]:
        """The most cards that each holder may have."""
        sizes = enumerate(self.sizes)
        return tuple(size + 1 if holder in self.unsure else size for holder, size in sizes)

    @cached_property
    def extra(self) -> int:
        """How many of the `unsure` seats do have one card more."""
        return len(self.deck.cards) - sum(self.sizes)

    def split_among(self, seats: Collection[Seat]) -> "Table":
        """The table with these seats' cards split evenly, not knowing who got the odd ones."""
        seats = {*seats, *self.unsure}
        each, odd = divmod(sum(self.hand_sizes[seat] for seat in seats) + self.extra, len(seats))
        sizes = tuple(each if seat in seats else n for seat, n in enumerate(self.hand_sizes))
        return replace(self, hand_sizes=sizes, unsure=tuple(sorted(seats)) if odd else ())

    @cached_property
    def _off_seat(self) -> dict[str, int]:
        sizes = {"envelope": 3, "pile": self.face_down, "table": len(self.face_up)}
        return {name: size for name, size in sizes.items() if size}

    def place_name(self, place: Card | str) -> str:
        """The name of a room, or of a corridor square."""
        return place if isinstance(place, str) else self.deck.names[place]

    def after(self, seat: Seat) -> list[Seat]:
        """The other seats, in the order that they reply to this one."""
        return [*self.seats[seat + 1 :], *self.seats[:seat]]


def even_split(cards: int, players: int) -> list[int]:
    """Hand sizes as a dealer makes them: the first seats get the extra cards."""
    if players == 0:
        return []
    each, odd = divmod(cards, players)
    return [each + 1 if seat < odd else each for seat in range(players)]
