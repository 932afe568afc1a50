"""Everything that a player can tell a live game. Typing and tapping make the same commands."""

from collections.abc import Mapping
from dataclasses import dataclass

from cluedo_cli.game.actions import Action
from cluedo_cli.game.board import Place
from cluedo_cli.game.deck import Card
from cluedo_cli.game.events import Event


@dataclass(frozen=True)
class AddLine:
    """A line of text: a statement, its shorthand, or a comment."""

    text: str


@dataclass(frozen=True)
class AddEvent:
    """Something that happened, on line 0, or else the waiting suggestion with more replies."""

    event: Event


@dataclass(frozen=True)
class Act:
    """A move of my own: suggest, show, pass, walk, accuse or wait."""

    action: Action


@dataclass(frozen=True)
class TakeAdvice:
    """I make the advised move."""


@dataclass(frozen=True)
class EndAccusation:
    """I made the advised accusation, and this is how it ended."""

    right: bool


@dataclass(frozen=True)
class SkipTurn:
    """A turn, or the awaited reply, went by unnoted."""

    who: str = ""


@dataclass(frozen=True)
class ChooseRoom:
    """I am in this room until my next suggestion, in a game with no board."""

    room: Card | None


@dataclass(frozen=True)
class Amend:
    line: int
    text: str


@dataclass(frozen=True)
class AmendEvents:
    """Put these events in place of those on a line."""

    line: int
    events: tuple[Event, ...]


@dataclass(frozen=True)
class AmendSetup:
    """Correct the headers in mid-game. `names` has a name for each seat as the seats are now."""

    values: Mapping[str, object]  # as in an export, or None to leave that header out
    names: tuple[str, ...]


@dataclass(frozen=True)
class AcceptOffer:
    """Save one of our guesses, counted from 1, in place of the refused line that is in sight."""

    number: int = 1


@dataclass(frozen=True)
class DropLine:
    """The refused line that is in sight was nothing."""


@dataclass(frozen=True)
class InsertLine:
    """A missed turn goes before this line or, with None, where the log has a gap for it."""

    line: int | None
    text: str


@dataclass(frozen=True)
class Delete:
    line: int


@dataclass(frozen=True)
class Mend:
    """Make one repair of the latest clash, counted from 1, and keep the line that was refused."""

    number: int


@dataclass(frozen=True)
class Undo:
    pass


@dataclass(frozen=True)
class Redo:
    pass


@dataclass(frozen=True)
class HeadFor:
    """In practice, walk into this room or on to this square, or else as near as the roll goes."""

    place: Place


@dataclass(frozen=True)
class Hint:
    """In practice, show the advice until my next move."""


@dataclass(frozen=True)
class Cover:
    """In practice, hide the notepad, or show it again."""


@dataclass(frozen=True)
class Resign:
    pass


Command = (
    AddLine
    | AddEvent
    | Act
    | TakeAdvice
    | EndAccusation
    | SkipTurn
    | ChooseRoom
    | Amend
    | AmendEvents
    | AmendSetup
    | AcceptOffer
    | DropLine
    | InsertLine
    | Delete
    | Mend
    | Undo
    | Redo
    | HeadFor
    | Hint
    | Cover
    | Resign
)
