"""Which parts of the view go where, on a screen of any size."""

from collections.abc import Sequence
from typing import NamedTuple

from cluedo_cli.assistant.overview import Outlook
from cluedo_cli.cli.play import notepad as notepads
from cluedo_cli.cli.play import panes
from cluedo_cli.cli.play.boxes import GAP, Block, beside, cut, filled, stacked
from cluedo_cli.cli.play.own_notes import own_grid
from cluedo_cli.cli.play.pager import Pager
from cluedo_cli.cli.play.pages import (
    log_text,
    open_facts_text,
    recent_text,
    rivals_text,
    shown_text,
)
from cluedo_cli.cli.terminal import (
    WIDTH,
    Line,
    Styled,
    heading,
    line_width,
    painted,
    pane,
    width,
    wrapped,
)
from cluedo_cli.cli.text.board_map import board_map
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.live.view import View

_NARROWEST_SIDE = 28
_BESIDE_THE_BOARD = 36  # the least that it leaves for text
_WIDEST_TEXT = 100
_ROOMY = 100  # from this width, one row is kept for the status, and not two
_TALL = 36  # rows, for a page to share the screen
_ADVICE_ROWS = 5  # kept for it while it is worked out, so that the rest doesn't jump
_THREAT_ROWS = 3  # enough for the closest rival, and why
_BELOW_THE_GRID = 6  # rows that are worth using
_MOST_LOGGED = 40
_LONGEST_NAME = 20
_MAP_WIDTHS = (52, 28)  # with and without a space between squares


class Showing(NamedTuple):
    """All that is on the screen at one moment."""

    view: View
    outlook: Outlook | CluedoError | None = None  # None while it is being worked out
    notes: Sequence[Styled] = ()  # above the input
    pager: Pager | None = None


def _status(notes: Sequence[Styled], columns: int) -> list[Line]:
    with pane(columns):
        return [
            line for note in notes for line in painted(wrapped(note.text, rest="  "), note.style)
        ]


