"""Sort a log's lines into headers and the rest."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from cluedo_cli.game.editions import DECK_HEADERS
from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.log.dates import DATE_HINT, date_in
from cluedo_cli.log.header_choices import CHOICES, is_choice
from cluedo_cli.log.lines import Source
from cluedo_cli.log.problems import Problems
from cluedo_cli.log.syntax.headers import Opening, opening_of
from cluedo_cli.log.syntax.name_lists import quotes_joined
from cluedo_cli.log.syntax.spreadsheet import SheetRow, rows_in
from cluedo_cli.log.syntax.statements import Header, Reading
from cluedo_cli.log.syntax.tokens import Token, split_comment, tokens_of, words_in
from cluedo_cli.log.syntax.vocabulary import PLAY_VERBS, verbs_in
from cluedo_cli.log.unmodelled import OTHER_DIRECTION, is_anticlockwise, unmodelled_setting
from cluedo_cli.wording.message import Message


class RawLine(NamedTuple):
    """A line that is not yet parsed: its text without the comment, and its tokens."""

    text: str
    tokens: tuple[Token, ...]


class HeaderLine(NamedTuple):
    line: int
    header: Opening | Header  # an export's is already parsed


class Outline(NamedTuple):
    """A log's lines, sorted into headers and the rest."""

    headers: dict[str, HeaderLine]  # by key
    others: dict[int, RawLine | Reading]  # turns, titles and headings
    rows: dict[int, SheetRow]  # the lines that may be a spreadsheet's
    date: tuple[int, str] | None = None  # its line and its value

    def line(self, key: str) -> int:
        """The number of the line that has this header, or 0."""
        return self.headers[key].line if key in self.headers else 0

    @property
    def top(self) -> int:
        """The line of the first header, or 0."""
        return min((line for line, _ in self.headers.values()), default=0)


def outline_of(source: Source, problems: Problems, given: frozenset[str] = frozenset()) -> Outline:
    """Sort the lines into headers and the rest. `given` has the headers of any earlier lines."""
    rows = {} if source.decoded else rows_in(source.lines)
    lines = dict(_statements(source, rows, problems))
    openings = {n: opening_of(*line) for n, line in lines.items() if isinstance(line, RawLine)}
    with_colon = given | {o.key for o in openings.values() if o and o.has_colon}
    dates = ((n, date) for n in lines if (date := date_in(source.lines[n])))
    outline = Outline({}, {}, rows, None if "date" in given else next(dates, None))
    for number, line in lines.items():
        if outline.date and number == outline.date[0]:
            continue
        if isinstance(line, Header) and line.key == "date":
            problems.add(
                number, CluedoError("syntax", Remark(Message("a log has one date", DATE_HINT)))
            )
            continue
        header = line if isinstance(line, Header) else openings.get(number)
        earlier = {*given, *outline.headers}
        if isinstance(header, Opening) and isinstance(line, RawLine):
            is_header_row = number in rows and rows[number].is_header and not header.has_colon
            if is_header_row or not _is_header(header, earlier, with_colon):
                header = None
            elif remark := _unmodelled(header, line):
                problems.add(number, CluedoError("rules", remark))
                continue
        if header is None:
            assert not isinstance(line, Header)
            outline.others[number] = line
            continue
        first, kept = outline.headers.setdefault(header.key, HeaderLine(number, header))
        if _value(kept) != _value(header):
            with problems.on(number):
                raise CluedoError("syntax", f"`{header.key}:` is already given on line {first}")
    return outline


def _statements(
    source: Source, rows: Mapping[int, SheetRow], problems: Problems
) -> Iterator[tuple[int, RawLine | Header | Reading]]:
    in_rows = {number for row in rows.values() for number in row.notes}
    for number, line in source.lines.items():
        if number in source.decoded:
            yield number, source.decoded[number]
            continue
        if number in in_rows:
            if number in rows and (tokens := tuple(tokens_of(rows[number].text))):
                yield number, RawLine(rows[number].text, tokens)
            continue
        text, comment = split_comment(line)
        if tokens := tuple(tokens_of(text)):
            yield number, RawLine(text, tokens)
        if comment and comment[0].isdigit() and _may_be_no_comment(RawLine(text, tokens), comment):
            problems.warn(number, f'"#{comment.split()[0]}" starts a comment, so it is not read')


def _may_be_no_comment(before: RawLine, comment: str) -> bool:
    """Whether a # before a digit may have been meant to number a player or a turn."""
    if before.tokens:
        opening = opening_of(*before)
        return opening is not None and opening.key == "players"
    is_a_row = max(map(comment.count, "\t;,|")) > 3
    return is_a_row or not PLAY_VERBS.isdisjoint(verbs_in(words_in(tokens_of(comment))))


def _unmodelled(header: Opening, line: RawLine) -> Remark | None:
    """The error for a header that has the replies go the other way round."""
    if header.key == "players":
        return OTHER_DIRECTION if is_anticlockwise(words_in(quotes_joined(line.tokens))) else None
    return unmodelled_setting(line.tokens) if header.key == "answers" else None


def _value(header: Opening | Header) -> object:
    return header if isinstance(header, Header) else [token.word for token in header.value]


def _is_header(opening: Opening, earlier: set[str], with_colon: frozenset[str]) -> bool:
    """Whether a line that starts like a header is one, and not a turn or a title."""
    key, words = opening.key, words_in(opening.value)
    verbs = verbs_in(words)
    if opening.has_colon:  # but "Me: Plum, Rope, Hall" is my turn
        words = words_in(quotes_joined(opening.value))
        return key != "me" or len(words) < 3 or not (verbs_in(words) or key in earlier)
    if key in CHOICES and is_choice(key, words):
        return True
    if not words or key in with_colon:
        return False
    if verbs and (key not in ("players", *DECK_HEADERS) or verbs & PLAY_VERBS):
        return False
    if key in CHOICES or (key in ("me", "first") and len(words) > 1):
        # "Board game night" and "First game of the year" are titles.
        return bool(earlier) and key not in earlier and len(words) < 3
    return key not in earlier


def lines_upto(source: Source, last: int) -> Source:
    """The log as it stood at a line. Headers count wherever they are."""
    headers = {line for line, _ in outline_of(source, Problems()).headers.values()}
    return source.changed({n: None for n in source.lines if n > last and n not in headers})


def misplaced_deck(outline: Outline, key: str, first_turn: int) -> Remark | None:
    """The error for a deck header below the turns, or None if it is in its place.

    Down there, "Rooms: Hall, Study" is as likely to be a note of what is left.
    """
    if 0 < first_turn < outline.line(key) and outline.line("players") < first_turn:
        hint = "move it above the turns, or start a note with #"
        return Remark(Message(f"is this all the {key} of the deck, or a note?", hint))
    return None
