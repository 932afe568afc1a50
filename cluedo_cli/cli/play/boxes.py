"""Lay blocks of lines out in rows and columns. This module knows nothing of the game."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from cluedo_cli.cli.terminal import Line, Styled, cells_of, line_width, text_of, trimmed, width

GAP = 3  # between columns
_FAIR_ROWS = 4  # what an essential may grow to before any extra is let in
_MORE = " ..."


class Block(NamedTuple):
    """Lines that may be cut short to save rows. With `from_end`, it is the last ones that stay."""

    lines: Sequence[Line]
    least: int  # rows, below which it isn't worth showing
    from_end: bool = False

    @property
    def need(self) -> int:
        """The fewest rows in which this block can be shown."""
        return min(self.least, len(self.lines))


def stacked(
    essentials: Sequence[Block], extras: Sequence[Block], rows: int, columns: int
) -> list[Line]:
    """Stack blocks one below another, within so many rows.

    The essentials get their rows first. Each extra that there is room for follows, after a gap.
    """
    blocks = [block for block in essentials if block.lines]
    count, heights = len(blocks), [0] * len(blocks)
    rows = _share(heights, [block.need for block in blocks], rows)
    rows = _share(heights, [min(len(block.lines), _FAIR_ROWS) for block in blocks], rows)
    for block in extras:
        if block.lines and block.need < rows:
            blocks.append(block)
            heights.append(block.need)
            rows -= block.need + 1
    # The last extra may be endless, so it takes only what is left after the gaps.
    whole = [len(block.lines) for block in blocks]
    rows = _share(heights, whole[: max(count, len(blocks) - 1)], rows)
    is_airy = rows >= count  # whether the essentials can have gaps too
    _share(heights, whole, rows - count if is_airy else rows)
    lines: list[Line] = []
    for at, (block, height) in enumerate(zip(blocks, heights, strict=True)):
        if (at >= count or is_airy) and (not lines or text_of(lines[-1])):
            lines.append("")
        lines += _shortened(block, height, columns, has_heading=at >= count)
    return lines


def _share(heights: list[int], wanted: Sequence[int], rows: int) -> int:
    """Grow the `heights` towards those `wanted`, round-robin, and return how many rows are left."""
    while rows > 0 and (short := [at for at, most in enumerate(wanted) if heights[at] < most]):
        for at in short[:rows]:
            heights[at] += 1
        rows = max(rows - len(short), 0)
    return rows


def _shortened(block: Block, rows: int, columns: int, has_heading: bool) -> list[Line]:
    """Cut a block down to so many rows, keeping its start, or else its heading and its end."""
    if not block.from_end or len(block.lines) <= rows or not rows:
        return cut(block.lines, rows, columns)
    heading = block.lines[:1] if has_heading else []
    tail = list(block.lines[len(block.lines) - rows + len(heading) :])
    while len(tail) > 1 and isinstance(tail[0], str) and tail[0].startswith(" "):
        del tail[0]  # the end of a line whose start is cut off
    return [*heading, *tail]


def cut(lines: Sequence[Line], rows: int, columns: int) -> list[Line]:
    """The first `rows` lines, ending in dots if any text is left out."""
    if rows <= 0 or not any(map(text_of, lines[rows:])):
        return list(lines[: max(rows, 0)])
    first, *others = cells_of(lines[rows - 1]) or [""]
    style = first.style if isinstance(first, Styled) and not others else ""
    last = text_of(lines[rows - 1]).rstrip()
    while last and width(last) > columns - len(_MORE):
        last = last.rpartition(" ")[0]
    return [*lines[: rows - 1], [Styled(last + _MORE, style)]]


def filled(lines: list[Line], rows: int) -> list[Line]:
    """The lines, padded or cut to exactly so many rows."""
    padding = [""] * (rows - len(lines))
    return [*lines, *padding][: max(rows, 0)]


def beside(parts: Sequence[tuple[Sequence[Line], int]]) -> list[Line]:
    """Set columns of lines side by side. Each part is a column's lines and its width."""
    rows: list[Line] = []
    for row in zip_longest(*(lines for lines, _ in parts), fillvalue=""):
        cells, start, at = [], 0, 0
        for line, (_, room) in zip(row, parts, strict=True):
            if line:
                cells += [" " * (start - at), *trimmed(line)]
                at = start + line_width(line)
            start += room + GAP
        rows.append(cells)
    return rows
