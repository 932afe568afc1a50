"""What came of a command, as data. Each front end puts it into its own words."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from cluedo_cli.assistant.results.base import Json, Result
from cluedo_cli.game.actions import Action
from cluedo_cli.game.deck import Card
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.table import Seat
from cluedo_cli.log.lines import Lines
from cluedo_cli.wording.message import Message

if TYPE_CHECKING:  # `add` has no use for the proofs that this would import
    from cluedo_cli.assistant.own_notes import Nudge


@dataclass(frozen=True, eq=False)
class Saved(Result):
    """The log was changed. This is also the answer of `add`."""

    written: Lines  # the lines that are new, and count
    unsettled: Lines = field(default_factory=dict)  # the entries that were kept, and don't
    removed: Lines = field(default_factory=dict)  # the old lines that went or were replaced

    def own_keys(self) -> Json:
        line = min(self.written)
        return {"ok": True, "line": line, "text": self.written[line]}


@dataclass(frozen=True)
class Undone:
    change: Message
    lines: Lines  # those that went


@dataclass(frozen=True)
class Redone:
    change: Message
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
    """The hint, the notepad or the odds going by the play came or went."""


@dataclass(frozen=True)
class Nudged:
    nudge: "Nudge"


@dataclass(frozen=True)
class ChangedOutside:
    """Another program wrote to the file."""


@dataclass(frozen=True)
class Trouble:
    """The command makes no sense just now, or couldn't be saved. Nothing has changed."""

    error: CluedoError


@dataclass(frozen=True)
class Spoilt:
    """Another program has left the file unreadable or impossible, at the error's lines."""

    error: CluedoError


@dataclass(frozen=True)
class HalfTyped:
    """In a preview: the start of a suggestion."""

    seat: Seat
    cards: tuple[Card, ...]


Success = Saved | Undone | Redone | RoomChosen | Moved | Toggled | Nudged
Outcome = Success | ChangedOutside | Trouble | Spoilt
