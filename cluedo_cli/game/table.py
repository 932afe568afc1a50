"""Who sits where, and how many cards each holder has."""

from dataclasses import dataclass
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