def screen_lines(showing: Showing, columns: int, rows: int) -> list[Line]:
    """Everything above the input."""
    view, _, notes, pager = showing
    status = _status(notes, columns)
    grid = _grid(view, columns - GAP - _NARROWEST_SIDE, rows - 1)
    if pager:
        status = cut(status, rows // 4, columns)
        return _with_page(showing, grid, pager, columns, rows - len(status)) + status
    if grid:
        return _side_by_side(showing, grid, notes, columns, rows)
    kept = min(
        max(len(status), 2 if columns < _ROOMY else 1), max(rows // (2 if view.problem else 4), 1)
    )
    status = cut(status, kept, columns)
    return filled(_one_column(showing, columns, rows - kept), rows - len(status)) + status


def _with_page(
    showing: Showing, grid: list[Line], pager: Pager, columns: int, rows: int
) -> list[Line]:
    """Lay out a page. Only on a large screen do the grid and the advice stay in view."""
    view = showing.view
    left = max(map(line_width, grid), default=columns)
    room = min(columns - left - GAP, _WIDEST_TEXT)
    if room < WIDTH * 3 // 4 or rows < _TALL:
        return pager.lines(min(columns, _WIDEST_TEXT), rows)
    with pane(room):
        top = [panes.seats_bar(view), *stacked(_essentials(showing), [], rows // 4, room), ""]
    side = top + pager.lines(room, rows - len(top))
    return filled(beside(((grid, left), (side, room))), rows)


def _grid(view: View, columns: int, rows: int) -> list[Line]:
    if view.own_notes:
        lines = own_grid(view.own_notes)
        return lines if len(lines) <= rows and max(map(line_width, lines)) <= columns else []
    if not view.shows_notepad:
        return []
    table = view.odds.table
    count, longest = len(table.deck.cards), columns - 5 * len(table.holders)
    if rows <= count or longest < min(notepads.SHORTEST_NAME, max(map(width, table.deck.names))):
        return []
    with pane(min(columns, _LONGEST_NAME + 9 * len(table.holders))):
        return notepads.whole_grid(view, min(longest, _LONGEST_NAME), with_gaps=rows > count + 3)


def _side_by_side(
    showing: Showing, grid: list[Line], notes: Sequence[Styled], columns: int, rows: int
) -> list[Line]:
    view = showing.view
    left = max(map(line_width, grid))
    right = columns - left - GAP
    status, height = _status(notes, columns), rows - 1
    board = _board(showing, right - GAP - _BESIDE_THE_BOARD, height)
    middle = right - (max(map(line_width, board)) + GAP if board else 0)
    if len(status) > rows - len(grid):  # no room below the grid
        inside, status = cut(_status(notes, middle), rows // (2 if view.problem else 3), middle), []
    else:
        inside, height = [], rows - max(len(status), 1)
    has_room_below = height - len(grid) > _BELOW_THE_GRID
    with pane(left):
        below = stacked([], _jottings(view) if has_room_below else [], height - len(grid), left)
    with pane(text := min(middle, _WIDEST_TEXT)):
        extras = _extras(
            showing, not has_room_below, [] if board else _board(showing, text, height)
        )
        side = stacked(_essentials(showing), extras, height - 1 - len(inside), text)
        side = filled([panes.seats_bar(view), *side], height - len(inside)) + inside
    parts = (grid + below, left), (side, middle), (board, 0)
    return filled(beside(parts), rows - len(status)) + status


def _one_column(showing: Showing, columns: int, rows: int) -> list[Line]:
    """Stack the parts, with the notepad in the fullest form that leaves room for the advice."""
    view = showing.view
    board = [] if view.shows_notepad else _board(showing, columns - GAP - _BESIDE_THE_BOARD, rows)
    room = columns - (max(map(line_width, board)) + GAP if board else 0)
    with pane(room):
        essentials = _essentials(showing)
        notepad = _notepad(view, room, rows - 1, essentials)
        extras = _extras(showing, True, [] if board else _board(showing, room, rows))
        rest = stacked(essentials, extras, rows - 1 - len(notepad), room)
        return beside((([panes.seats_bar(view), *notepad, *rest], room), (board, 0)))


def _notepad(view: View, columns: int, rows: int, essentials: Sequence[Block]) -> list[Line]:
    if not view.shows_notepad:
        hint = wrapped("`notes` shows your notepad.") if view.own_notes else []
        return _grid(view, columns, rows - 2) or [*notepads.my_hand(view), *hint]
    room = rows - sum(block.need for block in essentials)
    if grid := _grid(view, columns, room):
        return grid
    for every_card in (True, False):
        if 0 < len(lines := notepads.card_columns(view, every_card)) <= room:
            return lines
    # The cards come first. Their names give way only as far as the others have a row or two.
    least = rows - sum(min(len(block.lines), 2) for block in essentials)
    for most in range(room, least + 1):
        if len(shorter := notepads.card_lists(view, most, notepads.SHORTEST_NAME)) <= most:
            return shorter
    return notepads.card_lists(view, least)


def _essentials(showing: Showing) -> list[Block]:
    view = showing.view
    move, task = panes.move_pane(view, showing.outlook), panes.task_pane(view)
    recent = recent_text(view.game, view.practice.recent if view.practice else ())
    threat = panes.threat_pane(view, showing.outlook)
    if move:
        move = filled(move, max(len(move), _ADVICE_ROWS - len(threat)))
    return [
        Block(recent, 1 if move else len(recent), from_end=True),
        Block(move, len(move)),
        Block(threat, _THREAT_ROWS),
        Block(panes.news_pane(view), 1 if task else 2),
        Block(task, len(task)),
    ]


def _extras(showing: Showing, with_jottings: bool, board: list[Line]) -> list[Block]:
    view = showing.view
    rivals = rivals_text(showing.outlook.now) if isinstance(showing.outlook, Outlook) else []
    squares = len(view.game.board.grid) + 1 if view.game.board else 0
    jottings = _jottings(view) if with_jottings else []
    return [Block(rivals, 4), *jottings, Block(board, squares), _log(view)]


def _jottings(view: View) -> list[Block]:
    heard = view.own_notes.unseen_shows if view.own_notes else ()
    facts = open_facts_text(view.game.table, view.open_facts if view.shows_notepad else heard)
    return [Block(facts, 3), Block(shown_text(view.game.table, view.shown), 3)]


def _log(view: View) -> Block:
    latest = list(view.lines.items())[-_MOST_LOGGED:]
    least = 1 + len(list(log_text(dict(latest[-1:]))))
    return Block([heading("Log"), *log_text(dict(latest))], least, from_end=True)


def _board(showing: Showing, columns: int, rows: int) -> list[Line]:
    view = showing.view
    board, room = view.game.board, next((n for n in _MAP_WIDTHS if n <= columns), 0)
    if board is None or not room or rows <= len(board.grid):
        return []
    path = showing.outlook.now.path if isinstance(showing.outlook, Outlook) else ()
    with pane(room):
        lines = cut(list(board_map(view.game, path)), rows, room)
    return lines if max(map(line_width, lines)) <= columns else []
