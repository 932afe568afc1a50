"""One question, answered again each time that a log grows or is saved."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Generic

from cluedo_cli.assistant.assistant import Assistant
from cluedo_cli.assistant.inquiry import Clash
from cluedo_cli.assistant.question import Question, Update
from cluedo_cli.assistant.results.base import R
from cluedo_cli.assistant.results.failure import Failure
from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.log.canonical import Added, added_by
from cluedo_cli.log.error_collector import Problems
from cluedo_cli.log.gaps import Gap, gap_left_by, is_part_of_a_turn
from cluedo_cli.log.line_kinds import RawLine, outline_of
from cluedo_cli.log.lines import Lines, Size, Source
from cluedo_cli.log.reader import read_on
from cluedo_cli.log.storage.encodings import is_export
from cluedo_cli.log.storage.sources import sources_in, sources_in_export
from cluedo_cli.log.syntax.tokens import split_comment, tokens_of, words_in
from cluedo_cli.log.syntax.vocabulary import verbs_in
from cluedo_cli.log.titles import is_heading
from cluedo_cli.wording.errors import streams

_MOST_TITLES = 20  # lines that may wait for the headers to show whether they are titles
_MOST_NAMED = 10  # of the lines that are left out


class FileFollower(Generic[R]):
    """Answers a question each time that a file is saved, just as for the whole file.

    If lines were only added at its end, only those are parsed.
    """

    def __init__(self, question: Question[R]) -> None:
        self._question = question
        self._assistant: Assistant | None = None

    def saved(self, data: bytes) -> Iterator[Update[R]]:
        """Yield an update for each log in the file's new contents."""
        lines: Lines = {}
        try:
            for source in sources_in(data):
                lines = source.lines
                self._assistant = self._opened(source)
                yield self._question.put_to(self._assistant)
        except CluedoError as error:
            yield self._question.failed(error, lines)

    def _opened(self, source: Source) -> Assistant:
        if (before := self._assistant) and before.game.events and not source.decoded:
            old, last = before.log.source, before.log.source.last
            added = {n: text for n, text in source.lines.items() if n > last}
            if not old.decoded and {**old.lines, **added} == source.lines:
                return before.of(read_on(before.log, added))
        return self._question.open(source)


