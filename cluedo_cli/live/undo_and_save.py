"""A log on disk: saving edits under its lock, undo and redo, and what other programs write."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from cluedo_cli.assistant.assistant import Assistant
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.turns import Turn, current_turn
from cluedo_cli.live.outcomes import Redone, Saved, Undone
from cluedo_cli.live.settling import OpenLog, Snapshot, forgivingly, snapshot_of, strictly
from cluedo_cli.live.typed_lines import TypedLine, as_edit, read_typed
from cluedo_cli.log.edits import Edit, Insert, Note, Remove, Verbatim
from cluedo_cli.log.lines import Lines
from cluedo_cli.log.storage.files import LogFile
from cluedo_cli.log.storage.saving import locked, read_file, save
from cluedo_cli.log.syntax.tokens import split_comment
from cluedo_cli.log.unsettled import entry_in, unsettled_in
from cluedo_cli.wording.changes import change_named, last_line_named
from cluedo_cli.wording.errors import playing, saving
from cluedo_cli.wording.message import Message

_RETRIES = 2  # of a new line, while an editor saves the file under us


class Step(NamedTuple):
    """A change that can be undone or made again: what to call it, and the file on its far side."""

    name: Message
    file: LogFile
    turn: Turn | None  # whose it is on the far side


class LogEditor:
    def __init__(self, path: str, open_log: OpenLog) -> None:
        self.path = path
        self.snapshot = Snapshot(LogFile(b""), open_log)
        self.earlier: Assistant | None = None  # before the latest turn
        self._sound: Assistant | None = None  # the latest, should the file be spoilt from outside
        self._changed: set[int] = set()  # the lines of the latest change
        self._done: list[Step] = []
        self._undone: list[Step] = []  # for `redo`, until another change is made

    @property
    def file(self) -> LogFile:
        return self.snapshot.file

    @property
    def lines(self) -> Lines:
        return self.snapshot.lines

    @property
    def assistant(self) -> Assistant:
        """That of the file or, while the file can't be read, of its last sound state."""
        assistant = self.snapshot.assistant or self._sound
        assert assistant is not None
        return assistant

    def resume(self) -> bool:
        """Read the file, and say whether it has a game in it. It must be sound if it has."""
        self.refresh()
        if not any(split_comment(line)[0].strip() for line in self.lines.values()):
            return False
        self.snapshot.sound()
        return True

    def refresh(self) -> bool:
        """Take in what another program has written, and say whether there was any."""
        return self._catch_up(read_file(self.path))

    def start(self, lines: Sequence[str]) -> None:
        """Write the first lines of a game."""
        self.append(
            lambda now: strictly(now, [Insert(now.file.next_line, Verbatim(t)) for t in lines])
        )
        self._done = []

    def add(self, text: str) -> Saved:
        """Append a statement or its shorthand, unless the log would then be unsound."""
        typed = TypedLine([], [])

        def with_line(now: Snapshot) -> Snapshot:
            nonlocal typed
            as_typed = checked_line(now.file, text)
            if now.assistant:
                typed = read_typed(now.assistant, as_typed.line, text, joins=False)
                return strictly(now, typed.edits)
            whole = strictly(now, [as_typed]).sound()  # it may be the header that was missing
            return strictly(now, [as_edit(whole.log, whole.log, as_typed.line)])

        saved = self.append(with_line)
        return replace(saved, warnings=tuple(dict.fromkeys([*saved.warnings, *typed.warnings])))

    def keep(self, note: Note) -> None:
        """Add a comment that no undo takes away."""
        self.append(lambda now: now.edited([Insert(now.file.next_line, note)]))
        self._done = []

    def append(self, change: Callable[[Snapshot], Snapshot]) -> Saved:
        """Save a new entry. It is worked out under the lock, from the file as it is by then."""
        for _ in range(_RETRIES):
            try:
                return self._save(change)
            except CluedoError as error:
                if not error.is_a(saving.CHANGED_OUTSIDE):
                    raise
        return self._save(change)

    def change(
        self, edits: Sequence[Edit], by: Callable[[Snapshot], Snapshot] | None = None
    ) -> Saved:
        """Save edits that were worked out from the file as we last saw it, `by` some other rule."""
        known = self.snapshot.assistant
        name = change_named(edits, known.entered if known else None)
        return self._save(by or (lambda now: forgivingly(now, edits)), name)

    @property
    def to_undo(self) -> Step | None:
        """The last change. If it was made before the file was opened, the last entry stands in."""
        if self._done or not self.snapshot.assistant:
            return self._done[-1] if self._done else None
        log = self.snapshot.assistant.entered
        lines = [*unsettled_in(self.lines), *(event.line for event in log.game.events[-1:])]
        if not (last := max(lines, default=0)):
            return None
        file = self.file.changed(*self.snapshot.changes_for([Remove(last)]))
        return Step(last_line_named(log.game, last), file, current_turn(log.game.without([last])))

    @property
    def to_redo(self) -> Step | None:
        return self._undone[-1] if self._undone else None

    def undo(self, is_trial: bool = False) -> Undone:
        if (step := self.to_undo) is None:
            raise CluedoError("usage", playing.NOTHING_TO_UNDO)
        undone = Undone(step.name, _only_in(self.lines, step.file.source.lines))
        if not is_trial:
            self._undone.append(self._cross(step))
            del self._done[-1:]
        return undone

    def redo(self, is_trial: bool = False) -> Redone:
        if (step := self.to_redo) is None:
            raise CluedoError("usage", playing.NOTHING_TO_REDO)
        redone = Redone(step.name, _only_in(step.file.source.lines, self.lines))
        if not is_trial:
            self._done.append(self._cross(step))
            del self._undone[-1]
        return redone

    def _cross(self, step: Step) -> Step:
        """Save the file on the far side of a step, and give the step that leads back."""
        back = self._step_back(step.name)
        with locked(self.path) as data:
            if self._catch_up(data):
                raise CluedoError("usage", saving.CHANGED_OUTSIDE)
            save(self.path, data, step.file.data)
        self._move_to(snapshot_of(step.file, self.snapshot.open_log))
        self.earlier = None
        return back

    def _save(self, change: Callable[[Snapshot], Snapshot], name: Message | None = None) -> Saved:
        """A change with a `name` was worked out beforehand, so the file must be as it was then."""
        with locked(self.path) as data:
            if self._catch_up(data) and name:
                raise CluedoError("usage", saving.CHANGED_OUTSIDE)
            before, after = self.snapshot, change(self.snapshot)
            if after.file.data == data:
                return Saved({}, source=self.path)
            save(self.path, data, after.file.data)
        new = _only_in(after.lines, before.lines)
        game = after.assistant.entered.game if after.assistant else None
        self._done.append(self._step_back(name or last_line_named(game, max(new, default=0))))
        self._undone = []
        self._move_to(after, set(new))
        kept = unsettled_in(new)
        return Saved(
            {line: text for line, text in new.items() if line not in kept},
            kept,
            {n: entry_in(text) or text for n, text in _only_in(before.lines, after.lines).items()},
            source=self.path,
            warnings=after.assistant.warnings if after.assistant else (),
        )

    def _step_back(self, name: Message) -> Step:
        assistant = self.snapshot.assistant
        return Step(name, self.file, current_turn(assistant.entered.game) if assistant else None)

    def _catch_up(self, data: bytes) -> bool:
        if data == self.file.data:
            return False
        # Going back would lose what was added from outside. But a deleted file can come back.
        snapshot = snapshot_of(LogFile(data), self.snapshot.open_log)
        self._done = [] if data else [self._step_back(playing.THE_FILE_GOING)]
        self._undone = []
        self._move_to(snapshot)
        return True

    def _move_to(self, snapshot: Snapshot, changed: set[int] | None = None) -> None:
        was, now = self._sound, snapshot.assistant
        is_a_comment = changed and was and now and now.entered.game == was.entered.game
        # The news stays that of the latest turn, whose replies may come one by one.
        if not is_a_comment and (not changed or changed != self._changed):
            self.earlier = self._sound
        self.snapshot, self._changed = snapshot, changed or set()
        if snapshot.assistant and not snapshot.fault:
            self._sound = snapshot.assistant


def checked_line(file: LogFile, text: str) -> Insert:
    """The text as it is, at the end of the file. It must be one line, and not an empty one."""
    if not text.strip():
        raise CluedoError("usage", playing.EMPTY_LINE)
    file.changed({}, {file.next_line: [text]})
    return Insert(file.next_line, Verbatim(text))


def _only_in(lines: Lines, others: Lines) -> Lines:
    # Lines are told by their text, since one above may come or go.
    own = Counter(lines.values()) - Counter(others.values())
    return {n: text for n, text in sorted(lines.items() - others.items()) if text in own}
