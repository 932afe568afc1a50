"""Reading lines into a `Log`, all at once or a few more at a time."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from cluedo_cli.game.board import Board
from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.game.events import Event, Move, Play, Roll, Suggestion
from cluedo_cli.game.game import Game
from cluedo_cli.game.replies import yet_to_reply
from cluedo_cli.log import titles
from cluedo_cli.log.dates import DATE_HINT, starts_like_a_date
from cluedo_cli.log.disambiguate import entry_for
from cluedo_cli.log.entry import Entry, Progress
from cluedo_cli.log.headers import Setup, read_setup
from cluedo_cli.log.lines import Lines, Size, Source
from cluedo_cli.log.names.cards import CardNames
from cluedo_cli.log.outline import Outline, RawLine, outline_of
from cluedo_cli.log.problems import Problems
from cluedo_cli.log.syntax.columns import Cell, RowTurn, check_titles
from cluedo_cli.log.syntax.spreadsheet import SheetRow
from cluedo_cli.log.syntax.statements import Reading
from cluedo_cli.log.syntax.tokens import Tokens, split_comment, unquoted
from cluedo_cli.log.unmodelled import FOURTH_CATEGORY, names_four_cards, unmodelled_setting
from cluedo_cli.wording.message import Message

if TYPE_CHECKING:
    from cluedo_cli.board.whereabouts import Whereabouts


@dataclass(frozen=True)
class Log:
    """A game, with what is needed to point into its text, to write it out, and to read on."""

    source: Source
    setup: Setup
    game: Game
    size: Size
    board_text: str | None = None
    notes: Mapping[int, str] = field(default_factory=dict)  # titles, headings and rows' notes
    continued: Mapping[int, tuple[int, ...]] = field(default_factory=dict)  # lines of replies
    shorthand: frozenset[int] = frozenset()  # the lines that are written in shorthand
    nameless: frozenset[int] = frozenset()  # the lines that leave a player to the order of seats
    warnings: tuple[Remark, ...] = ()
    progress: Progress = field(default_factory=Progress)
    rows: Mapping[int, SheetRow] = field(default_factory=dict)  # a spreadsheet's, by first line
    whereabouts: "Whereabouts | None" = None

    @property
    def lines(self) -> Lines:
        return self.source.lines

    @property
    def columns(self) -> tuple[Cell, ...]:
        """The titles of the latest header row of a spreadsheet, if the log has one."""
        return next((row.cells for row in reversed([*self.rows.values()]) if row.is_header), ())

    @cached_property
    def _lines_of_rows(self) -> set[int]:
        return {line for row in self.rows.values() for line in row.notes}

    def comment_on(self, line: int) -> str | None:
        """A line's title or note and then its comment, without the first #."""
        # A row's note has its comment in it already.
        comment = None if line in self._lines_of_rows else split_comment(self.lines[line])[1]
        if line not in self.notes:
            return comment
        return self.notes[line] + ("" if comment is None else f"#{comment}")

    def whole(self, lines: Iterable[int]) -> list[int]:
        """These lines in order, with any that continue them."""
        return sorted({n for line in lines for n in (line, *self.continued.get(line, ()))})


def read_log(source: Source, board_text: str | None = None) -> Log:
    """Read a whole log, or raise all its errors as one."""
    size, problems = Size().plus(source.lines, source.decoded), Problems()
    outline = outline_of(source, problems)
    setup = read_setup(outline, problems)
    reader = _Reader(Log(source, setup, setup.game, size, board_text), problems, outline.top)
    return reader.read(outline)


def read_on(log: Log, more: Lines) -> Log:
    """The log with these lines after its last.

    Only a header or a spreadsheet makes us go over it all again: a note may run over several lines.
    """
    source, problems = Source({**log.lines, **more}, log.source.decoded), Problems()
    size = log.size.plus(more)
    outline = outline_of(Source(more), problems, frozenset(log.setup.headers))
    has_sheet = any(row.shapes_later_lines for row in (*log.rows.values(), *outline.rows.values()))
    if outline.headers or outline.date or has_sheet or not log.setup.headers["players"].line:
        return read_log(source, log.board_text)
    problems.warnings += log.warnings
    return _Reader(replace(log, source=source, size=size), problems, top=-1).read(outline)


def read_entered(log: Log, number: int, text: str) -> Log:
    """The log with a line that is being entered, whose writer is there to be asked."""
    return read_on(log, {number: text})


