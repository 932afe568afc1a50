"""What a change to the log is called, as in "Undo Bob's turn"."""

from collections.abc import Sequence

from cluedo_cli.game.events import Event, Play
from cluedo_cli.game.game import Game
from cluedo_cli.log.edits import Edit, Events, Insert, Remove
from cluedo_cli.log.reader import Log
from cluedo_cli.wording.message import Message

_MY_TURN = Message("your turn")
_A_TURN = Message("{player}'s turn")
_AN_ENTRY = Message("the last entry")
_A_CHANGE = Message("the change to {line:place}")
_A_DELETION = Message("the deletion")
_THE_SETUP = Message("the set-up's change")


def change_named(edits: Sequence[Edit], before: Log | None) -> Message:
    match edits:
        case [Insert(content=Events(events=events)), *_] if before:
            return _entry_named(before.game, events)
        case [Insert()]:
            return _AN_ENTRY
        case [Remove()]:
            return _A_DELETION
        case [first, *_] if not isinstance(first, Insert):
            if before is None or first.line not in before.setup.header_lines:
                return _A_CHANGE(line=first.line)
    return _THE_SETUP


def last_line_named(game: Game | None, line: int) -> Message:
    if game is None:
        return _AN_ENTRY
    return _entry_named(game, [event for event in game.events if event.line == line])


def _entry_named(game: Game, events: Sequence[Event]) -> Message:
    play = next((event for event in events if isinstance(event, Play)), None)
    if play is None:
        return _AN_ENTRY
    return _MY_TURN if play.seat == game.me else _A_TURN(player=game.table.players[play.seat])
