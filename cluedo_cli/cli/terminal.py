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
    """A piece of a line, with its style and what a click on it does."""

    text: str
    style: str = ""  # a colour, and words such as bold and dim
    keys: str = ""  # what a click on it types, on the full screen


Cell = str | Styled
Line = str | list[Cell]


class Terminal(NamedTuple):
    """Writes lines to standard output and standard error, in colour where that is wanted."""

    as_json: bool = False
    color: str = "auto"

    def show(self, lines: Iterable[Line]) -> None:
        """Write results to standard output."""
        with _to_a_reader():
            self._write(sys.stdout, lines)

    def tell(self, lines: Iterable[Line]) -> None:
        """Write errors and warnings to standard error.

        A failure to write them is ignored, since the result must still be written.
        """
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
    """Raise `BrokenPipeError` for a closed pipe on Windows, which calls it an invalid argument."""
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
    """Within this block, lay text out for a part of the screen that is `room` columns wide."""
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
    """A line's cells, without the padding at its end."""
    cells = list(cells_of(line))
    while cells and isinstance(cells[-1], str) and not cells[-1].strip():
        del cells[-1]
    return cells


def line_width(line: Line) -> int:
    return width(text_of(trimmed(line)))


def painted(lines: Iterable[Line], style: str) -> list[Line]:
    """The lines, each all in this one style."""
    return [[Styled(text_of(line), style)] for line in lines]


def flowed(items: Iterable[list[Cell]], gap: int) -> list[Line]:
    """Lay items out as many to a line as fit, `gap` spaces apart, and break none of them."""
    lines: list[list[Cell]] = []
    for item in items:
        if lines and line_width(lines[-1]) + gap + line_width(item) <= columns():
            lines[-1] += [" " * gap, *item]
        else:
            lines.append(list(item))
    return list(lines)


def _sentence_folded(line: Line, room: int) -> list[Line]:
    """Fold a line only if it is a sentence.

    Lines of a log are left to the terminal, so that they can be copied whole.
    """
    text = text_of(line).rstrip()
    return folded(line, room) if text.endswith(".") and "#" not in text else [line]


def folded(line: Line, room: int) -> list[Line]:
    """Break a line between words if it is too long. Only a line of one cell keeps its style."""
    text = text_of(line).rstrip()
    if width(text) <= room:
        return [line]
    first, indent = cells_of(line)[0], " " * min(len(text) - len(text.lstrip()), room // 2)
    style = first.style if isinstance(first, Styled) and len(cells_of(line)) == 1 else ""
    with pane(room):
        return painted(wrapped(text.lstrip(), indent), style)


@_to_a_reader()
def show_json(document: dict[str, Any], stream: tuple[str, Iterable[str]] | None = None) -> None:
    """Print one JSON document on one line, in ASCII.

    `stream` adds a last key, whose list is printed item by item. Each item is JSON already.
    """
    text = json.dumps(document)
    if stream:
        key, items = stream
        print(f'{text[:-1]}, "{key}": [', end="")
        for at, item in enumerate(items):
            print(", " if at else "", item, sep="", end="")
        text = "]}"
    print(text, flush=True)


def harmless(text: str) -> str:
    """The text, with each character that could control a terminal replaced."""
    return text if text.isprintable() else _UNSAFE.sub("\ufffd", text)


def _coded(cell: Cell, coloured: bool) -> str:
    """A cell as harmless text, with the ANSI codes of its style if it is to be `coloured`."""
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
    """How many columns of the terminal a cell takes up."""
    return cell_len(cell if isinstance(cell, str) else cell.text)


def clipped(text: str, room: int, mark: str = "~") -> str:
    """The text, cut to `room` columns and ended with the `mark` if it is too wide."""
    return text if width(text) <= room else set_cell_size(text, room - len(mark)).rstrip() + mark


def aligned(rows: Sequence[Sequence[Cell]], sides: str, gap: int = 2) -> list[Line]:
    """Pad rows of cells so that their columns line up.

    `sides` has `<` (left) or `>` (right) for each column, and its last holds for the rest.
    """
    count = max(map(len, rows), default=0)
    widths = [max(width(row[at]) for row in rows if at < len(row)) for at in range(count)]
    lines: list[Line] = []
    for row in rows:
        line: list[Cell] = []
        for at, cell in enumerate(row):
            space = " " * (widths[at] - width(cell))
            side = sides[min(at, len(sides) - 1)]
            line += [cell, space] if side == "<" else [space, cell]
            line.append(" " * gap)
        lines.append(line)
    return lines


def wrapped(text: str, first: str = "", rest: str | None = None) -> list[Line]:
    """A paragraph that fits the screen. `first` starts its first line, and `rest` the others."""
    rest = " " * width(first) if rest is None else rest
    # textwrap counts characters, so each wide one is padded to its two columns meanwhile.
    text, first = _padded_to_width(text), _padded_to_width(first)
    lines = textwrap.wrap(
        text,
        max(columns(), len(first) + 8),
        initial_indent=first,
        subsequent_indent=rest,
        break_on_hyphens=False,
    )
    return [line.replace("\0", "") for line in lines or [first]]


def _padded_to_width(text: str) -> str:
    return "".join(character.ljust(width(character), "\0") for character in harmless(text))


def labelled(label: Styled, text: str) -> list[Line]:
    """A paragraph that hangs from its label."""
    first, *rest = wrapped(text, " " * width(label))
    return [[label, text_of(first).lstrip()], *rest]


def heading(text: str) -> Line:
    return [Styled(text, "bold")]