class _Reader:
    """Reads the lines that are no headers, carrying on from where a log left off."""

    def __init__(self, log: Log, problems: Problems, top: int) -> None:
        self.log = log
        self.setup = log.setup
        self.problems = problems
        self.top = top  # the first header's line: 0 if there is none, and -1 when reading on
        self.events: list[Event] = list(log.game.events)
        self.notes = dict(log.notes)
        self.continued = dict(log.continued)
        self.shorthand = set(log.shorthand)
        self.nameless = set(log.nameless)
        self.progress = log.progress
        self.rows = dict(log.rows)
        self.has_moves = log.game.board is not None or log.board_text is not None

    def read(self, outline: Outline) -> Log:
        self.rows |= outline.rows
        for number, row in outline.rows.items():
            self.notes |= {n: note for n, note in row.notes.items() if note or n != number}
            if row.warning:
                self.problems.warn(number, row.warning)
        for number, line in outline.others.items():
            errors = len(self.problems.errors)
            with self.problems.on(number):
                if isinstance(line, Reading):
                    self._add(number, entry_for(self.setup, self.progress, number, [line]))
                else:
                    self._read_text(number, line)
            if len(self.problems.errors) > errors:
                self.progress = self.progress._replace(is_lost=True)
        if self.problems.errors:
            raise self.problems.error()
        first = next((event.seat for event in self.events if isinstance(event, Play)), None)
        game = replace(self.log.game, events=tuple(self.events))
        if first is not None and not self.setup.value("first"):
            game = replace(game, first=first)
        game, whereabouts = self._on_board(game)
        warnings = sorted(dict.fromkeys(self.problems.warnings), key=lambda remark: remark.lines)
        return replace(
            self.log,
            game=game,
            notes=self.notes,
            continued=self.continued,
            shorthand=frozenset(self.shorthand),
            nameless=frozenset(self.nameless),
            warnings=tuple(warnings),
            progress=self.progress,
            rows=self.rows,
            whereabouts=whereabouts,
        )

    @property
    def _is_on_board(self) -> bool:
        board = self.setup.value("board")
        return board == "classic" if board else self.has_moves

    def _read_text(self, number: int, line: RawLine) -> None:
        if (row := self.rows.get(number)) and row.is_header:
            check_titles(row.text, row.cells, self.setup.players)
        elif self._is_heading(line):
            if self.events and titles.starts_a_game(line):
                raise CluedoError("syntax", "a log holds one game: start the next in a new file")
            self.notes.setdefault(number, line.text)
        else:
            try:
                entry, is_terse = self._entry(number, line)
            except CluedoError:
                if not unmodelled_setting(line.tokens):
                    titles.check_not_a_header(line)
                if self._take_as_title(number, line):
                    return
                self._check_is_modelled(line)
                raise
            if not (entry.errors and is_terse and self._take_as_title(number, line)):
                if entry.errors:
                    self._check_is_modelled(line)
                self._add(number, entry)
                if is_terse:
                    self.shorthand.add(number)

    def _is_heading(self, line: RawLine) -> bool:
        """Whether a line is a heading, such as "Round 2", a lone number or a rule.

        On the board a lone number is a roll instead, and a lone dash may be an awaited reply.
        """
        text, last = line.text.strip(), self.progress.last
        is_awaited = isinstance(last, Suggestion) and yet_to_reply(self.log.game.table, last)
        if (text.isdigit() and self._is_on_board and self.events) or (text == "-" and is_awaited):
            return False
        is_first_roll = text.isdigit() and self._is_on_board and len(text) < 3 and self.top != 0
        return titles.is_heading(line) and not is_first_roll

    def _entry(self, number: int, line: RawLine) -> tuple[Entry, bool]:
        """The entry for a line, and whether the line is shorthand."""
        parser, row = self.setup.parser, self.rows.get(number)
        tokens = tuple(unquoted(line.tokens))
        readings = parser.readings(line.text, tokens, self._is_on_board)
        is_sentence = bool(readings) and not readings[0].is_terse
        if row and not is_sentence and (turn := row.turn(parser.lexer)):
            return self._entry_of_row(number, row, turn), True
        entry = entry_for(self.setup, self.progress, number, readings) if readings else None
        if (entry is None or entry.errors) and (old := self._entry_as_1_0(number, line, tokens)):
            return old, False
        if entry is None:
            raise parser.mistakes(line.text, tokens)
        return entry, not is_sentence

    def _entry_of_row(self, number: int, row: SheetRow, turn: RowTurn) -> Entry:
        parser, tokens = self.setup.parser, tuple(turn.tokens)
        readings = parser.readings(row.text, tokens, False) if tokens else [Reading(())]
        if not readings:
            raise parser.mistakes(row.text, tokens)
        entry = entry_for(self.setup, self.progress, number, readings, has_columns=bool(row.titles))
        if turn.warning:
            entry.warn(turn.warning)
        return entry

    def _entry_as_1_0(self, number: int, line: RawLine, tokens: Tokens) -> Entry | None:
        """The entry for a refused line as version 1.0 read it, if that keeps the rules."""
        if readings := self.setup.parser.readings_as_1_0(line.text, tokens):
            entry = entry_for(self.setup, self.progress, number, readings)
            return None if entry.errors else entry
        return None

    def _check_is_modelled(self, line: RawLine) -> None:
        """Raise the better error for a refused line that is a date, or of rules that we lack."""
        if remark := unmodelled_setting(line.tokens):
            raise CluedoError("rules", remark)
        if starts_like_a_date(line.text):
            raise CluedoError(
                "syntax", Remark(Message("this is no date, or a second one", DATE_HINT))
            )
        if names_four_cards(line.tokens, self.setup.parser.lexer):
            raise CluedoError("rules", FOURTH_CATEGORY)

    def _take_as_title(self, number: int, line: RawLine) -> bool:
        """Keep the line as a note if it is a title, and say whether it was."""
        setup, has_started = self.setup, self.events or self.progress.is_lost
        is_at_top = not has_started and (number < self.top or not self.top)
        if not is_at_top or titles.looks_like_a_turn(line, setup.parser, setup.players):
            return False
        if remark := unmodelled_setting(line.tokens):
            self.problems.warn(number, f"{remark.message}: {remark.hint}")
        elif starts_like_a_date(line.text) and not setup.value("date"):
            self.problems.warn(number, f"this is read as a title: {DATE_HINT}")
        elif titles.may_be_a_setting(line, setup.players):
            self.problems.warn(number, "this is read as a title; if it is a setting, use a header")
        self.notes[number] = self.log.lines[number] if number in self.rows else line.text
        return True

    def _add(self, number: int, entry: Entry) -> None:
        for error in entry.errors:
            self.problems.add(number, error)
        self.problems.warnings += entry.warnings
        if not (entry.meaning or entry.errors) and number not in self.log.source.decoded:
            whole = self.log.lines[number]
            self.notes.setdefault(number, whole if number in self.rows else split_comment(whole)[0])
        self.progress = entry.progress
        if entry.is_nameless:
            self.nameless.add(number)
        if entry.replied:
            backwards = reversed(range(len(self.events)))
            latest = next(at for at in backwards if isinstance(self.events[at], Suggestion))
            self.events[latest] = entry.replied
            if entry.has_replies:
                line = entry.replied.line
                self.continued[line] = (*self.continued.get(line, ()), number)
        self.events += entry.events
        self.has_moves = self.has_moves or any(isinstance(e, Roll | Move) for e in entry.events)

    def _on_board(self, game: Game) -> "tuple[Game, Whereabouts | None]":
        """The game with its board and the tokens' whereabouts, if it is played on one."""
        if not self._is_on_board:
            return game, None
        from cluedo_cli.board.whereabouts import whereabouts_in

        if (board := _board(self.log.board_text, self.setup.cards)) is None:
            moves = (event.line for event in game.events if isinstance(event, Roll | Move))
            message = "the classic board has other rooms, so moves are ignored; see --board-file"
            self.problems.warn(self.setup.line("board") or next(moves), message)
            return game, None
        game = replace(game, board=board)
        whereabouts = whereabouts_in(game, board, check_moves=True, since=self.log.whereabouts)
        self.problems.warnings += whereabouts.warnings
        return game, whereabouts


@lru_cache(maxsize=8)
def _board(text: str | None, cards: CardNames) -> Board | None:
    """The board in this text, or else the classic one, or None if that has other rooms."""
    from cluedo_cli.board.file_format import classic_board, read_board

    try:
        return read_board(classic_board() if text is None else text, cards.deck, cards.on_board)
    except CluedoError:
        if text is not None:
            raise
    return None
