"""One line of a log in canonical form, which is what `add`, `insert` and `edit` save."""

from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from cluedo_cli.game.events import Event, Suggestion
from cluedo_cli.game.game import Game
from cluedo_cli.game.table import Table
from cluedo_cli.game.turns import current_turn
from cluedo_cli.log.edits import Content, Events, Note, Setting
from cluedo_cli.log.reader import Log
from cluedo_cli.log.records import events_text, record_text, replies_text, typed_text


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
    replied, events = added_by(later, number)
    last = current_turn(earlier).last
    if isinstance(replied, Suggestion) and isinstance(last, Suggestion):
        new = tuple(reply for reply in replied.replies if reply not in last.replies)
        return Events(later.game.table, events, replace(replied, replies=new))
    if events:
        return Events(later.game.table, events)
    return Note((later.comment_on(number) or "").strip())


def canonical_text(table: Table, earlier: Game, added: Added, brief: bool = False) -> str:
    """A line that adds this to the log. A `brief` one leaves out the passes that nobody noted."""
    write = typed_text if brief else events_text
    clauses = []
    if isinstance(added.replied, Suggestion):
        last = current_turn(earlier).last
        old = last.replies if isinstance(last, Suggestion) else ()
        new = tuple(reply for reply in added.replied.replies if reply not in old)
        clauses.append(replies_text(replace(added.replied, replies=new), table, brief))
    if added.events:
        clauses.append(write(added.events, table))
    return "; ".join(clauses)


def header_text(log: Log, number: int, key: str = "") -> str:
    """The header on this line, or with this key, in canonical form, or else ""."""
    for own_key, (line, value) in log.setup.headers.items():
        if own_key == key or (not key and line == number):
            return record_text({"header": own_key, "value": value})
    return ""
