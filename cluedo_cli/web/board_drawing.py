"""The board as shapes for an SVG, one unit to a square."""

from collections.abc import Iterable, Sequence
from itertools import product
from math import dist
from typing import NamedTuple

from cluedo_cli.board.whereabouts import whereabouts_in
from cluedo_cli.game.board import Board, Place, square_name
from cluedo_cli.game.deck import SUSPECT, Card
from cluedo_cli.game.movement import piece_of
from cluedo_cli.log.reader import Log
from cluedo_cli.wording.squares import square_text

Cell = tuple[int, int]
Point = tuple[float, float]

_COLOURS = ("red", "yellow", "white", "green", "blue", "purple")  # of the classic suspects
_SIDES = {
    (0, -1): "M{x} {y}h1",
    (0, 1): "M{x} {below}h1",
    (-1, 0): "M{x} {y}v1",
    (1, 0): "M{right} {y}v1",
}
_TOKEN_GAP = 1.25


class Room(NamedTuple):
    card: Card
    name: str
    floor: str  # an SVG path
    walls: str
    inside: str  # the floor that is clear of the corridor, where a tap can only mean the room
    middle: Point
    passage: str | None  # where it leads
    is_in_reach: bool


class Square(NamedTuple):
    name: str
    words: str
    at: Cell


class Marker(NamedTuple):
    """A token. One that nobody plays has no letter."""

    label: str
    letter: str
    colour: str
    at: Point
    is_mine: bool
    is_unsure: bool


class Drawing(NamedTuple):
    width: int
    height: int
    corridor: str
    rooms: list[Room]
    in_reach: list[Square]
    route: str  # the points of the advised path
    markers: list[Marker]


def drawing_of(log: Log, reach: Sequence[Place], path: Sequence[Place]) -> Drawing | None:
    game, board = log.game, log.game.board
    if board is None:
        return None
    cells = {(x, y): mark for y, row in enumerate(board.grid) for x, mark in enumerate(row)}
    squares = {square_name(*cell): cell for cell, mark in cells.items() if mark == "."}
    floors = {room: [c for c in cells if cells[c] == mark] for room, mark in board.letters.items()}
    deck, names = game.table.deck, game.table.deck.names
    around = list(product((-1, 0, 1), repeat=2))
    by_the_corridor = {(x + dx, y + dy) for x, y in squares.values() for dx, dy in around}
    rooms = [
        Room(
            room,
            names[room],
            _filled(floor),
            _walls(floor, [squares[str(door)] for door in board.neighbours[room]]),
            _filled(cell for cell in floor if cell not in by_the_corridor),
            _middle(floor),
            names[board.passages[room]] if room in board.passages else None,
            room in reach,
        )
        for room, floor in floors.items()
        if floor
    ]
    points: dict[Place, Point] = {name: (x + 0.5, y + 0.5) for name, (x, y) in squares.items()}
    points |= {room.card: (room.middle[0], room.middle[1] + 1.4) for room in rooms}
    markers = _markers(log, board, points)
    start = [marker.at for marker in markers if marker.is_mine]
    route = [*start, *(points[place] for place in path if place in points)] if path else []
    if len(path) > 1 and isinstance(path[-1], int) and floors.get(path[-1]):
        # It ends just inside the door, so that it crosses no name.
        inside = ((x + 0.5, y + 0.5) for x, y in floors[path[-1]])
        route[-1] = min(inside, key=lambda point: dist(point, route[-2]))
    return Drawing(
        max(map(len, board.grid)),
        len(board.grid),
        _filled(squares.values()),
        rooms,
        [Square(p, square_text(board, deck, p), squares[p]) for p in reach if isinstance(p, str)],
        " ".join(f"{x:g},{y:g}" for x, y in route),
        markers,
    )


def _filled(cells: Iterable[Cell]) -> str:
    return "".join(f"M{x} {y}h1v1h-1z" for x, y in cells)


def _walls(floor: Sequence[Cell], doors: Sequence[Cell]) -> str:
    """A room's outline, with a gap at each door."""
    sides, open_doors = [], set(doors)
    for x, y in floor:
        for (across, down), side in _SIDES.items():
            beside = x + across, y + down
            if beside in open_doors:
                open_doors.remove(beside)
            elif beside not in floor:
                sides.append(side.format(x=x, y=y, right=x + 1, below=y + 1))
    return "".join(sides)


def _middle(floor: Sequence[Cell]) -> Point:
    across, down = (sum(axis) / len(floor) + 0.5 for axis in zip(*floor, strict=True))
    return round(across, 1), round(down - 0.3, 1)


def _markers(log: Log, board: Board, points: dict[Place, Point]) -> list[Marker]:
    game, table = log.game, log.game.table
    whereabouts = whereabouts_in(game, board)
    seats = {piece_of(table, seat): seat for seat in table.seats}
    pieces = [
        p for p in {*table.deck.categories[SUSPECT], *seats} if whereabouts.places.get(p) in points
    ]
    markers = []
    for piece in sorted(pieces):
        place, seat = whereabouts.places[piece], seats.get(piece)
        together = sorted(other for other in pieces if whereabouts.places[other] == place)
        x, y = points[place]
        gap = min(_TOKEN_GAP, 4 / len(together))
        at = round(x + gap * (together.index(piece) - (len(together) - 1) / 2), 2), y
        name = table.deck.names[piece] if seat is None else table.players[seat]
        colour = (
            (log.setup.cards.faces[piece].colour or _COLOURS[piece % 6]) if piece >= 0 else "grey"
        )
        is_square = isinstance(place, str)
        where = square_text(board, table.deck, str(place)) if is_square else table.place_name(place)
        label = f"{name}: {where}"
        is_unsure = piece in whereabouts.unsure
        label += ", when last seen" if is_unsure else ""
        is_mine = seat is not None and seat == game.me
        markers.append(
            Marker(label, "" if seat is None else name[0], colour, at, is_mine, is_unsure)
        )
    return markers
