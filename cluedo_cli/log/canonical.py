"""What one line of a log says, as the data that `add`, `insert` and `edit` save."""

from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from cluedo_cli.game.events import Event, Suggestion
from cluedo_cli.game.game import Game
from cluedo_cli.game.table import Table
from cluedo_cli.game.turns import current_turn
from cluedo_cli.log.edits import Content, Events, Note, Setting
from cluedo_cli.log.reader import Log
from cluedo_cli.log.records import record_text


class Added(NamedTuple):
    """What one line adds to a game."""

    replied: Event | None  # the suggestion of an earlier line, with this line's replies
    events: tuple[Event, ...]

    @property
    def all(self) -> tuple[Event, ...]:
        return (self.replied, *self.events) if self.replied else self.events


def added_by(log: Log, number: int) -> Added:
    """What line `number` adds to the lines above it. It must be the last line with a turn."""
    events = tuple(takewhile(lambda event: event.line == number, reversed(log.game.events)))
    earlier = (e for e in reversed(log.game.events) if e.line != number)
    asking = next((event for event in earlier if isinstance(event, Suggestion)), None)
    is_replied = asking is not None and number in log.continued.get(asking.line, ())
    return Added(asking if is_replied else None, events[::-1])


def content_of(earlier: Game, later: Log, number: int) -> Content:
    """What line `number` says, as data. It is the last line of `later`, and not in `earlier`."""
    for key, (line, value) in later.setup.headers.items():
        if line == number:
            return Setting(key, value)
    if (added := added_by(later, number)).all:
        return events_added(later.game.table, earlier, added)
    return Note((later.comment_on(number) or "").strip())


def events_added(table: Table, earlier: Game, added: Added) -> Events:
    """The content of a line that adds this, without the replies that the lines above it have."""
    replied, last = added.replied, current_turn(earlier).last
    if not isinstance(replied, Suggestion):
        return Events(table, added.events)
    old = last.replies if isinstance(last, Suggestion) else ()
    new = tuple(reply for reply in replied.replies if reply not in old)
    return Events(table, added.events, replace(replied, replies=new))


def players_text(log: Log) -> str:
    """The `players:` line in canonical form, even if it was inferred."""
    return record_text({"header": "players", "value": log.setup.value("players")})
