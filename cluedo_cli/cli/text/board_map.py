"""The board in text, with the tokens and a path."""

from collections.abc import Iterator, Sequence
from string import ascii_uppercase

from cluedo_cli.board.whereabouts import Whereabouts, whereabouts_in
from cluedo_cli.cli.terminal import Cell, Line, Styled, columns, wrapped
from cluedo_cli.game.board import Board, Place, square_name
from cluedo_cli.game.deck import WEAPON, Deck
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.game import Game
from cluedo_cli.game.movement import Piece, piece_of
from cluedo_cli.wording.errors import command_line

_MARKS = "123456789@$%"  # by seat


def require_board(game: Game) -> Board:
    """The game's board. If it has none, raise a usage error."""
    if game.board is None:
        raise CluedoError("usage", command_line.NO_BOARD_TO_DRAW)
    return game.board


def board_map(game: Game, path: Sequence[Place] = ()) -> Iterator[Line]:
    """Yield the board with the tokens and a path drawn on it, and then its key."""
    board, table = require_board(game), game.table
    whereabouts = whereabouts_in(game, board)
    marks = {piece_of(table, seat): _MARKS[seat] for seat in table.seats}
    marks |= {suspect: "o" for suspect in table.deck.categories[0] if suspect not in marks}
    cells = _empty_board(board, table.deck)
    cells |= {at: Styled("*", "yellow", at) for at in path if isinstance(at, str)}
    floors = {room: _floor(board, letter) for room, letter in board.letters.items()}
    for piece, mark in marks.items():
        place = whereabouts.places.get(piece)
        square = floors[place].pop(0) if isinstance(place, int) and floors[place] else place
        cells[str(square)] = Styled(mark, "bold green")
    across = range(max(map(len, board.grid)))
    gap = " " if 2 + 2 * len(across) <= columns() else ""
    yield "   " + gap.join(ascii_uppercase[: len(across)])
    for row in range(len(board.grid)):
        squares = (cells.get(square_name(column, row), " ") for column in across)
        yield [f"{row + 1:2} ", *(cell for square in squares for cell in (square, gap))]
    rooms = ", ".join(f"{mark.upper()} {table.deck.names[r]}" for r, mark in board.letters.items())
    yield from wrapped(f"{rooms}; + outside a door, * the path, o a token that nobody plays")
    for seat, name in enumerate(table.players):
        yield f"{_MARKS[seat]} {name}: {_whereabouts(whereabouts, piece_of(table, seat))}"
    weapons = [weapon for weapon in table.deck.categories[WEAPON] if weapon in whereabouts.places]
    if weapons:
        places = (f"{table.deck.names[w]}: {_whereabouts(whereabouts, w)}" for w in weapons)
        yield from wrapped(", ".join(places))


def _empty_board(board: Board, deck: Deck) -> dict[str, Cell]:
    """The cell to draw for each square of a board that has nothing on it."""
    rooms = {mark: Styled(mark.upper(), "dim", deck.names[r]) for r, mark in board.letters.items()}
    doors = {door for room in board.letters for door in board.neighbours[room]}
    squares = (
        (square_name(column, row), mark)
        for row, marks in enumerate(board.grid)
        for column, mark in enumerate(marks)
        if mark != "#"
    )
    return {
        at: rooms.get(mark) or Styled("+" if at in doors else ".", "", at) for at, mark in squares
    }


def _floor(board: Board, letter: str) -> list[str]:
    """A room's squares, from the middle outwards."""
    rows = enumerate(board.grid)
    floor = [(x, y) for y, row in rows for x, mark in enumerate(row) if mark == letter]
    # As complex numbers, two points are `abs` of their difference apart.
    middle = complex(*(sum(axis) / len(floor) for axis in zip(*floor, strict=True)))
    return [square_name(*at) for at in sorted(floor, key=lambda at: abs(complex(*at) - middle))]


def _whereabouts(whereabouts: Whereabouts, piece: Piece) -> str:
    if piece not in whereabouts.places:
        return "not known"
    place = whereabouts.game.table.place_name(whereabouts.places[piece])
    return f"{place}, when last seen" if piece in whereabouts.unsure else place
