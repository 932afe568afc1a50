"""What can happen in a game. Each event remembers its log line."""

from dataclasses import dataclass, field
from typing import Literal

from cluedo_cli.game.board import Place
from cluedo_cli.game.deck import Card, Trio
from cluedo_cli.game.table import Holder, Seat

Verb = Literal["has", "lacks", "has one of", "reveals"]


@dataclass(frozen=True)
class Passed:
    seat: Seat
    implied: bool = field(default=False, compare=False)  # by a later seat's reply


@dataclass(frozen=True)
class Showed:
    seat: Seat
    card: Card | None = None  # None if I didn't see it


Reply = Passed | Showed


@dataclass(frozen=True)
class Suggestion:
    """`replies` runs clockwise from the suggester with no gaps."""

    line: int
    seat: Seat
    trio: Trio
    replies: tuple[Reply, ...] = ()

    @property
    def shows(self) -> list[Showed]:
        return [reply for reply in self.replies if isinstance(reply, Showed)]


@dataclass(frozen=True)
class Accusation:
    line: int
    seat: Seat
    trio: Trio
    right: bool


@dataclass(frozen=True)
class Sighting:
    """A fact learnt outside the turns."""

    line: int
    holder: Holder
    verb: Verb
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Roll:
    line: int
    seat: Seat
    total: int


@dataclass(frozen=True)
class Move:
    line: int
    seat: Seat
    to: Place | None  # None for the secret passage


Play = Suggestion | Accusation | Roll | Move
Event = Play | Sighting
