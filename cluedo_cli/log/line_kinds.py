"""Sort a log's lines into headers and the rest."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from cluedo_cli.game.editions import DECK_HEADERS
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.log.error_collector import Problems
from cluedo_cli.log.header_values import CHOICES, LATER_KEYS, date_in
from cluedo_cli.log.importers.imported_line import ImportedLine, Importer
from cluedo_cli.log.importers.spreadsheet import imported_lines
from cluedo_cli.log.lines import Source
from cluedo_cli.log.syntax.header_parser import Opening, opening_of
from cluedo_cli.log.syntax.name_lists import quotes_joined
from cluedo_cli.log.syntax.statements import Header, Reading
from cluedo_cli.log.syntax.tokens import Token, split_comment, tokens_of, words_in
from cluedo_cli.log.syntax.vocabulary import PLAY_VERBS, verbs_in
from cluedo_cli.log.unmodelled_rules import is_anticlockwise, unmodelled_setting
from cluedo_cli.wording.errors import headers as messages
from cluedo_cli.wording.errors import syntax, turns
from cluedo_cli.wording.message import Message


class RawLine(NamedTuple):
    """A line that is not yet parsed: its text without the comment, and its tokens."""

    text: str
    tokens: tuple[Token, ...]
    importer: Importer | None = None


class HeaderLine(NamedTuple):
    line: int
    header: Opening | Header  # an export's is already parsed


class Outline(NamedTuple):
    """A log's lines, sorted into headers and the rest."""

    headers: dict[str, HeaderLine]  # by key
    others: dict[int, RawLine | Reading]  # turns, titles and headings
    imported: dict[int, ImportedLine]  # the lines that may be in another format
    date: tuple[int, str] | None = None  # its line and its value

    def line(self, key: str) -> int:
        """The number of the line that has this header, or 0."""
        return self.headers[key].line if key in self.headers else 0

    @property
    def shapes_later_lines(self) -> bool:
        return any(line.shapes_later_lines for line in self.imported.values())

    @property
    def top(self) -> int:
        """The line of the first header, or 0."""
        return min((line for line, _ in self.headers.values()), default=0)


def outline_of(source: Source, problems: Problems, given: frozenset[str] = frozenset()) -> Outline:
    """Sort the lines into headers and the rest. `given` has the headers of any earlier lines."""
    imported = {} if source.decoded else imported_lines(source.lines)
    lines = dict(_statements(source, imported, problems))
    openings = {
        n: opening_of(line.text, line.tokens)
        for n, line in lines.items()
        if isinstance(line, RawLine)
    }
    with_colon = given | {o.key for o in openings.values() if o and o.has_colon}
    dates = ((n, date) for n in lines if (date := date_in(source.lines[n])))
    outline = Outline({}, {}, imported, None if "date" in given else next(dates, None))
    for number, line in lines.items():
        if outline.date and number == outline.date[0]:
            continue
        if isinstance(line, Header) and line.key == "date":
            problems.add(number, CluedoError("syntax", messages.BAD_DATE))
            continue
        header = line if isinstance(line, Header) else openings.get(number)
        earlier = {*given, *outline.headers}
        if isinstance(header, Opening) and isinstance(line, RawLine):
            if not _is_header(header, earlier, with_colon):
                header = None
            elif message := _unmodelled(header, line):
                problems.add(number, CluedoError("rules", message))
                continue
        if header is None:
            assert not isinstance(line, Header)
            outline.others[number] = line
            continue
        first, kept = outline.headers.setdefault(header.key, HeaderLine(number, header))
        if _value(kept) != _value(header):
            message = messages.REPEATED(key=header.key, line=first)
            problems.add(number, CluedoError("syntax", message))
    return outline


def _statements(
    source: Source, imported: Mapping[int, ImportedLine], problems: Problems
) -> Iterator[tuple[int, RawLine | Header | Reading]]:
    for number, line in source.lines.items():
        if number in source.decoded:
            yield number, source.decoded[number]
            continue
        if foreign := imported.get(number):
            if tokens := tuple(tokens_of(foreign.text)):
                yield number, RawLine(foreign.text, tokens, foreign.importer)
            continue
        text, comment = split_comment(line)
        if tokens := tuple(tokens_of(text)):
            yield number, RawLine(text, tokens)
        is_cut_short = comment and (comment[0].isdigit() or comment[0] == ",")
        if comment and is_cut_short and _may_be_no_comment(RawLine(text, tokens), comment):
            problems.warn(number, syntax.STARTS_A_COMMENT(word=comment.split()[0]))


def _may_be_no_comment(before: RawLine, comment: str) -> bool:
    """Whether a # before a digit or a comma may be part of a name, or number a turn."""
    if before.tokens:
        opening = opening_of(before.text, before.tokens)
        return opening is not None and opening.key == "players"
    is_a_row = max(map(comment.count, "\t;,|")) > 3
    return is_a_row or not PLAY_VERBS.isdisjoint(verbs_in(words_in(tokens_of(comment))))


def _unmodelled(header: Opening, line: RawLine) -> Message | None:
    """The error for a header that has the replies go the other way round."""
    if header.key == "players":
        words = words_in(quotes_joined(line.tokens))
        return turns.OTHER_DIRECTION if is_anticlockwise(words) else None
    return unmodelled_setting(line.tokens) if header.key == "answers" else None


def _value(header: Opening | Header) -> object:
    return header if isinstance(header, Header) else [token.word for token in header.value]


def _is_header(opening: Opening, earlier: set[str], with_colon: frozenset[str]) -> bool:
    """Whether a line that starts like a header is one, and not a turn or a title."""
    key, words = opening.key, words_in(opening.value)
    verbs = verbs_in(words)
    if key in LATER_KEYS:
        is_mistyped = bool(earlier) and len(words) < 2 and not verbs
        return opening.has_colon and ("".join(words) in CHOICES[key] or is_mistyped)
    if opening.has_colon:  # but "Me: Plum, Rope, Hall" is my turn
        words = words_in(quotes_joined(opening.value))
        return key != "me" or len(words) < 3 or not (verbs_in(words) or key in earlier)
    if key in CHOICES and "".join(words) in CHOICES[key]:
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
