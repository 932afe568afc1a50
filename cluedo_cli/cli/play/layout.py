"""Which parts of a scene go where, on a screen of any size."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from cluedo_cli.assistant.overview import Outlook
from cluedo_cli.cli.play import panes
from cluedo_cli.cli.play.pages import (
    log_text,
    open_facts_text,
    recent_text,
    rivals_text,
    shown_text,
)
from cluedo_cli.cli.play.paging import Pager
from cluedo_cli.cli.play.scene import Scene, Showing
from cluedo_cli.cli.terminal import (
    WIDTH,
    Line,
    Styled,
    cells_of,
    clipped,
    heading,
    line_width,
    painted,
    pane,
    text_of,
    trimmed,
    width,
    wrapped,
)
from cluedo_cli.cli.text.board_map import board_map

_GAP = 3  # between columns
_NARROWEST_SIDE = 28
_WIDEST_TEXT = 100
_ROOMY = 100  # from this width, one row is kept for the status, and not two
_TALL = 36
_ADVICE_ROWS = 5  # kept for it while it is worked out, so that the rest doesn't jump
_FAIR_ROWS = 4  # what an essential may grow to before any extra is let in
_MOST_LOGGED = 40
_LONGEST_NAME = 20
_MAP_WIDTHS = (52, 28)  # with and without a space between squares


class Block(NamedTuple):
    lines: Sequence[Line]
    least: int  # rows, below which it isn't worth showing
    from_end: bool = False

    @property
    def need(self) -> int:
        return min(self.least, len(self.lines))


def status_lines(notes: Sequence[Styled], columns: int) -> list[Line]:
    with pane(columns):
        return [
            line for note in notes for line in painted(wrapped(note.text, rest="  "), note.style)
        ]


def screen_lines(showing: Showing, columns: int, rows: int) -> list[Line]:
    """Everything above the input."""
    scene, notes, pager = showing
    status = status_lines(notes, columns)
    grid = _grid(scene, columns - _GAP - _NARROWEST_SIDE, rows - 1) if scene.shows_notepad else []
    if pager:
        status = cut(status, rows // 4, columns)
        return _with_page(scene, grid, pager, columns, rows - len(status)) + status
    if grid:
        return _side_by_side(scene, grid, notes, columns, rows)
    kept = min(max(len(status), 1 + (columns < _ROOMY)), max(rows // 4, 1))
    status = cut(status, kept, columns)
    return _filled(_one_column(scene, columns, rows - kept), rows - len(status)) + status


def _with_page(scene: Scene, grid: list[Line], pager: Pager, columns: int, rows: int) -> list[Line]:
    """Only on a large screen do the grid and the advice stay in view."""
    left = max(map(line_width, grid), default=columns)
    room = min(columns - left - _GAP, _WIDEST_TEXT)
    if room < WIDTH * 3 // 4 or rows < _TALL:
        return pager.lines(min(columns, _WIDEST_TEXT), rows)
    with pane(room):
        top = [panes.seats_bar(scene), *_stacked(_essentials(scene), [], rows // 4, room, True), ""]
    side = top + pager.lines(room, rows - len(top))
    return _filled(_beside(((grid, left), (side, room))), rows)


def _grid(scene: Scene, columns: int, rows: int) -> list[Line]:
    table = scene.game.table
    cards, longest = len(table.deck.cards), columns - 5 * len(table.holders)
    if rows <= cards or longest < min(panes.SHORTEST_NAME, max(map(width, table.deck.names))):
        return []
    with pane(min(columns, _LONGEST_NAME + 9 * len(table.holders))):
        return panes.whole_grid(scene, min(longest, _LONGEST_NAME), with_gaps=rows > cards + 3)


def _side_by_side(
    scene: Scene, grid: list[Line], notes: Sequence[Styled], columns: int, rows: int
) -> list[Line]:
    left = max(map(line_width, grid))
    right = columns - left - _GAP
    status, height = status_lines(notes, columns), rows - 1
    board = _board(scene, right - _GAP - _NARROWEST_SIDE - 8, height)
    middle = right - (max(map(line_width, board)) + _GAP if board else 0)
    if len(status) > rows - len(grid):  # no room below the grid
        inside, status = cut(status_lines(notes, middle), rows // 3, middle), []
    else:
        inside, height = [], rows - max(len(status), 1)
    has_room_below = height - len(grid) > 6
    with pane(left):
        below = (
            _stacked([], _jottings(scene), height - len(grid) - 1, left) if has_room_below else []
        )
    with pane(text := min(middle, _WIDEST_TEXT)):
        extras = [_rivals(scene), *([] if has_room_below else _jottings(scene)), _log(scene)]
        side = _stacked(_essentials(scene), extras, height - 1 - len(inside), text, after_gap=True)
        side = _filled([panes.seats_bar(scene), *side], height - len(inside)) + inside
    parts = ([*grid, "", *below], left), (side, middle), (board, 0)
    return _filled(_beside(parts), rows - len(status)) + status


def _one_column(scene: Scene, columns: int, rows: int) -> list[Line]:
    """The notepad in the fullest form that leaves room for the advice."""
    board = [] if scene.shows_notepad else _board(scene, columns - _GAP - 40, rows)
    room = columns - (max(map(line_width, board)) + _GAP if board else 0)
    with pane(room):
        essentials = _essentials(scene)
        notepad = _notepad(scene, room, rows - 1, essentials)
        extras = [_rivals(scene), *_jottings(scene), _log(scene)]
        rest = _stacked(essentials, extras, rows - 1 - len(notepad), room, after_gap=True)
        return _beside((([panes.seats_bar(scene), *notepad, *rest], room), (board, 0)))


def _notepad(scene: Scene, columns: int, rows: int, essentials: Sequence[Block]) -> list[Line]:
    if not scene.shows_notepad:
        return panes.my_hand(scene)
    room = rows - sum(block.need for block in essentials)
    if grid := _grid(scene, columns, room):
        return grid
    for every_card in (True, False):
        if 0 < len(lines := panes.card_columns(scene, every_card)) <= room:
            return lines
    # The cards come first. Their names give way only as far as the others have a row or two.
    least = rows - sum(min(len(block.lines), 2) for block in essentials)
    for most in range(room, least + 1):
        if len(shorter := panes.card_lists(scene, most, panes.SHORTEST_NAME)) <= most:
            return shorter
    return panes.card_lists(scene, least)


def _essentials(scene: Scene) -> list[Block]:
    move, task = panes.move_pane(scene), panes.task_pane(scene)
    recent = recent_text(scene.game, scene.recent)
    if move:
        move = _filled(move, max(len(move), _ADVICE_ROWS))
    return [
        Block(recent, 1 if move else len(recent), from_end=True),
        Block(move, len(move)),
        Block(panes.news_pane(scene), 1 if task else 2),
        Block(task, len(task)),
    ]


def _rivals(scene: Scene) -> Block:
    outlook = scene.outlook
    return Block(rivals_text(outlook.now) if isinstance(outlook, Outlook) else [], 4)


def _jottings(scene: Scene) -> list[Block]:
    facts = open_facts_text(scene.game.table, scene.facts) if scene.shows_notepad else []
    return [Block(facts, 3), Block(shown_text(scene.game.table, scene.shown), 3)]


def _log(scene: Scene) -> Block:
    latest = list(scene.lines.items())[-_MOST_LOGGED:]
    least = 1 + len(list(log_text(dict(latest[-1:]))))
    return Block([heading("Log"), *log_text(dict(latest))], least, from_end=True)


def _board(scene: Scene, columns: int, rows: int) -> list[Line]:
    board, room = scene.game.board, next((n for n in _MAP_WIDTHS if n <= columns), 0)
    if board is None or not room or rows <= len(board.grid):
        return []
    path = scene.outlook.now.path if isinstance(scene.outlook, Outlook) else ()
    with pane(room):
        lines = cut(list(board_map(scene.game, path)), rows, room)
    return lines if max(map(line_width, lines)) <= columns else []


def _stacked(
    essentials: Sequence[Block],
    extras: Sequence[Block],
    rows: int,
    columns: int,
    after_gap: bool = False,
) -> list[Line]:
    """The essentials get their rows first. Extras follow while there is room, each after a gap."""
    blocks = [block for block in essentials if block.lines]
    heights = [0] * len(blocks)
    rows -= _share(heights, [block.need for block in blocks], rows)
    rows -= _share(heights, [min(len(b.lines), max(b.least, _FAIR_ROWS)) for b in blocks], rows)
    count = len(blocks)
    for block in extras:
        if block.lines and block.need < rows:
            blocks, heights, rows = [*blocks, block], [*heights, block.need], rows - block.need - 1
    # The log is last, and takes what is left.
    rows -= _share(
        heights, [len(block.lines) for block in blocks[: max(count, len(blocks) - 1)]], rows
    )
    is_airy = rows >= count
    _share(heights, [len(block.lines) for block in blocks], rows - count * is_airy)
    lines: list[Line] = []
    for at, (block, height) in enumerate(zip(blocks, heights, strict=True)):
        if (at >= count or is_airy) and (text_of(lines[-1]) if lines else after_gap):
            lines.append("")
        lines += _shortened(block, height, columns, has_heading=at >= count)
    return lines


def _share(heights: list[int], wanted: Sequence[int], rows: int) -> int:
    """Hand out rows one each in turn, and say how many were taken."""
    taken = 0
    while short := [at for at, most in enumerate(wanted) if heights[at] < most][
        : max(rows - taken, 0)
    ]:
        for at in short:
            heights[at] += 1
        taken += len(short)
    return taken


def _shortened(block: Block, rows: int, columns: int, has_heading: bool) -> list[Line]:
    if not block.from_end or len(block.lines) <= rows or not rows:
        return cut(block.lines, rows, columns)
    head, tail = (
        list(block.lines[:has_heading]),
        list(block.lines[len(block.lines) - rows + has_heading :]),
    )
    while len(tail) > 1 and isinstance(tail[0], str) and tail[0].startswith(" "):
        del tail[0]  # the end of a line whose start is cut off
    return head + tail


def cut(lines: Sequence[Line], rows: int, columns: int) -> list[Line]:
    """The first rows. Dots show that there are more."""
    if rows <= 0 or not any(map(text_of, lines[rows:])):
        return list(lines[: max(rows, 0)])
    first = [*cells_of(lines[rows - 1]), ""][0]
    last = clipped(text_of(lines[rows - 1]).rstrip(), columns - 4).removesuffix("~") + " ..."
    return [*lines[: rows - 1], [Styled(last, first.style if isinstance(first, Styled) else "")]]


def _filled(lines: list[Line], rows: int) -> list[Line]:
    return [*lines, *[""] * (rows - len(lines))][: max(rows, 0)]


def _beside(parts: Sequence[tuple[Sequence[Line], int]]) -> list[Line]:
    """Columns of lines, each with its width."""
    rows: list[Line] = []
    for row in zip_longest(*(lines for lines, _ in parts), fillvalue=""):
        cells, start, at = [], 0, 0
        for line, (_, room) in zip(row, parts, strict=True):
            if line:
                cells += [" " * (start - at), *trimmed(line)]
                at = start + line_width(line)
            start += room + _GAP
        rows.append(cells)
    return rows
