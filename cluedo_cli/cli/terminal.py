"""All output goes through here, so that a user's text can never act as a terminal command."""

import json
import os
import re
import sys
import textwrap
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TextIO

import typer
from rich.cells import cell_len, set_cell_size

WIDTH = 80
# Control characters, line and paragraph separators, and the marks that reorder text.
_UNSAFE = re.compile(r"[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class Styled(NamedTuple):
    text: str
    style: str = ""


Cell = str | Styled
Line = str | list[Cell]


class Terminal(NamedTuple):
    as_json: bool = False
    color: str = "auto"

    def show(self, lines: Iterable[Line]) -> None:
        self._write(sys.stdout, lines)

    def tell(self, lines: Iterable[Line]) -> None:
        """Errors and warnings."""
        self._write(sys.stderr, lines)

    def _write(self, stream: TextIO | None, lines: Iterable[Line]) -> None:
        if stream is None:  # closed by whoever started us
            return
        wanted = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        coloured = self.color == "always" or (self.color == "auto" and wanted and stream.isatty())
        for line in lines:
            cells: Sequence[Cell] = [line] if isinstance(line, str) else line
            stream.write("".join(_painted(cell, coloured) for cell in cells).rstrip(" ") + "\n")
        stream.flush()


def show_json(document: dict[str, Any], stream: tuple[str, Iterable[str]] | None = None) -> None:
    """One document on one line, in ASCII. `stream` is a last key, and its items as JSON."""
    text = json.dumps(document)
    if stream:
        key, items = stream
        print(f'{text[:-1]}, "{key}": [', end="")
        for at, item in enumerate(items):
            print(", " if at else "", item, sep="", end="")
        text = "]}"
    print(text, flush=True)


def harmless(text: str) -> str:
    return text if text.isprintable() else _UNSAFE.sub("\ufffd", text)


def _painted(cell: Cell, coloured: bool) -> str:
    if isinstance(cell, str):
        return harmless(cell)
    text = harmless(cell.text)
    if not (coloured and cell.style):
        return text
    style: dict[str, Any] = (
        {cell.style: True} if cell.style in ("bold", "dim") else {"fg": cell.style}
    )
    return typer.style(text, **style)


def width(cell: Cell) -> int:
    return cell_len(cell if isinstance(cell, str) else cell.text)


def clipped(text: str, columns: int) -> str:
    return text if width(text) <= columns else set_cell_size(text, columns - 1).rstrip() + "~"


def aligned(rows: Sequence[Sequence[Cell]], sides: str, gap: int = 2) -> list[Line]:
    """Rows as columns. `sides` has `<` or `>` for each, and its last holds for the rest."""
    count = max(map(len, rows), default=0)
    widths = [max(width(row[at]) for row in rows if at < len(row)) for at in range(count)]
    lines: list[Line] = []
    for row in rows:
        line: list[Cell] = []
        for at, cell in enumerate(row):
            space = " " * (widths[at] - width(cell))
            line += [cell, space] if sides[min(at, len(sides) - 1)] == "<" else [space, cell]
            line.append(" " * gap)
        lines.append(line)
    return lines


def wrapped(text: str, first: str = "", rest: str | None = None) -> list[Line]:
    """A paragraph that fits the screen. `first` starts its first line, and `rest` the others."""
    rest = " " * width(first) if rest is None else rest
    # textwrap counts characters, so each wide one is padded to its two columns meanwhile.
    text, first = (
        "".join(c.ljust(width(c), "\0") for c in harmless(part)) for part in (text, first)
    )
    lines = textwrap.wrap(
        text, WIDTH, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False
    )
    return [line.replace("\0", "") for line in lines or [first]]


def heading(text: str) -> Line:
    return [Styled(text, "bold")]
