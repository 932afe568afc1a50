"""Changes to a kept log. Each is checked, and written only if the log still makes sense."""

from collections.abc import Callable
from typing import NamedTuple

from cluedo_cli.cli.inquiry import Inquiry, inquire
from cluedo_cli.cli.running import Run
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Event
from cluedo_cli.log.keeping import Changes, KeptLog, locked, save
from cluedo_cli.log.reader import Log
from cluedo_cli.log.shorthand import expand
from cluedo_cli.log.source import Lines, numbered
from cluedo_cli.log.writer import events_text, with_comment_of


class Refused(Exception):
    """A change that was not made. `lines` is the log as it would have been."""

    def __init__(self, error: CluedoError, before: KeptLog, changes: Changes, lines: Lines) -> None:
        self.error, self.before, self.changes, self.lines = error, before, changes, lines


class Change(NamedTuple):
    before: KeptLog
    after: KeptLog
    changes: Changes
    inquiry: Inquiry


def change_log(run: Run, path: str, changes_for: Callable[[KeptLog], Changes]) -> Change:
    with locked(path) as before:
        change = checked(run, before, changes_for(before))
        save(path, change.after)
    return change


def checked(run: Run, before: KeptLog, changes: Changes) -> Change:
    after = before.changed(changes)
    lines = numbered(after.text)
    try:
        inquiry, _ = inquire(
            run.read(lines), Inquiry.require_possible, bool(run.tolerate), run.seed
        )
    except CluedoError as error:
        raise Refused(error, before, changes, lines) from None
    return Change(before, after, changes, inquiry)


def adding(run: Run, kept: KeptLog, text: str, canonical: bool = False) -> Changes:
    """The changes that add a line, or what a shorthand stands for."""
    if not text.strip():
        raise CluedoError("usage", "the line is empty")
    as_typed = {kept.next_line: text}
    try:
        log = run.read(numbered(kept.text))
    except CluedoError:
        return as_typed  # it may be just the header that was missing
    if event := expand(log, text.partition("#")[0]):
        return noting(log, kept, event, text)
    return _tidied(run, log, kept, text) or as_typed if canonical else as_typed


def noting(log: Log, kept: KeptLog, event: Event, typed: str = "") -> Changes:
    """A new event gets a new line. A suggestion that has gained replies is rewritten in place."""
    table = log.game.table
    if not event.line:
        return {kept.next_line: with_comment_of(typed, events_text([event], table))}
    on_line = [earlier for earlier in log.game.events if earlier.line == event.line]
    at = max(i for i, earlier in enumerate(on_line) if type(earlier) is type(event))
    text = events_text([*on_line[:at], event, *on_line[at + 1 :]], table)
    more = log.continued.get(event.line, ())
    comments: dict[int, str | None] = {n: with_comment_of(log.lines[n], "") or None for n in more}
    text = with_comment_of(typed, with_comment_of(log.lines[event.line], text))
    return comments | {event.line: text}


def _tidied(run: Run, log: Log, kept: KeptLog, text: str) -> Changes | None:
    try:
        events = run.read({**log.lines, kept.next_line: text}).game.events
    except CluedoError:
        return None
    old, new = events[: len(log.game.events)], events[len(log.game.events) :]
    replied = [event for event, was in zip(old, log.game.events, strict=True) if event != was]
    if new and not replied:
        return {kept.next_line: with_comment_of(text, events_text(new, log.game.table))}
    return noting(log, kept, replied[0], text) if len(replied) == 1 and not new else None
