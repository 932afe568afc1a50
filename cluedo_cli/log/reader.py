"""Reading lines into a `Log`, all at once or a few more at a time."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from cluedo_cli.game.board import Board
from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.game.events import Event, Move, Play, Roll, Suggestion
from cluedo_cli.game.game import Game
from cluedo_cli.game.replies import yet_to_reply
from cluedo_cli.log import titles
from cluedo_cli.log.choose_reading import entry_for
from cluedo_cli.log.error_collector import Problems
from cluedo_cli.log.game_setup import Setup, read_setup
from cluedo_cli.log.header_values import DATE_KEY
from cluedo_cli.log.line_events import Entry, Progress
from cluedo_cli.log.line_kinds import Outline, RawLine, outline_of
from cluedo_cli.log.lines import Lines, Size, Source
from cluedo_cli.log.migrations.free_movement import was_refereed
from cluedo_cli.log.names.cards import CardNames
from cluedo_cli.log.names.errors import AmbiguousName, ambiguous_name
from cluedo_cli.log.names.later_names import as_named_in
from cluedo_cli.log.syntax.statements import Reading
from cluedo_cli.log.syntax.tokens import split_comment, unquoted
from cluedo_cli.log.unmodelled_rules import names_four_cards, unmodelled_setting
from cluedo_cli.wording.errors import board as board_messages
from cluedo_cli.wording.errors import headers, syntax, turns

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
    notes: Mapping[int, str] = field(default_factory=dict)  # titles, headings and imported notes
    continued: Mapping[int, tuple[int, ...]] = field(default_factory=dict)  # lines of replies
    shorthand: frozenset[int] = frozenset()  # the lines that are written in shorthand
    nameless: frozenset[int] = frozenset()  # the lines that leave a player to the order of seats
    warnings: tuple[Remark, ...] = ()
    progress: Progress = field(default_factory=Progress)
    has_moves: bool = False
    shapes_later_lines: bool = False  # an imported line bears on how the next are read
    whereabouts: "Whereabouts | None" = None

    @property
    def lines(self) -> Lines:
        return self.source.lines

    def comment_on(self, line: int) -> str | None:
        """A line's note, or else its comment without the #."""
        if line in self.notes:
            return self.notes[line] or None
        return split_comment(self.lines[line])[1]

    def whole(self, lines: Iterable[int]) -> list[int]:
        """These lines in order, with any that continue them."""
        return sorted({n for line in lines for n in (line, *self.continued.get(line, ()))})


def read_log(source: Source, board_text: str | None = None) -> Log:
    """Read a whole log, or raise all its errors as one."""
    size, problems = Size().plus(source.lines, source.decoded), Problems()
    outline = outline_of(source, problems)
    setup = read_setup(outline, source.lines, problems)
    reader = _Reader(Log(source, setup, setup.game, size, board_text), problems, outline.top)
    log = reader.read(outline)
    if not (setup.line("movement") or log.game.board) and was_refereed(source.lines):
        return replace(log, game=replace(log.game, moves_freely=True))
    return log


def read_on(log: Log, more: Lines) -> Log:
    """The log with these lines after its last.

    We go over it all again only if they bear on the headers, or on how later lines are read.
    """
    source, problems = Source({**log.lines, **more}, log.source.decoded), Problems()
    size = log.size.plus(more)
    outline = outline_of(Source(more), problems, frozenset(log.setup.headers))
    is_shaped = log.shapes_later_lines or outline.shapes_later_lines
    is_renamed = as_named_in(more.values(), log.setup.edition) is not log.setup.edition
    if outline.headers or outline.date or is_shaped or is_renamed or not log.setup.line("players"):
        return read_log(source, log.board_text)
    problems.warnings += log.warnings
    return _Reader(replace(log, source=source, size=size), problems, top=-1).read(outline)


