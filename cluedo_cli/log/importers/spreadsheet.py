"""Finding a spreadsheet's rows among a log's lines, and cutting them into cells.

This comes before comments and headers are looked for, since a note may hold anything.
"""

import csv
import re
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import accumulate, takewhile
from typing import NamedTuple

from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.log.importers.columns import (
    DEFAULT_ROLES,
    SUGGESTION_ROLES,
    Cell,
    Role,
    SheetRow,
    check_titles,
    readings_of,
    roles_of,
)
from cluedo_cli.log.importers.imported_line import ImportedLine
from cluedo_cli.log.syntax.header_parser import opening_of
from cluedo_cli.log.syntax.tokens import Span, phrase_of, split_comment, tokens_of
from cluedo_cli.log.syntax.vocabulary import COLUMNS, PLAY_VERBS, verbs_in
from cluedo_cli.wording.errors import formats

_DELIMITERS = "\t;,|"
_SIGN_AS_TITLE = re.compile(r'^[\s|"]*#|#(?="? *(?:[\t;,|]|$))')  # "#", "Turn #", "#Asker"
_TURN_NUMBER = re.compile(r"#?[0-9]+")
_SUGGESTION_TITLES = {
    title[0] for title, roles in COLUMNS.items() if not set(roles).isdisjoint(SUGGESTION_ROLES)
}
_SPREADSHEET_ERROR = "#N/A"


class _Header(NamedTuple):
    row: SheetRow
    delimiter: str
    roles: tuple[Role, ...]
    may_be_a_comment: bool  # as "# Asker, Suspect, Weapon, Room" may, so rows needn't keep to it


def imported_lines(lines: Mapping[int, str]) -> dict[int, ImportedLine]:
    """The lines that may be a spreadsheet's. A row takes several if a note has line breaks."""
    rows: list[dict[int, ImportedLine]] = []
    found: dict[int, ImportedLine] = {}
    numbered, header, at = list(lines.items()), None, 0
    while at < len(numbered):
        number, line = numbered[at]
        if titles := _header(number, line):
            header = titles
            check = partial(check_titles, header.row)
            found[number] = ImportedLine(line.lstrip("# "), check=check, shapes_later_lines=True)
        elif row := _row(numbered, at, header):
            rows.append(row)
            at += len(row) - 1
        at += 1
    # Among rows that start with "1", one that starts with "#2" is struck out.
    is_numbered = any(lines[min(row)][0].isdigit() for row in rows)
    for row in rows:
        if not (is_numbered and re.match("#[0-9]", lines[min(row)])):
            found |= row
    return found


def _header(number: int, line: str) -> _Header | None:
    """The header row that this line is, if it names the columns of a suggestion."""
    if sum(word in _SUGGESTION_TITLES for word in re.findall("[a-z]+", line.lower())) < 2:
        return None  # as nearly every line is, so it is worth being quick
    text, _ = split_comment(_SIGN_AS_TITLE.sub(lambda m: m[0].replace("#", " "), line))
    delimiter = max(_DELIMITERS, key=text.count)
    cells = _cells(text, _spans(text, delimiter))
    opening = opening_of(text, tokens_of(text))
    if (roles := roles_of(cells)) is None or (opening and opening.has_colon):
        return None
    may_be_a_comment = line.lstrip().startswith("#") and bool(cells[0].words)
    if may_be_a_comment and not ("asker" in roles and all(isinstance(r, str) for r in roles)):
        return None
    return _Header(SheetRow(number, text, cells), delimiter, roles, may_be_a_comment)


def _row(
    numbered: Sequence[tuple[int, str]], at: int, header: _Header | None
) -> dict[int, ImportedLine]:
    """The lines of the row that starts here, or none if the line is something else."""
    number, line = numbered[at]
    delimiter = header.delimiter if header else max(_DELIMITERS, key=line.count)
    roles = header.roles if header else _default_roles(_values(line, delimiter))
    if not _starts_a_row(line, delimiter, roles, header):
        return {}
    count, is_closed = _length_in_lines(numbered, at, delimiter, len(roles))
    lines = dict(numbered[at : at + count])
    whole = "\n".join(lines.values())
    spans = _spans(whole, delimiter)
    text, notes = _notes_apart(whole, spans, roles, has_header=header is not None)
    cells = _cells(text, [span for span in spans if span[0] <= len(text)])
    if header and header.may_be_a_comment and any(cell.tokens for cell in cells[len(roles) :]):
        return {}
    by_line = zip(lines, map(str.strip, notes.split("\n")), strict=True)
    row = {n: ImportedLine(note if note or "#" in lines[n] else None) for n, note in by_line}
    row[number] = ImportedLine(
        row[number].note,
        text,
        partial(readings_of, SheetRow(number, text, cells), header.row if header else None),
        None if is_closed else formats.OPEN_QUOTE,
        shapes_later_lines=not is_closed or bool(_TURN_NUMBER.match(text.lstrip())),
    )
    return row


def _default_roles(values: list[str]) -> tuple[Role, ...]:
    is_numbered = _TURN_NUMBER.fullmatch(values[0]) and len(values) > 4
    return ("number", *DEFAULT_ROLES) if is_numbered else DEFAULT_ROLES


