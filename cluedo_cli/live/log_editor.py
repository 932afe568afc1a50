"""A log on disk. Each change is checked, and written only if the log still makes sense."""

from collections import Counter
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from cluedo_cli.assistant.assistant import Assistant
from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.live.line_changes import adding, canonical_line, warnings_on
from cluedo_cli.live.outcomes import Saved
from cluedo_cli.live.saving import Saver
from cluedo_cli.log.lines import Lines, Source
from cluedo_cli.log.reader import read_on
from cluedo_cli.log.storage.files import Changes, LogFile, locked
from cluedo_cli.log.syntax.tokens import split_comment

OpenLog = Callable[[Source], Assistant]


class Refused(Exception):
    """A change that was not made. `lines` is the log as it would have been."""

    def __init__(self, error: CluedoError, before: LogFile, changes: Changes) -> None:
        self.error, self.before, self.changes = error, before, changes
        self.lines: Lines = before.changed(changes).source.lines


class Snapshot(NamedTuple):
    """The file at one moment, and its assistant if it has a log that can be read."""

    file: LogFile
    assistant: Assistant | None


class LogEditor:
    def __init__(self, path: str, open_log: OpenLog) -> None:
        self.path, self._open = path, open_log
        self.snapshot = Snapshot(LogFile(b""), None)
        self.earlier: Assistant | None = None  # before the latest turn
        self.refused: Refused | None = None  # the latest, until a change is saved
        self._saver = Saver(path)
        self._legible: Assistant | None = None  # the latest, should the file be spoilt from outside
        self._changed: set[int] = set()  # the lines of the latest change
        self._history: list[LogFile] = []
        self._undone: list[LogFile] = []  # for `redo`, until another change is made

    @property
    def file(self) -> LogFile:
        return self.snapshot.file

    @property
    def lines(self) -> Lines:
        return self.file.source.lines

    @property
    def assistant(self) -> Assistant:
        assistant = self.snapshot.assistant or self._legible
        assert assistant is not None
        return assistant

    def resume(self) -> bool:
        """Read the file, and say whether it has a game in it."""
        with locked(self.path) as file:
            if not any(split_comment(line)[0].strip() for line in file.source.lines.values()):
                return False
            self.snapshot = self.checked(file, {})
        return True

    def refresh(self) -> bool:
        """Take in what another program has written, and say whether there was any."""
        if not self._saver.has_news(self.file):
            return False
        self._saver.gather_strays()
        with locked(self.path) as file:
            self._catch_up(file, None)
        if not self.lines:
            raise CluedoError("usage", "The file is gone, or empty. `undo` writes it again.")
        try:
            self.checked(file, {})
        except Refused as refusal:
            self.refused = refusal
            raise
        return True

    def start(self, headers: list[str]) -> Saved:
        return self.append(lambda: dict(enumerate(headers, self.file.next_line)))

    def add(self, text: str, work_out: Callable[[], Changes] | None = None) -> Saved:
        """Append a statement or its shorthand, or else the changes that `work_out` makes of it."""
        warnings: list[Remark] = []

        def changes() -> Changes:
            if assistant := self.snapshot.assistant:
                warnings.extend(warnings_on(assistant.log, self.file.next_line, text))
            return work_out() if work_out else self.adding(text)

        saved = self.append(changes)
        return replace(saved, warnings=tuple(dict.fromkeys([*saved.warnings, *warnings])))

    def adding(self, text: str, joins: bool = False) -> Changes:
        """The changes that would append this text."""
        file, assistant = self.snapshot
        as_typed = {file.next_line: text}
        if not text.strip():
            raise CluedoError("usage", "the line is empty")
        file.changed(as_typed)  # refuses more than one line
        if assistant is None:
            if self._legible:
                self.checked(file, {})
            # It may be just the header that was missing.
            whole = self.checked(file, as_typed).assistant
            return {file.next_line: canonical_line(whole.log, file.next_line)} if whole else {}
        try:
            return adding(assistant.log, file.next_line, text, joins)
        except CluedoError as error:
            raise Refused(error, file, as_typed) from None

    def append(self, work_out: Callable[[], Changes]) -> Saved:
        """Save changes that are worked out under the lock, from the file as it is by then."""
        return self._save(work_out, seen=None)

    def change(self, changes: Changes, seen: LogFile) -> Saved:
        """Save changes that were worked out from the file `seen`, unless it has changed since."""
        return self._save(lambda: changes, seen)

    def undo(self) -> None:
        """Take back the last change."""
        self._undone.append(self._go_back_to(self._before_last_change()))
        del self._history[-1:]

    def redo(self) -> None:
        """Make the change that was last undone again."""
        self._history.append(self._go_back_to(self._last_undone()))
        del self._undone[-1]

    def _go_back_to(self, other: LogFile) -> LogFile:
        """Save another version of the file, and give the one that it replaces."""
        with locked(self.path) as file:
            self._catch_up(file, seen=self.file)
            snapshot = self.checked(other, {})
            self._saver.save(file, other)
        self._move_to(snapshot)
        self.earlier = self.refused = None
        return file

    def _last_undone(self) -> LogFile:
        if not self._undone:
            raise CluedoError("usage", "There is nothing to redo.")
        return self._undone[-1]

    def lines_to_redo(self) -> Lines:
        """The lines that `redo` would bring back."""
        return _only_in(self._last_undone().source.lines, self.lines)

    def lines_to_undo(self) -> Lines:
        """The lines that `undo` would take away."""
        return _only_in(self.lines, self._before_last_change().source.lines)

    def checked(self, before: LogFile, changes: Changes) -> Snapshot:
        """The file after these changes. Raises `Refused` unless it is readable and possible."""
        after, (file, assistant) = before.changed(changes), self.snapshot
        try:
            added = {n: text for n, text in changes.items() if text and n >= before.next_line}
            if assistant and before.data == file.data and added and added == changes:
                assistant = assistant.of(read_on(assistant.log, added))
            else:
                assistant = self._open(after.source)
            if clash := assistant.check().clash:
                raise clash
        except CluedoError as error:
            raise Refused(error, before, changes) from None
        return Snapshot(after if changes else before, assistant)

    def _before_last_change(self) -> LogFile:
        file, assistant = self.snapshot
        if self._history:
            return self._history[-1]
        if assistant is None or not assistant.game.events:
            raise CluedoError("usage", "There is nothing to undo.")
        # It was made before the file was opened, so we take it to be the last turn.
        return file.changed(dict.fromkeys(assistant.log.whole([assistant.game.events[-1].line])))

    def _save(self, work_out: Callable[[], Changes], seen: LogFile | None) -> Saved:
        self._saver.gather_strays()
        with locked(self.path) as file:
            self._catch_up(file, seen)
            try:
                changes = work_out()
                snapshot = self.checked(file, changes)
            except Refused as refusal:
                self.refused = refusal
                raise
            if changes:
                self._saver.save(file, snapshot.file)
                self._history.append(file)
                self._undone = []
                self._move_to(snapshot, changes.keys())
        self.refused = None
        warnings = self.assistant.check().warnings
        return Saved(dict(sorted(changes.items())), source=self.path, warnings=warnings)

    def _catch_up(self, file: LogFile, seen: LogFile | None) -> None:
        if file.data != self.file.data:
            # Going back would lose what was added from outside. But a deleted file can come back.
            self._history, self._undone = [] if file.data else [self.file], []
            snapshot = Snapshot(file, None)
            with suppress(CluedoError):
                snapshot = Snapshot(file, self._open(file.source))
            self._move_to(snapshot)
        if seen is not None and seen.data != file.data:
            raise CluedoError("usage", "The file was changed from outside, so look again first.")

    def _move_to(self, snapshot: Snapshot, changed: Collection[int] = ()) -> None:
        self._legible = self.snapshot.assistant or self._legible
        if not changed or set(changed) != self._changed:  # a turn's replies may come one by one
            self.earlier = self._legible
        self.snapshot, self._changed = snapshot, set(changed)


def _only_in(lines: Lines, others: Lines) -> Lines:
    # Lines are told by their text, since one above may come or go.
    own = Counter(lines.values()) - Counter(others.values())
    return {n: text for n, text in sorted(lines.items() - others.items()) if text in own}
