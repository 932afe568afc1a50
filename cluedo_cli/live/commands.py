"""Everything that a player can tell a live game. Typing and tapping make the same commands."""

from collections.abc import Sequence
from dataclasses import dataclass

from cluedo_cli.game.actions import Action
from cluedo_cli.game.board import Place
from cluedo_cli.game.deck import Card
from cluedo_cli.log.edits import Edit
from cluedo_cli.log.marks import Mark


@dataclass(frozen=True)
class Enter:
    """A new line as it was typed: a statement, its shorthand, or a comment."""

    text: str


@dataclass(frozen=True)
class Change:
    """Make these edits, as one step that can be undone."""

    edits: Sequence[Edit]


@dataclass(frozen=True)
class Act:
    """A move of my own: suggest, show, pass, walk, accuse or wait."""

    action: Action


@dataclass(frozen=True)
class TakeAdvice:
    """I make the advised move. For an accusation, `right` says how it ended."""

    right: bool | None = None


@dataclass(frozen=True)
class ChooseRoom:
    """I am in this room until my next suggestion, in a game with no board."""

    room: Card | None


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
class SwitchOdds:
    """Show the odds going by the play on the notepad, or the exact ones again."""


@dataclass(frozen=True)
class Resign:
    pass


@dataclass(frozen=True)
class MakeMarks:
    """In fair play, make or rub out marks of my own."""

    marks: Sequence[Mark]


@dataclass(frozen=True)
class AskNudge:
    """In fair play, tell me one step more of the easiest thing that I haven't marked."""


@dataclass(frozen=True)
class SetHelp:
    is_fair_play: bool


NotepadCommand = SwitchOdds | MakeMarks | AskNudge | SetHelp  # alike in every kind of game
PracticeCommand = HeadFor | Hint | Cover | Resign
TableCommand = Enter | Change | Act | TakeAdvice | ChooseRoom | Undo | Redo
Command = TableCommand | PracticeCommand | NotepadCommand
