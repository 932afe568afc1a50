"""A board file to a `Board`. `game/data/classic.board` shows the format."""

from functools import cache

from cluedo_cli.game.board import Board, square_name
from cluedo_cli.game.deck import ROOM, SUSPECT, Card
from cluedo_cli.game.editions import DATA
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Place
from cluedo_cli.game.prose import joined
from cluedo_cli.log.cards import CardNames
from cluedo_cli.log.lexer import phrase_of
from cluedo_cli.log.source import numbered

MAX_COLUMNS, MAX_ROWS = 26, 99  # what a square's name can say


@cache
def classic_board() -> str:
    return (DATA / "classic.board").read_text("utf-8")


def read_board(text: str, cards: CardNames) -> Board:
    rows = {n: line.strip() for n, line in numbered(text).items() if line.strip()[0] != ";"}
    grid = tuple(row[4:].strip() for row in rows.values() if row.startswith("row "))
    if not 0 < len(grid) <= MAX_ROWS or max(map(len, grid)) > MAX_COLUMNS:
        message = f"a board has 1 to {MAX_ROWS} `row` lines of up to {MAX_COLUMNS} squares"
        raise CluedoError("usage", message)
    neighbours = _corridors(grid)
    squares = set(neighbours)
    letters: dict[Card, str] = {}
    passages: dict[Card, Card] = {}
    starts: dict[Card, str] = {}
    for number, row in rows.items():
        head, _, tail = row.partition(":")
        kind, *name = head.split() or [""]
        try:
            if kind == "room" and len(name) > 1 and len(name[0]) == 1:
                room = _room(cards, " ".join(name[1:]))
                letters[room] = name[0]
                neighbours[room] = list(_squares(tail, squares))
                for door in neighbours[room]:
                    neighbours[door].append(room)
            elif kind == "passage":
                here, there = _room(cards, " ".join(name)), _room(cards, tail)
                passages |= {here: there, there: here}
            elif kind == "start":
                # A deck of one's own may have other suspects. They start off the record.
                if (suspect := _card(cards, SUSPECT, " ".join(name))) is not None:
                    starts[suspect] = _squares(tail, squares)[0]
            elif kind != "row":
                raise ValueError("expected `row`, `room LETTER NAME:`, `passage` or `start`")
        except ValueError as error:
            raise CluedoError("usage", f"line {number} of the board: {error}") from None
    if missing := [room for room in cards.deck.categories[ROOM] if room not in letters]:
        raise CluedoError("usage", f"the board has no {joined(cards.deck.named(missing), 'or')}")
    doors = {place: tuple(dict.fromkeys(beside)) for place, beside in neighbours.items()}
    return Board(grid, dict(sorted(letters.items())), doors, passages, starts)


def _corridors(grid: tuple[str, ...]) -> dict[Place, list[Place]]:
    cells = [(x, y) for y, row in enumerate(grid) for x, cell in enumerate(row) if cell == "."]
    names = {cell: square_name(*cell) for cell in cells}
    return {
        name: [names[c] for c in ((x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)) if c in names]
        for (x, y), name in names.items()
    }


def _squares(text: str, corridor: set[Place]) -> list[str]:
    squares = text.upper().replace(",", " ").split()
    for square in squares or [""]:
        if square not in corridor:
            raise ValueError(f'"{square}" is not a corridor square')
    return squares


def _card(cards: CardNames, category: int, name: str) -> Card | None:
    stand_ins = [card for card, face in enumerate(cards.faces) if face.replaces == name.strip()]
    found = [*cards.lexicon.exact(phrase_of(name)), *(stand_ins if name.strip() else ())]
    return next((card for card in found if cards.deck.category(card) == category), None)


def _room(cards: CardNames, name: str) -> Card:
    room = _card(cards, ROOM, name)
    if room is None:
        raise ValueError(f'the deck has no room called "{name.strip()}"')
    return room
