"""What can happen in a game. Each event remembers its log line."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from cluedo_cli.game.board import Place
from cluedo_cli.game.deck import Card, Trio
from cluedo_cli.game.table import Holder, Seat

Verb = Literal["has", "lacks", "has one of", "reveals"]


class Reply(NamedTuple):
    seat: Seat
    showed: bool
    card: Card | None = None  # None for a pass, and for a card that I didn't see


@dataclass(frozen=True)
class Suggestion:
    """`replies` runs clockwise from the suggester with no gaps, implied passes included."""

    line: int
    seat: Seat
    trio: Trio
    replies: tuple[Reply, ...] = ()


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
