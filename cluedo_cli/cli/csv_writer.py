"""`--csv`: tables that a spreadsheet opens with every name as text."""

import csv
import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from cluedo_cli.cli.terminal import Terminal, harmless

Value = str | float | None

# Where a formula could start. In some countries a spreadsheet splits at semicolons too.
_SIGN = r'(?=[\s"]*[-=+@\uff0d\uff1d\uff0b\uff20])'
_FORMULA = re.compile(r"(?:^|(?<=[;\t]))" + _SIGN)
# Between semicolons no quotes protect a comma, and a spreadsheet may split there all the same.
_FORMULA_OR_AFTER_COMMA = re.compile(r"(?:^|(?<=[,;\t]))" + _SIGN)


class Sheet(NamedTuple):
    """A table to be written as CSV."""

    columns: Sequence[str]
    rows: Iterable[Sequence[Value]]  # they may be too many to hold, so they are read once
    names: Sequence[str] = ()  # all that the rows may have of a user's text


def one_sheet(sheets: Sequence[Sheet], tags: Mapping[str, Sequence[Value]]) -> Sheet:
    """Join sheets one below another, with the columns of them all.

    Each of the `tags` adds a last column, and has one value for each sheet.
    """

    def keys_of(sheet: Sheet) -> list[tuple[str, int]]:
        """Each column's name and how often that came before, as a player may be named like one."""
        return [(name, sheet.columns[:at].count(name)) for at, name in enumerate(sheet.columns)]

    def rows() -> Iterator[list[Value]]:
        for sheet, *tagged in zip(sheets, *tags.values(), strict=True):
            own = keys_of(sheet)
            places = [own.index(key) if key in own else None for key in keys]
            for row in sheet.rows:
                yield [None if at is None else row[at] for at in places] + tagged

    keys = list(dict.fromkeys(chain.from_iterable(map(keys_of, sheets))))
    names = chain(*(sheet.names for sheet in sheets), *tags.values())
    return Sheet([*(name for name, _ in keys), *tags], rows(), list(map(str, names)))


class SheetWriter:
    """Writes sheets as CSV. One with the same columns as the last carries on without a header."""

    def __init__(self, terminal: Terminal, decimal_comma: bool = False) -> None:
        self._terminal, self._decimal_comma = terminal, decimal_comma
        self._columns: list[str] | None = None

    def write(self, sheet: Sheet) -> None:
        delimiter = ";" if self._decimal_comma else ","
        writer, header = csv.writer(_Echo(), delimiter=delimiter, lineterminator=""), []
        if list(sheet.columns) != self._columns:
            mark = "\ufeff" if self._columns is None and _needs_a_mark(sheet) else ""
            header = [mark + writer.writerow(map(self._cell, sheet.columns))]
            self._columns = list(sheet.columns)
        cells = (map(self._cell, row) for row in sheet.rows)
        self._terminal.show(chain(header, map(writer.writerow, cells)))

    def _cell(self, value: Value) -> Value:
        if isinstance(value, str):
            return _as_text(value, self._decimal_comma)
        if isinstance(value, float) and self._decimal_comma:
            return str(value).replace(".", ",")
        return value


class _Echo:
    """A stand-in for a file, which makes `writerow` return its text for the terminal to show."""

    def write(self, text: str) -> str:
        return text


def _needs_a_mark(sheet: Sheet) -> bool:
    """Whether to start with a byte order mark, without which Excel doesn't read UTF-8.

    The mark trips scripts, so ASCII goes without it, and so does a terminal.
    """
    is_ascii = all(name.isascii() for name in (*sheet.columns, *sheet.names))
    return not (is_ascii or (sys.stdout and sys.stdout.isatty()))


@lru_cache(maxsize=1024)
def _as_text(cell: str, decimal_comma: bool) -> str:
    """Escape a cell so that no spreadsheet takes it for a formula (CSV injection)."""
    formula = _FORMULA_OR_AFTER_COMMA if decimal_comma else _FORMULA
    return formula.sub("'", harmless(cell))
