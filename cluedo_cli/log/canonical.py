"""One line of a log in canonical form, which is what `add`, `insert` and `edit` save."""

from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from cluedo_cli.game.events import Event, Suggestion
from cluedo_cli.game.game import Game
from cluedo_cli.game.table import Table
from cluedo_cli.game.turns import current_turn
from cluedo_cli.log.reader import Log
from cluedo_cli.log.records import events_text, record_text, typed_text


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


def canonical_text(table: Table, earlier: Game, added: Added, brief: bool = False) -> str:
    """A line that adds this to the log. A `brief` one leaves out the passes that nobody noted."""
    write = typed_text if brief else events_text
    clauses = []
    if isinstance(added.replied, Suggestion):
        last = current_turn(earlier).last
        old = last.replies if isinstance(last, Suggestion) else ()
        new = tuple(reply for reply in added.replied.replies if reply not in old)
        # No name has a semicolon, so the first one ends the cards.
        clauses.append(write([replace(added.replied, replies=new)], table).partition("; ")[2])
    if added.events:
        clauses.append(write(added.events, table))
    return "; ".join(clauses)


def header_text(log: Log, number: int, key: str = "") -> str:
    """The header on this line, or with this key, in canonical form, or else ""."""
    for own_key, (line, value) in log.setup.headers.items():
        if own_key == key or (not key and line == number):
            return record_text({"header": own_key, "value": value})
    return ""
