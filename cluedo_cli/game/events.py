"""What can happen in a game. Each event remembers its log line."""

from dataclasses import dataclass, field
from typing import Literal

from cluedo_cli.game.board import Place
from cluedo_cli.game.deck import Card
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


@dataclass(frozen=True)
class Skipped:
    """A seat that wasn't asked, or wasn't heard. Unlike a pass, this proves nothing."""

    seat: Seat
    implied: bool = field(default=False, compare=False)  # by my hand, or a show out of turn


@dataclass(frozen=True)
class MayHaveShown:
    """A seat that may be the one who showed. Of those with this reply, one showed first."""

    seat: Seat
    card: Card | None = None


Reply = Passed | Showed | Skipped | MayHaveShown


@dataclass(frozen=True)
class Suggestion:
    """A player names three cards, and the others reply.

    `replies` runs clockwise from the suggester, with no gaps but for the `absent`.
    """

    line: int
    seat: Seat
    cards: tuple[Card, ...]  # a trio, less any card that was lost
    replies: tuple[Reply, ...] = ()
    absent: frozenset[Seat] = frozenset()  # they have left the table
    is_out_of_turn: bool = False  # the show came before any other seat that has no reply was asked

    @property
    def shows(self) -> list[Showed]:
        return [reply for reply in self.replies if isinstance(reply, Showed)]


@dataclass(frozen=True)
class Accusation:
    line: int
    seat: Seat
    cards: tuple[Card, ...]  # a trio, less any card that wasn't noted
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


@dataclass(frozen=True)
class Skip:
    """A turn with no suggestion."""

    line: int
    seat: Seat


@dataclass(frozen=True)
class Leaving:
    """A player leaves the table, and so gives no more replies."""

    line: int
    seat: Seat


@dataclass(frozen=True)
class Peek:
    """A player looks at one card of another holder."""

    line: int
    seat: Seat
    holder: Holder
    card: Card | None = None  # None if I don't know which was seen


@dataclass(frozen=True)
class HeldAmong:
    """Each of these cards is with one of these holders, as a clue card may tell."""

    line: int
    holders: tuple[Holder, ...]
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class EveryoneMoves:
    """A Clue card sends each player to a room of their choice, outside the turns."""

    line: int


Play = Suggestion | Accusation | Roll | Move | Skip  # what is done in a turn
Event = Play | Sighting | Leaving | Peek | HeldAmong | EveryoneMoves
