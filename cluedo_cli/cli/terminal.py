"""All output goes through here, so that a user's text can never act as a terminal command."""

import errno
import json
import os
import re
import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Any, NamedTuple, TextIO

import typer
from rich.cells import cell_len, set_cell_size

WIDTH = 80
COLOURS = ("red", "green", "yellow", "cyan")
_NARROWEST = 20
_PANE: ContextVar[int | None] = ContextVar("pane", default=None)
# Control characters, line and paragraph separators, and the marks that reorder text.
_UNSAFE = re.compile(r"[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class Styled(NamedTuple):
    text: str
    style: str = ""  # a colour, and words such as bold and dim
    keys: str = ""  # what a click on it types, on the full screen


Cell = str | Styled
Line = str | list[Cell]


class Terminal(NamedTuple):
    as_json: bool = False
    color: str = "auto"

    def show(self, lines: Iterable[Line]) -> None:
        with _to_a_reader():
            self._write(sys.stdout, lines)

    def tell(self, lines: Iterable[Line]) -> None:
        """Errors and warnings. If they can't be written, the result still must be."""
        try:
            self._write(sys.stderr, lines)
        except OSError:
            # Python flushes once more as it ends, and a failure then would change the status.
            with suppress(OSError), open(os.devnull, "wb") as nowhere:
                os.dup2(nowhere.fileno(), sys.stderr.fileno())

    def _write(self, stream: TextIO | None, lines: Iterable[Line]) -> None:
        if stream is None:  # closed by whoever started us
            return
        wanted = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        coloured = self.color == "always" or (self.color == "auto" and wanted and stream.isatty())
        if (room := columns()) < WIDTH:
            lines = (part for line in lines for part in _sentence_folded(line, room))
        for line in lines:
            text = "".join(_coded(cell, coloured) for cell in cells_of(line)).rstrip(" ")
            if coloured:
                typer.echo(text, stream, color=True)  # it translates for a Windows console
            else:
                stream.write(text + "\n")
        stream.flush()


@contextmanager
def _to_a_reader() -> Iterator[None]:
    """Windows calls a pipe that its reader has closed an invalid argument."""
    try:
        yield
    except OSError as error:
        if sys.platform == "win32" and error.errno == errno.EINVAL:
            raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE)) from error
        raise


def columns() -> int:
    """How wide text may be. Files and pipes get the same whatever the terminal."""
    if (pane := _PANE.get()) is not None:
        return pane
    if sys.stdout is None or not sys.stdout.isatty():
        return WIDTH
    return max(min(shutil.get_terminal_size().columns, WIDTH), _NARROWEST)


@contextmanager
def pane(room: int) -> Iterator[None]:
    """Text that is made in this block fits a part of the screen."""
    token = _PANE.set(max(room, _NARROWEST))
    try:
        yield
    finally:
        _PANE.reset(token)


def cells_of(line: Line) -> list[Cell]:
    return [line] if isinstance(line, str) else line


def text_of(line: Line) -> str:
    return "".join(cell if isinstance(cell, str) else cell.text for cell in cells_of(line))


def trimmed(line: Line) -> list[Cell]:
    """Without the padding at its end."""
    cells = list(cells_of(line))
    while cells and isinstance(cells[-1], str) and not cells[-1].strip():
        del cells[-1]
    return cells


def line_width(line: Line) -> int:
    return width(text_of(trimmed(line)))


def painted(lines: Iterable[Line], style: str) -> list[Line]:
    return [[Styled(text_of(line), style)] for line in lines]


def flowed(items: Iterable[list[Cell]], gap: int) -> list[Line]:
    """As many to a line as fit, and none broken."""
    lines: list[list[Cell]] = []
    for item in items:
        if lines and line_width(lines[-1]) + gap + line_width(item) <= columns():
            lines[-1] += [" " * gap, *item]
        else:
            lines.append(list(item))
    return list(lines)


def _sentence_folded(line: Line, room: int) -> list[Line]:
    """Lines of a log are left to the terminal, so that they can be copied whole."""
    text = text_of(line).rstrip()
    return folded(line, room) if text.endswith(".") and "#" not in text else [line]


def folded(line: Line, room: int) -> list[Line]:
    """A line broken between words if it is too long. Then only its first style is kept."""
    text = text_of(line).rstrip()
    if width(text) <= room:
        return [line]
    first, indent = cells_of(line)[0], " " * min(len(text) - len(text.lstrip()), room // 2)
    style = first.style if isinstance(first, Styled) and len(cells_of(line)) == 1 else ""
    with pane(room):
        return painted(wrapped(text.lstrip(), indent), style)


@_to_a_reader()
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


def _coded(cell: Cell, coloured: bool) -> str:
    if isinstance(cell, str):
        return harmless(cell)
    text = harmless(cell.text)
    if not (coloured and cell.style):
        return text
    style: dict[str, Any] = dict(
        ("fg", word) if word in COLOURS else (word, True) for word in cell.style.split()
    )
    return typer.style(text, **style)


def width(cell: Cell) -> int:
    return cell_len(cell if isinstance(cell, str) else cell.text)


def clipped(text: str, room: int, mark: str = "~") -> str:
    return text if width(text) <= room else set_cell_size(text, room - len(mark)).rstrip() + mark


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
        text,
        max(columns(), len(first) + 8),
        initial_indent=first,
        subsequent_indent=rest,
        break_on_hyphens=False,
    )
    return [line.replace("\0", "") for line in lines or [first]]


def labelled(label: Styled, text: str) -> list[Line]:
    """A paragraph that hangs from its label."""
    first, *rest = wrapped(text, " " * width(label))
    return [[label, text_of(first).lstrip()], *rest]


def heading(text: str) -> Line:
    return [Styled(text, "bold")]
