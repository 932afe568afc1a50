"""A log on disk. Each change is checked, and written only if the log still makes sense."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple

from cluedo_cli.assistant.assistant import Assistant
from cluedo_cli.assistant.editing import (
    adding,
    catching_up,
    event_of,
    in_full_at,
    inserting,
    mending,
    noting,
    place_of_missed,
    skipping,
    unheard_passes,
    without_passes,
)
from cluedo_cli.assistant.inquiry import Clash
from cluedo_cli.assistant.results.saved import Saved
from cluedo_cli.assistant.retyping import retyped_header
from cluedo_cli.assistant.saving import Saver
from cluedo_cli.game.actions import Accuse, Action
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Accusation, Event
from cluedo_cli.game.table import Seat
from cluedo_cli.game.turns import current_turn
from cluedo_cli.log.lines import Lines, Source
from cluedo_cli.log.reader import read_on
from cluedo_cli.log.storage.files import Changes, LogFile, locked
from cluedo_cli.log.syntax.tokens import split_comment

if TYPE_CHECKING:
    from cluedo_cli.assistant.results.advice import Recommendation

Open = Callable[[Source], Assistant]


class Refused(Exception):
    """A change that was not made. `lines` is the log as it would have been."""

    def __init__(self, error: CluedoError, before: LogFile, changes: Changes) -> None:
        self.error, self.before, self.changes = error, before, changes
        self.lines: Lines = before.changed(changes).source.lines


class Page(NamedTuple):
    """The file at one moment, and its assistant if it has a log that can be read."""

    file: LogFile
    assistant: Assistant | None


class Notebook:
    def __init__(self, path: str, open_log: Open) -> None:
        self.path, self._open = path, open_log
        self._saver = Saver(path)
        self._page = Page(LogFile(b""), None)
        self._legible: Assistant | None = None  # the latest, should the file be spoilt from outside
        self.earlier: Assistant | None = None  # before the latest line
        self._changed: set[int] = set()
        self._is_rehearsal = False
        self._history: list[LogFile] = []
        self._refused: Refused | None = None
        self._unheard: frozenset[Seat] = frozenset()  # see `without_passes`
        self.room: str | None = None  # where I am until my next suggestion, with no board
        self._advising = Lock()
        self._advised: tuple[tuple[Assistant, str | None], Recommendation] | None = None

    @property
    def assistant(self) -> Assistant:
        assistant = self._page.assistant or self._legible
        assert assistant is not None
        return assistant

    @property
    def lines(self) -> Lines:
        return self._page.file.source.lines

    def rehearsal(self) -> "Notebook":
        """A notebook that only says what each change would be. It checks and saves nothing."""
        twin = copy(self)
        twin._is_rehearsal = True
        return twin

    def allow_for_no_slips(self) -> None:
        """A referee makes none."""

        def sure(assistant: Assistant) -> Assistant:
            twin = assistant.of(assistant.log)
            twin.slips = 0
            return twin

        open_log = self._open
        self._open = lambda source: sure(open_log(source))
        self._page = self._page._replace(assistant=sure(self.assistant))

    def resume(self) -> bool:
        """Read the file, and say whether it has a game in it."""
        with locked(self.path) as file:
            if not any(split_comment(line)[0].strip() for line in file.source.lines.values()):
                return False
            self._page = self._checked(file, {})
        return True

    def refresh(self) -> bool:
        """Take in what another program has written, and say whether there was any."""
        if not self._saver.has_news(self._page.file):
            return False
        self._saver.gather_strays()
        with locked(self.path) as file:
            self._catch_up(file, None)
        if not self.lines:
            raise CluedoError("usage", "The file is gone, or empty. `undo` writes it again.")
        try:
            self._checked(file, {})
        except Refused as refusal:
            self._refused = refusal
            raise
        return True

    def start(self, headers: list[str]) -> Saved:
        return self._change(lambda file: dict(enumerate(headers, file.next_line)))

    def add(self, text: str, tidy: bool = False) -> Saved:
        """A statement, or its shorthand."""
        before = self._page.assistant
        saved = self._change(lambda file: self._adding(file, text, tidy))
        if before and self.waits_for_me and min(saved.changes) > before.log.source.last:
            with suppress(CluedoError):
                self._unheard = unheard_passes(before.log, text)
        return saved

    @property
    def waits_for_me(self) -> bool:
        game = self.assistant.game
        return game.me is not None and current_turn(game).replier == game.me

    def what_if(self, text: str) -> Assistant:
        file = self._page.file
        assistant = self._checked(file, self._adding(file, text, tidy=True)).assistant
        assert assistant is not None
        return assistant

    def advice(self) -> "Recommendation":
        """For the log as it stands, in the `room` if I have said which. Any thread may ask."""
        if self._is_rehearsal:  # it mustn't wait
            if self._advised is None or self._advised[0] != (self.assistant, self.room):
                raise CluedoError("usage", "The advice is on its way.")
            return self._advised[1]
        with self._advising:
            assistant, room = asked = self.assistant, self.room
            if self._advised is None or self._advised[0] != asked:
                self._advised = asked, assistant.advise(room=room)
            return self._advised[1]

    def take_advice(self) -> Saved:
        """Note that I did as advised."""
        return self.did(self.advice().advice.action)

    def did(self, action: Action) -> Saved:
        return self._note(event_of(self.assistant.game, action))

    def keep_up_with(self, events: Sequence[Event]) -> Saved:
        """Add what the log lacks of these, which a referee has told me."""
        return self._change(lambda file: catching_up(self.assistant.log, file.next_line, events))

    def accused(self, right: bool) -> Saved:
        """Note how the advised accusation ended."""
        action, me = self.advice().advice.action, self.assistant.game.me
        if not isinstance(action, Accuse) or me is None:
            raise CluedoError("usage", "No accusation is advised, so write it out in full.")
        return self._note(Accusation(0, me, action.trio, right))

    def skip(self, who: str = "") -> Saved:
        return self.add(skipping(self.assistant.game, who), tidy=True)

    def insert(self, line: int | None, text: str) -> Saved:
        """Before that line or, with None, where a turn was missed."""
        log = self.assistant.log
        number = place_of_missed(log, text) if line is None else line
        self._require_line(number)
        saved = self._change(lambda file: inserting(log, file, number, text), self._page.file)
        return replace(saved, changes={number: saved.changes[number]})

    def edit(self, line: int, text: str | None) -> Saved:
        """None deletes the line."""
        self._require_line(line)
        if text and self._page.assistant:
            log = self.assistant.log
            if line in log.setup.header_lines:
                line, text = retyped_header(log, line, text)
            else:
                text = in_full_at(log, line, text)
        return self._change(lambda _: {line: text}, seen=self._page.file)

    def _require_line(self, line: int) -> None:
        if line not in self.lines:
            raise CluedoError("usage", "Give the number of a line. `log` lists them.")

    def mend(self, number: int) -> Saved:
        """Make one repair of the latest clash, and keep the line that was refused."""
        refusal = self._refused
        if refusal is None or not isinstance(refusal.error, Clash):
            raise CluedoError("usage", "There is no clash to mend.")
        repairs = refusal.error.diagnosis.repairs
        if not 0 < number <= len(repairs) or None in refusal.changes.values():
            raise CluedoError("usage", "There is no such repair. Use `edit N LINE`.")
        repair = mending(refusal.error.diagnosis.log, repairs[number - 1].changes)
        return self._change(lambda _: {**refusal.changes, **repair}, seen=refusal.before)

    def undo(self) -> Lines:
        """Take back the last change, and give the lines that went."""
        lines, earlier = self.lines, self._undone()
        if not self._is_rehearsal:
            with locked(self.path) as file:
                self._catch_up(file, seen=self._page.file)
                page = self._checked(earlier, {})
                self._saver.save(file, earlier)
            del self._history[-1:]
            self._turn_to(page)
            self.earlier = None
        # Lines are told by their text, since one above may come or go.
        gone = Counter(lines.values()) - Counter(earlier.source.lines.values())
        changed = sorted(lines.items() - earlier.source.lines.items())
        return {n: text for n, text in changed if text in gone}

    def _undone(self) -> LogFile:
        file, assistant = self._page
        if self._history:
            return self._history[-1]
        if assistant is None or not assistant.game.events:
            raise CluedoError("usage", "There is nothing to undo.")
        # It is from an earlier sitting.
        return file.changed(dict.fromkeys(assistant.log.whole([assistant.game.events[-1].line])))

    def _note(self, event: Event) -> Saved:
        log = self.assistant.log
        changes = noting(log, self._page.file.next_line, event)
        return self._change(lambda _: without_passes(log, changes, self._unheard), self._page.file)

    def _adding(self, file: LogFile, text: str, tidy: bool) -> Changes:
        as_typed = {file.next_line: text}
        if not text.strip():
            raise CluedoError("usage", "the line is empty")
        file.changed(as_typed)  # refuses more than one line
        if self._page.assistant is None:
            if self._legible:
                self._checked(file, {})
            return as_typed  # it may be just the header that was missing
        try:
            log = self.assistant.log
            return without_passes(log, adding(log, file.next_line, text, tidy), self._unheard)
        except CluedoError as error:
            raise Refused(error, file, as_typed) from None

    def _change(
        self, changes_for: Callable[[LogFile], Changes], seen: LogFile | None = None
    ) -> Saved:
        """`seen` is the file that the change was worked out from, if it was in advance."""
        if self._is_rehearsal:
            return Saved(dict(sorted(changes_for(self._page.file).items())))
        self._saver.gather_strays()
        with locked(self.path) as file:
            self._catch_up(file, seen)
            try:
                page = self._checked(file, changes := changes_for(file))
            except Refused as refusal:
                self._refused = refusal
                raise
            if changes:
                self._saver.save(file, page.file)
                self._history.append(file)
                self._turn_to(page, changes.keys())
        self._refused = None
        last = current_turn(self.assistant.game).last
        if last and last.seat == self.assistant.game.me and last.line in changes:
            self.room = None
        warnings = self.assistant.check().warnings
        return Saved(dict(sorted(changes.items())), source=self.path, warnings=warnings)

    def _catch_up(self, file: LogFile, seen: LogFile | None) -> None:
        if file.data != self._page.file.data:
            # Going back would lose what was added from outside. But a deleted file can come back.
            self._history = [] if file.data else [self._page.file]
            page = Page(file, None)
            with suppress(CluedoError):
                page = Page(file, self._open(file.source))
            self._turn_to(page)
        if seen is not None and seen.data != file.data:
            raise CluedoError("usage", "The file was changed from outside, so look again first.")

    def _turn_to(self, page: Page, changed: Collection[int] = ()) -> None:
        self._legible = self._page.assistant or self._legible
        if not changed or set(changed) != self._changed:  # a turn's replies may come one by one
            self.earlier = self._legible
        self._page, self._unheard, self._changed = page, frozenset(), set(changed)

    def _checked(self, before: LogFile, changes: Changes) -> Page:
        after, (file, assistant) = before.changed(changes), self._page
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
        return Page(after if changes else before, assistant)
