"""Read a board file into a `Board`. `classic.board` shows the format."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from cluedo_cli.game.board import Board, Place, square_name
from cluedo_cli.game.deck import ROOM, SUSPECT, Card, Deck
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.wording.errors import board

CardCalled = Callable[[str, int], Card | None]  # a name and a category, to the deck's card

MAX_COLUMNS, MAX_ROWS = 26, 99  # what a square's name can say


@cache
def classic_board() -> str:
    """The text of the built-in board file."""
    return Path(__file__).with_name("classic.board").read_text("utf-8")


def read_board(text: str, deck: Deck, called: CardCalled) -> Board:
    """Parse a board file, with `called` to look up the cards that it names."""
    numbered = enumerate(map(str.strip, text.splitlines()), 1)
    lines = {number: line for number, line in numbered if line and not line.startswith(";")}
    rows = (line.removeprefix("row ") for line in lines.values() if line.startswith("row "))
    grid = tuple(row.strip() for row in rows)
    if not 0 < len(grid) <= MAX_ROWS or max(map(len, grid)) > MAX_COLUMNS:
        raise CluedoError("usage", board.BAD_GRID(rows=MAX_ROWS, columns=MAX_COLUMNS))
    neighbours = _corridors(grid)
    squares = set(neighbours)
    letters: dict[Card, str] = {}
    passages: dict[Card, Card] = {}
    starts: dict[Card, str] = {}
    for number, line in lines.items():
        head, _, tail = line.partition(":")
        kind, *name = head.split() or [""]
        try:
            if kind == "room" and len(name) > 1 and len(name[0]) == 1:
                room = _room(called, " ".join(name[1:]))
                letters[room] = name[0]
                neighbours[room] = list(_squares(tail, squares))
                for door in neighbours[room]:
                    neighbours[door].append(room)
            elif kind == "passage":
                here, there = _room(called, " ".join(name)), _room(called, tail)
                passages |= {here: there, there: here}
            elif kind == "start":
                # A deck of one's own may have other suspects. They start off the record.
                if (suspect := called(" ".join(name), SUSPECT)) is not None:
                    starts[suspect] = _squares(tail, squares)[0]
            elif kind != "row":
                raise CluedoError("usage", board.UNKNOWN_LINE)
        except CluedoError as error:
            why = error.remarks[0].what
            raise CluedoError("usage", board.BAD_LINE(number=number, why=why)) from None
    if missing := [room for room in deck.categories[ROOM] if room not in letters]:
        raise CluedoError("usage", board.MISSING_ROOMS(rooms=deck.named(missing)))
    doors = {place: tuple(dict.fromkeys(beside)) for place, beside in neighbours.items()}
    return Board(grid, dict(sorted(letters.items())), doors, passages, starts)


def _corridors(grid: tuple[str, ...]) -> dict[Place, list[Place]]:
    """Each corridor square of the grid, with the corridor squares beside it."""
    cells = [(x, y) for y, row in enumerate(grid) for x, cell in enumerate(row) if cell == "."]
    names = {cell: square_name(*cell) for cell in cells}
    return {
        name: [names[c] for c in ((x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)) if c in names]
        for (x, y), name in names.items()
    }


def _squares(text: str, corridor: set[Place]) -> list[str]:
    """The squares that a text lists. There must be at least one, and all in a corridor."""
    squares = text.upper().replace(",", " ").split()
    for square in squares or [""]:
        if square not in corridor:
            raise CluedoError("usage", board.UNKNOWN_SQUARE(name=square))
    return squares


def _room(called: CardCalled, name: str) -> Card:
    room = called(name.strip(), ROOM)
    if room is None:
        raise CluedoError("usage", board.UNKNOWN_ROOM(name=name.strip()))
    return room
