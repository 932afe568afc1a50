"""Making edits so that the log stays readable and possible, and nothing that was seen is lost.

Whatever can't stand is kept as an unsettled entry, and is settled as soon as a correction lets it.
These are pure functions of the file's bytes.
"""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from cluedo_cli.assistant.assistant import Assistant
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.live.turn_edits import pinning, replacing
from cluedo_cli.live.typed_lines import in_place_of, read_typed
from cluedo_cli.log.edits import Edit, Insert, Note, Remove, Replace, Setting, Unsettled, Verbatim
from cluedo_cli.log.edits_to_text import LineChanges, line_changes
from cluedo_cli.log.gaps import gap_left_by
from cluedo_cli.log.lines import Lines, Source
from cluedo_cli.log.reader import read_on
from cluedo_cli.log.storage.files import LogFile
from cluedo_cli.log.unsettled import unsettled_in

OpenLog = Callable[[Source], Assistant]


class Snapshot(NamedTuple):
    """The file at one moment, with its assistant if it can be read, and else with the error."""

    file: LogFile
    open_log: OpenLog
    assistant: Assistant | None = None
    unreadable: CluedoError | None = None

    @property
    def lines(self) -> Lines:
        return self.file.source.lines

    @property
    def fault(self) -> CluedoError | None:
        """Why the log can't be played as it is, if it can't."""
        return self.assistant.clash if self.assistant else self.unreadable

    def sound(self) -> Assistant:
        """The assistant. It is an error if the log can't be played as it is."""
        if fault := self.fault:
            raise fault
        assert self.assistant is not None
        return self.assistant

    def changes_for(self, edits: Sequence[Edit]) -> LineChanges:
        return line_changes(edits, self.lines, self.assistant.entered if self.assistant else None)

    def edited(self, edits: Sequence[Edit]) -> "Snapshot":
        """The file after just these edits, whatever they make of the log."""
        changes = self.changes_for(edits)
        file, assistant = self.file.changed(*changes), self.assistant
        if not assistant or changes.replaced or set(changes.inserted) != {self.file.next_line}:
            return snapshot_of(file, self.open_log)
        try:
            appended = assistant.of(read_on(assistant.log, changes.written()))
        except CluedoError as error:
            return Snapshot(file, self.open_log, unreadable=error)
        return Snapshot(file, self.open_log, appended)


def snapshot_of(file: LogFile, open_log: OpenLog) -> Snapshot:
    try:
        return Snapshot(file, open_log, open_log(file.source))
    except CluedoError as error:
        return Snapshot(file, open_log, unreadable=error)


def strictly(before: Snapshot, edits: Sequence[Edit]) -> Snapshot:
    """The file after these edits, which are refused unless it is then readable and possible."""
    (after := before.edited(edits)).sound()
    return after


def forgivingly(before: Snapshot, edits: Sequence[Edit], or_else: Sequence[Edit] = ()) -> Snapshot:
    """The file after these edits, with what clashes set aside and what no longer does settled.

    A new entry that can't stand is saved by `or_else`, or by default as it is but unsettled.
    """
    unsettled = unsettled_in(before.lines)
    is_entry = all(isinstance(edit, Insert) and not _is_header(edit) for edit in edits)
    or_else = or_else or [as_unsettled(edit) for edit in edits if is_entry]
    # An entry that names no player would change hands if a turn above it went.
    untouched = set() if is_entry else set(unsettled) - {edit.line for edit in edits}
    pins = pinning(before.assistant.entered, untouched) if before.assistant else []
    edits = [*edits, *pins]
    rewritten = [edit for edit in edits if isinstance(edit, Replace) and edit.line in unsettled]
    edits = [as_unsettled(edit) if edit in rewritten else edit for edit in edits]
    after = before.edited(edits)
    if after.fault and after.fault.kind == "limit":
        raise after.fault
    if after.fault and or_else:
        after = before.edited(or_else)
    elif after.fault and not before.fault:
        is_of_headers = any(map(_is_header, edits))
        after = _set_aside(after, () if is_of_headers else before.changes_for(edits).written())
    unsettled_in(after.lines)  # there is a limit to them
    is_appended = is_entry and all(edit.line >= before.file.next_line for edit in edits)
    if after.fault or not unsettled or is_appended:
        return after
    # One that could have been settled already is waiting for its player's word.
    freed = {entry for line, entry in unsettled.items() if not _settled(before, line, entry)}
    for edit in rewritten:
        if edit not in pins or unsettled[edit.line] in freed:
            new = unsettled_in(before.changes_for([as_unsettled(edit)]).written())
            freed |= {unsettled[edit.line], *new.values()}
    # The replies to a suggestion that is dropped are no replies to the one above it.
    match edits:
        case [Remove(line), *_] if gap_left_by(unsettled.get(line, "")).may_be_a_suggestion:
            return _settling(after, freed, first_to_change=line)
    return _settling(after, freed)


def as_unsettled(edit: Edit) -> Edit:
    if isinstance(edit, Insert | Replace) and not isinstance(edit.content, Unsettled | Note):
        return replace(edit, content=Unsettled(edit.content))
    return edit


def _is_header(edit: Edit) -> bool:
    return isinstance(edit, Insert | Replace) and isinstance(edit.content, Setting)


def _set_aside(now: Snapshot, suspects: Collection[int]) -> Snapshot:
    """Unsettle the suspect lines, or else the latest that clash, until the log is possible."""
    while now.assistant and (clash := now.assistant.clash):
        log = now.assistant.log
        played = {event.line for event in log.game.events}
        lines = log.whole(played & set(suspects) or played & set(clash.diagnosis.lines_to_drop))
        if not lines:
            break
        # A suggestion takes its replies on to its own line, since no clash shows without them.
        firsts = {event.line: event for event in reversed(log.game.events)}
        joined = [replacing(log, firsts[n], [firsts[n]]) for n in lines if n in log.continued]
        anew = [*joined, *pinning(log, (line for line in played if line >= lines[0]))]
        as_they_are = set(lines) - set(log.whole(edit.line for edit in anew))
        edits = [*anew, *(Replace(n, Verbatim(log.lines[n])) for n in as_they_are)]
        now = now.edited([as_unsettled(edit) if edit.line in lines else edit for edit in edits])
        suspects = ()
    now.sound()
    return now


def _settling(now: Snapshot, entries: Collection[str], first_to_change: int = 0) -> Snapshot:
    """Settle each of these entries that can be, from the top."""
    at = 0
    while later := [(n, e) for n, e in unsettled_in(now.lines).items() if n >= at and e in entries]:
        line, entry = later[0]
        settled = _settled(now, line, entry, min(line, first_to_change))
        now, at = settled or now, line if settled else line + 1
    return now


def _settled(now: Snapshot, line: int, entry: str, first_to_change: int = 0) -> Snapshot | None:
    """The file with this entry as a line like any other, if it can be one."""
    if now.assistant and not now.fault and line not in now.assistant.clashing:
        with suppress(CluedoError):
            edits = in_place_of(line, read_typed(now.assistant, line, entry).edits)
            return strictly(now, edits) if edits[0].line >= first_to_change else None
    return None