def read_entered(log: Log, number: int, text: str) -> Log:
    """The log with a line that is being entered, whose writer is there to be asked.

    So a contested name is an error, where in a file it is a warning.
    """
    later = read_on(log, {number: text})
    unclear = [w for w in later.warnings if isinstance(w, AmbiguousName) and number in w.lines]
    if errors := [
        replace(ambiguous_name(w.name, w.candidates, True), lines=w.lines) for w in unclear
    ]:
        raise CluedoError("syntax", *errors)
    return later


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
        self.has_moves = log.has_moves or log.board_text is not None

    def read(self, outline: Outline) -> Log:
        for number, imported in outline.imported.items():
            if imported.note is not None:
                self.notes[number] = imported.note
            if imported.warning:
                self.problems.warn(number, imported.warning)
            if imported.check:
                with self.problems.on(number):
                    imported.check(self.setup.players)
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
            has_moves=self.has_moves,
            shapes_later_lines=outline.shapes_later_lines,
            whereabouts=whereabouts,
        )

    @property
    def _is_on_board(self) -> bool:
        board = self.setup.value("board")
        return board == "classic" if board else self.has_moves

    def _read_text(self, number: int, line: RawLine) -> None:
        if self._is_heading(line):
            if self.events and titles.starts_a_game(line):
                raise CluedoError("syntax", syntax.SECOND_GAME)
            self.notes[number] = self.notes.get(number) or self.log.lines[number]
            return
        try:
            entry, is_terse = self._entry(number, line)
        except CluedoError:
            if not unmodelled_setting(line.tokens):
                titles.check_not_a_header(line)
            if self._take_as_title(number, line):
                return
            self._check_is_modelled(line)
            raise
        if entry.errors:
            if is_terse and self._take_as_title(number, line):
                return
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
        parser, tokens = self.setup.parser, tuple(unquoted(line.tokens))
        played = partial(entry_for, self.setup, self.progress, number)
        readings = parser.readings(line.text, tokens, self._is_on_board)
        is_sentence = bool(readings) and not readings[0].is_terse
        if line.importer and not is_sentence and (imported := line.importer(parser)):
            return played(imported), True
        entry = played(readings) if readings else None
        if entry is None or entry.errors:
            from cluedo_cli.log.migrations.filler_words import readings_as_1_0

            old = readings_as_1_0(parser, line.text, tokens)
            if old and not (migrated := played(old)).errors:
                return migrated, False
        if entry is None:
            raise parser.mistakes(line.text, tokens)
        return entry, not is_sentence

    def _check_is_modelled(self, line: RawLine) -> None:
        """Raise the better error for a refused line that is a date, or of rules that we lack."""
        if message := unmodelled_setting(line.tokens):
            raise CluedoError("rules", message)
        if DATE_KEY.match(line.text):
            raise CluedoError("syntax", headers.BAD_DATE)
        if names_four_cards(line.tokens, self.setup.parser.lexer):
            raise CluedoError("rules", turns.FOURTH_CATEGORY)

    def _take_as_title(self, number: int, line: RawLine) -> bool:
        """Keep the line as a note if it is a title, and say whether it was."""
        setup, has_started = self.setup, self.events or self.progress.is_lost
        is_at_top = not has_started and (number < self.top or not self.top)
        if not is_at_top or titles.looks_like_a_turn(line, setup.parser, setup.players):
            return False
        if rule := unmodelled_setting(line.tokens):
            self.problems.warn(number, syntax.TITLE_BUT(what=rule, hint=rule.hint()))
        elif DATE_KEY.match(line.text) and not setup.value("date"):
            hint = headers.BAD_DATE.hint()
            self.problems.warn(number, syntax.TITLE_BUT(what=syntax.READ_AS_TITLE, hint=hint))
        elif titles.may_be_a_setting(line, setup.players):
            self.problems.warn(number, syntax.TITLE_OR_SETTING)
        self.notes[number] = self.log.lines[number]
        return True

    def _add(self, number: int, entry: Entry) -> None:
        for error in entry.errors:
            self.problems.add(number, error)
        self.problems.warnings += entry.warnings
        if not (entry.meaning or entry.errors) and number not in self.log.source.decoded:
            self.notes[number] = self.notes.get(number) or self.log.lines[number]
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
        likely, is_known = _board(None, self.setup.cards), self.setup.edition.has_known_board
        game = replace(game, likely_board=likely, is_board_known=is_known)
        if not self._is_on_board:
            return game, None
        from cluedo_cli.board.whereabouts import whereabouts_in

        board, line = _board(self.log.board_text, self.setup.cards), self.setup.line("board")
        is_vouched_for = is_known or self.log.board_text is not None
        if board is None or not (is_vouched_for or self.setup.value("board")):
            moves = (event.line for event in game.events if isinstance(event, Roll | Move))
            why = board_messages.UNKNOWN_BOARD if board else board_messages.OTHER_ROOMS
            self.problems.warn(line or next(moves), why)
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
