"""A log on disk. Each change is checked, and written only if the log still makes sense."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from cluedo_cli.assistant.assistant import Assistant
from cluedo_cli.assistant.editing import adding, noting
from cluedo_cli.assistant.inquiry import Clash
from cluedo_cli.assistant.results.saved import Saved
from cluedo_cli.game.actions import Accuse, Pass, RollDice, Show, Suggest, TakePassage, Walk
from cluedo_cli.game.board import NOWHERE
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Accusation, Event, Move, Passed, Showed, Suggestion
from cluedo_cli.game.turns import current_turn
from cluedo_cli.log.lines import Lines, Source
from cluedo_cli.log.reader import read_on
from cluedo_cli.log.storage.files import Changes, LogFile, locked, save
from cluedo_cli.log.syntax.pieces import split_comment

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
        self._page = Page(LogFile(b""), None)
        self._history: list[LogFile] = []
        self._refused: Refused | None = None

    @property
    def assistant(self) -> Assistant:
        assert self._page.assistant is not None
        return self._page.assistant

    def resume(self) -> bool:
        """Read the file, and say whether it has a game in it."""
        with locked(self.path) as file:
            if not any(split_comment(line)[0].strip() for line in file.source.lines.values()):
                return False
            self._page = self._checked(file, {})
        return True

    def start(self, headers: list[str]) -> Saved:
        return self._change(lambda file: dict(enumerate(headers, file.next_line)))

    def add(self, text: str, tidy: bool = False) -> Saved:
        """A statement, or its shorthand."""
        return self._change(lambda file: self._adding(file, text, tidy))

    def what_if(self, text: str) -> Assistant:
        file = self._page.file
        assistant = self._checked(file, self._adding(file, text, tidy=True)).assistant
        assert assistant is not None
        return assistant

    def take_advice(self) -> Saved:
        """Note that I did as advised."""
        game = self.assistant.game
        match self.assistant.advise().advice.action, game.me, current_turn(game).last:
            case Suggest(trio), int(me), _:
                return self._note(Suggestion(0, me, trio))
            case Walk(path), int(me), _:
                return self._note(Move(0, me, path[-1] if path else NOWHERE))
            case TakePassage(), int(me), _:
                return self._note(Move(0, me, None))
            case Show(card), int(me), Suggestion() as last:
                return self._note(replace(last, replies=(*last.replies, Showed(me, card))))
            case Pass(), int(me), Suggestion() as last:
                return self._note(replace(last, replies=(*last.replies, Passed(me))))
            case RollDice(), _, _:
                raise CluedoError("usage", "Type the number that you rolled.")
            case Accuse(), _, _:
                raise CluedoError("usage", "Type `wrong` or `right`.")
        raise CluedoError("usage", "No move is advised just now.")

    def accused(self, right: bool) -> Saved:
        """Note how the advised accusation ended."""
        action, me = self.assistant.advise().advice.action, self.assistant.game.me
        if not isinstance(action, Accuse) or me is None:
            raise CluedoError("usage", "No accusation is advised, so write it out in full.")
        return self._note(Accusation(0, me, action.trio, right))

    def edit(self, line: int, text: str | None) -> Saved:
        """None deletes the line."""
        if line not in self.assistant.log.lines:
            raise CluedoError("usage", "Give the number of a line. `log` lists them.")
        return self._change(lambda _: {line: text}, seen=self._page.file)

    def mend(self, number: int) -> Saved:
        """Make one repair of the latest clash, and keep the line that was refused."""
        refusal = self._refused
        if refusal is None or not isinstance(refusal.error, Clash):
            raise CluedoError("usage", "There is no clash to mend.")
        repairs = refusal.error.diagnosis.repairs
        if not 0 < number <= len(repairs) or None in refusal.changes.values():
            raise CluedoError("usage", "There is no such repair. Use `edit N LINE`.")
        changes = {**refusal.changes, **repairs[number - 1].changes}
        return self._change(lambda _: changes, seen=refusal.before)

    def undo(self) -> Lines:
        """Take back the last change, and give the lines that went."""
        with locked(self.path) as file:
            self._catch_up(file, seen=self._page.file)
            log = self.assistant.log
            if self._history:
                earlier = self._history[-1]
            elif log.game.events:  # from an earlier sitting
                earlier = file.changed(dict.fromkeys(log.whole([log.game.events[-1].line])))
            else:
                raise CluedoError("usage", "There is nothing to undo.")
            page = self._checked(earlier, {})
            save(self.path, earlier)
        del self._history[-1:]
        self._page = page
        return dict(sorted(file.source.lines.items() - earlier.source.lines.items()))

    def _note(self, event: Event) -> Saved:
        log = self.assistant.log
        return self._change(lambda file: noting(log, file.next_line, event), seen=self._page.file)

    def _adding(self, file: LogFile, text: str, tidy: bool) -> Changes:
        as_typed = {file.next_line: text}
        if not text.strip():
            raise CluedoError("usage", "the line is empty")
        file.changed(as_typed)  # refuses more than one line
        if self._page.assistant is None:
            return as_typed  # it may be just the header that was missing
        try:
            return adding(self.assistant.log, file.next_line, text, tidy)
        except CluedoError as error:
            raise Refused(error, file, as_typed) from None

    def _change(
        self, changes_for: Callable[[LogFile], Changes], seen: LogFile | None = None
    ) -> Saved:
        """`seen` is the file that the change was worked out from, if it was in advance."""
        with locked(self.path) as file:
            self._catch_up(file, seen)
            try:
                page = self._checked(file, changes := changes_for(file))
            except Refused as refusal:
                self._refused = refusal
                raise
            save(self.path, page.file)
        self._history.append(file)
        self._page, self._refused = page, None
        warnings = self.assistant.check().warnings
        return Saved(dict(sorted(changes.items())), source=self.path, warnings=warnings)

    def _catch_up(self, file: LogFile, seen: LogFile | None) -> None:
        if file.data != self._page.file.data:
            self._history.clear()  # going back further would lose what was added from outside
            page = Page(file, None)
            with suppress(CluedoError):
                page = Page(file, self._open(file.source))
            if page.assistant is None and self._page.assistant is not None:
                self._checked(file, {})
            self._page = page
        if seen is not None and seen.data != file.data:
            raise CluedoError("usage", "The file was changed from outside, so look again first.")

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