def _starts_a_row(line: str, delimiter: str, roles: Sequence[Role], header: _Header | None) -> bool:
    """Whether a line starts a row, and is not a comment, a header or a sentence."""
    first, *others = _values(line, delimiter)
    if header and roles[0] == "note":
        is_like_the_header = f"{delimiter} " not in line or not header.row.is_as_saved
        is_whole = len(others) + 1 >= len(roles) and (is_like_the_header or line[0] == '"')
        return _ends_in_a_quote(line, delimiter) or (is_whole and not line.startswith("# "))
    if len(others) < (1 if header else 4):
        return False
    if line.lstrip().startswith("#"):
        return roles[0] == "number" and bool(_TURN_NUMBER.fullmatch(first))
    is_statement = verbs_in(phrase_of(first)) or _opens_a_header(first)
    return not is_statement or (header is not None and others[0] == "")


def _opens_a_header(text: str) -> bool:
    opening = opening_of(text, tokens_of(text))
    return opening is not None and (opening.has_colon or opening.key not in ("me", "players"))


def _values(text: str, delimiter: str) -> list[str]:
    one_line = re.sub("[\r\n]", " ", text)
    return next(csv.reader([one_line], delimiter=delimiter, skipinitialspace=True)) or [""]


def _spans(text: str, delimiter: str) -> list[Span]:
    """Where each cell lies, which errors point to. The `csv` module gives only what it holds."""
    ends = [at for at, letter in enumerate(text) if letter == delimiter] + [len(text)]
    spans, start, passed = [], 0, 0
    for value in _values(text, delimiter):
        passed += value.count(delimiter)
        spans.append((start, ends[passed]))
        start, passed = ends[passed] + 1, passed + 1
    return spans


def _cells(text: str, spans: Sequence[Span]) -> tuple[Cell, ...]:
    tokens = [token for token in tokens_of(text) if token.word != '"']
    return tuple(
        Cell((start, end), tuple(token for token in tokens if start <= token.start < end))
        for start, end in spans
    )


def _length_in_lines(
    numbered: Sequence[tuple[int, str]], at: int, delimiter: str, columns: int
) -> tuple[int, bool]:
    """How many lines the row at this place takes, and whether its quotes are all closed.

    A quote that is still open at the end is a note whose other lines are yet to come, unless the
    lines below it are rows. Then it is a stray.
    """
    if not _ends_in_a_quote(numbered[at][1], delimiter):
        return 1, True
    # An open quote takes in all that follows, and `csv` has a limit on the size of a cell.
    lengths = accumulate(len(numbered[n][1]) + 2 for n in range(at, len(numbered)))
    fitting = takewhile(lambda length: length < csv.field_size_limit(), lengths)
    below = (numbered[n][1] for n, _ in enumerate(fitting, at))
    reader = csv.reader(below, delimiter=delimiter, skipinitialspace=True)
    next(reader)
    taken = [line for _, line in numbered[at : at + reader.line_num]]
    is_closed = not _ends_in_a_quote("\n".join(taken), delimiter)
    has_rows = any(line.count(delimiter) >= min(columns - 1, 4) for line in taken[1:])
    is_well_closed = re.search(rf'"\s*(?:[{delimiter}]|$)', taken[-1].replace('""', ""))
    if has_rows and not (is_closed and is_well_closed and taken[-1].count('"') % 2):
        return 1, True
    if not is_closed and at + len(taken) < len(numbered):
        message = formats.LONG_CELL(limit=csv.field_size_limit())
        raise CluedoError("limit", Remark(message, (numbered[at][0],)))
    return len(taken), is_closed


def _ends_in_a_quote(text: str, delimiter: str) -> bool:
    """Whether the text stops in the middle of a quoted cell, where a delimiter starts no other."""
    return '"' in text and _values(text + delimiter, delimiter)[-1].endswith(delimiter)


def _notes_apart(
    whole: str, spans: Sequence[Span], roles: Sequence[Role], has_header: bool
) -> tuple[str, str]:
    """A row's text with its notes blanked out and its comment cut off, and then those alone.

    The second keeps all of the row's line breaks.
    """
    text, notes, previous = "", "", ""
    for at, (start, end) in enumerate(spans):
        cell, role = whole[start:end], roles[at] if at < len(roles) else ""
        is_note = role == "note" and (has_header or _is_surely_a_note(cell, previous))
        if is_note or (role == "" and "\n" in cell):
            notes += " " + _without_quotes(cell)
            cell = " " * len(cell)
        elif "\n" in cell:
            notes += "\n" * cell.count("\n")
            cell = cell.replace("\n", " ")
        elif cell.strip(' "') == _SPREADSHEET_ERROR:
            cell = " " * len(cell)
        elif role == "number" and _TURN_NUMBER.fullmatch(cell.strip(' "')):
            cell = cell.replace("#", " ")
        elif (kept := split_comment(cell)[0]) != cell:
            return text + kept, f"{notes} {whole[start + len(kept) + 1 :].lstrip()}"
        text += cell + whole[end : end + 1]
        previous = cell
    return text, notes


def _without_quotes(cell: str) -> str:
    cell = cell.strip(" ")
    return cell[1:].removesuffix('"').replace('""', '"') if cell.startswith('"') else cell


def _is_surely_a_note(cell: str, previous: str) -> bool:
    """Whether what follows the card is a note, with no header row to say so, and not a reply."""
    words = phrase_of(cell)
    needs_its_quotes = cell.startswith('"') and not set(cell).isdisjoint(_DELIMITERS + "#\n")
    is_still_open = cell.startswith('"') and cell.count('"') % 2 == 1
    is_prose = len(words) > 1 and PLAY_VERBS.isdisjoint(verbs_in(words))
    return needs_its_quotes or is_still_open or (is_prose and not previous.strip('"'))