class StreamFollower(Generic[R]):
    """Answers a question after each statement of a stream.

    A bad line gets its error, and is left out of the log.
    """

    def __init__(self, question: Question[R]) -> None:
        self._question = question
        self._new_game()

    def _new_game(self) -> None:
        self._number = 0
        self._assistant: Assistant | None = None  # from the first statement on
        self._opening = _Opening()  # until then
        self._left_out: list[int] = []
        self._gap: Gap | None = None  # until a line names its player

    def take(self, text: str) -> Iterator[Update[R]]:
        """Read the stream's next line, and yield any answers or errors that it leads to."""
        self._number += 1
        if is_export(text):
            yield from self._take_export(text)
        elif text.strip() and self._assistant:
            yield from self._take_later(self._assistant, text)
        elif text.strip():
            yield from self._take_early(text)

    def end(self) -> Iterator[Update[R]]:
        """At the end of the stream, yield the error in its headers if it has not been found yet.

        Headers are read with the first statement, so if none came they are still unchecked.
        """
        if self._assistant is None and self._opening.is_unchecked:
            try:
                self._question.open(Source(self._opening.lines))
            except CluedoError as error:
                yield self._question.failed(error, self._opening.lines)

    def _take_export(self, text: str) -> Iterator[Update[R]]:
        self._new_game()
        lines: Lines = {}
        try:
            for source in sources_in_export(text):
                lines = source.lines
                self._assistant, self._number = self._question.open(source), source.last
                yield self._question.put_to(self._assistant)
        except CluedoError as error:
            yield self._question.failed(error, lines)

    def _take_early(self, text: str) -> Iterator[Update[R]]:
        """Take a line of the opening, and try to open the log if it may be the first statement.

        A header may rest on those below it, so the first statement is what shows a bad one.
        """
        opening, number = self._opening, self._number
        try:
            if not opening.may_end_with(number, text):
                return
        except CluedoError as error:
            yield self._refused(error, {number: text})
            return
        while number in opening.lines:
            try:
                assistant = self._question.open(Source(lines := dict(opening.lines)))
            except CluedoError as error:
                if opening.waits_as_a_title(text):
                    return
                opening.is_unchecked = False
                yield self._question.failed(error, lines)
                blamed = opening.drop_blamed(error, number)
                self._leave_out(blamed)
                if not blamed:
                    return
            else:
                if assistant.game.events:
                    yield self._answer(assistant, lines)
                return

    def _take_later(self, before: Assistant, text: str) -> Iterator[Update[R]]:
        """Add a line to a log that is already open, and answer unless it says nothing."""
        number = self._number
        try:
            log = read_on(before.log, {number: text})
        except CluedoError as error:
            yield self._refused(error, {**before.log.lines, number: text})
            return
        says_nothing = number in log.notes and log.game == before.game
        if says_nothing or not _raw_line(text).tokens:
            self._assistant = before.of(log)
        else:
            yield self._answer(before.of(log), log.lines)

    def _answer(self, assistant: Assistant, lines: Lines) -> Update[R]:
        """Ask the question, and keep the latest line unless it makes the log clash."""
        number, log = self._number, assistant.log
        added = added_by(log, number)
        if self._gap and self._gap.swallows(log, number, added):
            return self._swallowed(added, lines)
        outcome = self._question.put_to(assistant).outcome
        # The question may have what-ifs, and a clash that needs those is no fault of the line's.
        has_clashed = isinstance(outcome, Failure) and isinstance(outcome.error, Clash)
        if has_clashed and assistant.clash:
            self._opening.lines.pop(number, None)
            self._leave_out({number: lines[number]}, may_be_a_turn=is_part_of_a_turn(added))
            return Update(outcome, lines)
        if is_part_of_a_turn(added):
            self._gap = None
        self._assistant = assistant
        return Update(
            replace(outcome, warnings=(*outcome.warnings, *self._left_out_warning())), lines
        )

    def _refused(self, error: CluedoError, lines: Lines) -> Update[R]:
        self._leave_out({self._number: lines[self._number]})
        return self._question.failed(error, lines)

    def _swallowed(self, added: Added, lines: Lines) -> Update[R]:
        """Refuse a line that can't be placed, since an earlier one is left out."""
        number, lost = self._number, self._left_out[-1]
        why = streams.MAY_REPLY_TO_LOST if added.replied else streams.WHOSE_TURN_AFTER_LOST
        remark = Remark(why(lost=lost), (number,))
        self._opening.lines.pop(number, None)
        self._leave_out({number: lines[number]})
        return Update(Failure(CluedoError("rules", remark), source=self._question.name), lines)

    def _leave_out(self, lines: Lines, may_be_a_turn: bool = True) -> None:
        self._left_out = [*self._left_out, *lines][-_MOST_NAMED - 1 :]
        if self._number in lines and may_be_a_turn:
            self._gap = gap_left_by(lines[self._number], self._gap)

    def _left_out_warning(self) -> list[Remark]:
        """The warning that names the lines that are left out, if there are any."""
        if not (named := sorted(self._left_out)[-_MOST_NAMED:]):
            return []
        message = streams.SOME_LEFT_OUT if named[1:] else streams.ONE_LEFT_OUT
        if len(self._left_out) > _MOST_NAMED:
            message = streams.MANY_LEFT_OUT
        return [Remark(message(lines=named), tuple(named))]


class _Opening:
    """The lines before the first statement that could be read."""

    def __init__(self) -> None:
        self.lines: dict[int, str] = {}
        self.is_unchecked = False
        self._headers: dict[str, int] = {}  # by key: its line
        self._size, self._titles = Size(), 0

    def may_end_with(self, number: int, text: str) -> bool:
        """Add a line, and say whether it is more than a header or a comment."""
        self._size = self._size.plus({number: text})
        self.lines[number] = text
        outline = outline_of(Source({number: text}), Problems(), frozenset(self._headers))
        self._headers = dict.fromkeys(outline.headers, number) | self._headers
        if outline.headers or outline.others:
            self.is_unchecked = True
        return bool(outline.others)

    def waits_as_a_title(self, text: str) -> bool:
        """Whether a line that can't be read yet may be a title, and so is kept. This counts it."""
        line = _raw_line(text)
        if not is_heading(line) and (self._headers or verbs_in(words_in(line.tokens))):
            return False
        self._titles += 1
        return self._titles <= _MOST_TITLES

    def drop_blamed(self, error: CluedoError, latest: int) -> Lines:
        """Take out the lines that an error blames, and return them."""
        blamed = set(error.lines) & set(self.lines)
        if error.kind == "rules" and "players" not in self._headers:
            blamed &= {latest}  # the others may be right once more players have spoken
        self._headers = {key: line for key, line in self._headers.items() if line not in blamed}
        return {line: self.lines.pop(line) for line in sorted(blamed)}


def _raw_line(text: str) -> RawLine:
    bare = split_comment(text)[0]
    return RawLine(bare, tuple(tokens_of(bare)))
