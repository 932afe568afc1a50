"""What came of a command, as data. Each front end puts it into its own words."""

from collections.abc import Mapping
from dataclasses import dataclass

from cluedo_cli.assistant.results.base import Json, Result
from cluedo_cli.game.actions import Action
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.log.lines import Lines


@dataclass(frozen=True, eq=False)
class Saved(Result):
    """Lines were written to the log. This is also the answer of `add`."""

    changes: Mapping[int, str | None]  # by line: its new text, or None if it was deleted

    def own_keys(self) -> Json:
        line = min(self.changes)
        return {"ok": True, "line": line, "text": self.changes[line]}


@dataclass(frozen=True)
class Undone:
    lines: Lines  # those that went


@dataclass(frozen=True)
class Redone:
    lines: Lines  # those that came back


@dataclass(frozen=True)
class RoomChosen:
    room: str | None


@dataclass(frozen=True)
class Moved:
    """In practice: I made this move, or resigned, and the bots have played on."""

    action: Action | None


@dataclass(frozen=True)
class Toggled:
    """In practice: the hint or the notepad came or went."""


@dataclass(frozen=True)
class ChangedOutside:
    """Another program wrote to the file."""


@dataclass(frozen=True)
class NotSaved:
    """The change would leave a log that can't be read, or that no deal fits."""

    error: CluedoError
    lines: Lines  # the log as it would have been
    is_typo: bool  # only the new text is to blame


@dataclass(frozen=True)
class Held:
    """The line names no player, so it waits until the refused line before it is dealt with."""


@dataclass(frozen=True)
class Dropped:
    text: str  # of a refused line


@dataclass(frozen=True)
class Trouble:
    """The command makes no sense just now, or the file is already wrong at the error's lines."""

    error: CluedoError


@dataclass(frozen=True)
class HalfTyped:
    """In a preview: the start of a suggestion in words, as in "Bob suggests Plum, ..."."""

    words: str


Outcome = (
    Saved
    | Undone
    | Redone
    | RoomChosen
    | Moved
    | Toggled
    | ChangedOutside
    | NotSaved
    | Held
    | Dropped
    | Trouble
)
