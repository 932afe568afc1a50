"""A change to a log as data. `edits_to_text` makes its text, once, on saving."""

from dataclasses import dataclass
from typing import Any

from cluedo_cli.game.events import Event, Suggestion
from cluedo_cli.game.table import Table


@dataclass(frozen=True)
class Events:
    """What happened. `replies` is the suggestion above, with just those that this line adds."""

    table: Table
    events: tuple[Event, ...]
    replies: Suggestion | None = None


@dataclass(frozen=True)
class Setting:
    """A header."""

    key: str
    value: Any  # as in an export


@dataclass(frozen=True)
class Note:
    """A comment on a line of its own."""

    text: str


@dataclass(frozen=True)
class Verbatim:
    """A line to keep just as it was typed, since we can't make data of it."""

    text: str


@dataclass(frozen=True)
class Unsettled:
    """An entry that is kept in the log, but is no fact."""

    content: "Content"


Content = Events | Setting | Note | Verbatim | Unsettled  # what one line says


@dataclass(frozen=True)
class Insert:
    """A new line before this one. Past the last, it is appended."""

    line: int
    content: Content
    comment: str | None = None


@dataclass(frozen=True)
class Replace:
    """New content for a line, which keeps its comment.

    A suggestion that comes with replies takes the place of any that were on the lines below.
    """

    line: int
    content: Content
    comment: str | None = None  # one more


@dataclass(frozen=True)
class Remove:
    """A line goes, with any lines of its replies."""

    line: int


Edit = Insert | Replace | Remove
