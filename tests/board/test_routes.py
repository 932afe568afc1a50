import random

import pytest

from cluedo_cli.board.routes import reachable, steps_from
from tests.helpers import game_of
from tests.logs import ON_BOARD

GAME = game_of(ON_BOARD)


BOARD, NAMES = GAME.board, GAME.table.deck.names


DOORS = {
    "Kitchen": "E8",
    "Ballroom": "H6 Q6 J9 O9",
    "Conservatory": "S6",
    "Billiard Room": "R10 W14",
    "Library": "U14 Q17",
    "Study": "R21",
    "Hall": "L18 M18 P21",
    "Lounge": "G19",
    "Dining Room": "I13 G17",
}


STEPS = {
    "Scarlet": [23, 19, 31, 26, 18, 21, 12, 8, 10],
    "Mustard": [23, 19, 31, 26, 18, 21, 12, 8, 8],
    "White": [13, 8, 25, 22, 28, 33, 24, 24, 16],
    "Green": [24, 8, 10, 13, 19, 24, 24, 31, 23],
    "Peacock": [23, 9, 7, 10, 17, 23, 23, 30, 22],
    "Plum": [32, 21, 24, 19, 11, 8, 10, 21, 21],
    "Kitchen": [0, 7, 20, 17, 23, 28, 19, 19, 11],
    "Ballroom": [7, 0, 4, 6, 12, 17, 13, 15, 7],
    "Conservatory": [20, 4, 0, 7, 14, 20, 20, 27, 19],
    "Billiard Room": [17, 6, 7, 0, 4, 15, 15, 22, 14],
    "Library": [23, 12, 14, 4, 0, 7, 7, 14, 14],
    "Study": [28, 17, 20, 15, 7, 0, 4, 17, 17],
    "Hall": [19, 13, 20, 15, 7, 4, 0, 8, 8],
    "Lounge": [19, 15, 27, 22, 14, 17, 8, 0, 4],
    "Dining Room": [11, 7, 19, 14, 14, 17, 8, 4, 0],
}


SQUARES = [
    f"{chr(65 + x)}{y}"
    for y, row in enumerate(BOARD.grid, 1)
    for x, c in enumerate(row)
    if c == "."
]


@pytest.mark.parametrize("start", STEPS)
def test_steps_on_the_empty_board(start):
    card = NAMES.index(start)
    steps = steps_from(BOARD, BOARD.starts.get(card, card))
    assert [steps[NAMES.index(room)] for room in DOORS] == STEPS[start]


def ends_of_every_walk(start, roll, occupied):
    """An independent search, by trying each walk on the grid."""
    free, ends = set(SQUARES) - occupied, set()

    def walk(square, left, been):
        if square not in free or square in been:
            return
        if left == 0:
            ends.add(square)
            return
        go_on(square, left, been | {square})

    def go_on(square, left, been):
        ends.update(room for room, doors in DOORS.items() if square in doors.split())
        x, y = ord(square[0]), int(square[1:])
        for a, b in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            walk(f"{chr(a)}{b}", left - 1, been)

    if start in DOORS:
        for door in DOORS[start].split():
            walk(door, roll - 1, set())
    else:
        go_on(start, roll, {start})
    return ends - {start}


@pytest.mark.parametrize("seed", range(80))
def test_reachable_places_agree_with_an_independent_search(seed):
    rng = random.Random(seed)
    start, roll = rng.choice(rng.choice([SQUARES, list(DOORS)])), rng.randint(1, 12)
    doors = " ".join(DOORS.values()).split()
    occupied = {*rng.sample(SQUARES, 12), *rng.sample(doors, 3)} - {start}
    found = reachable(BOARD, NAMES.index(start) if start in DOORS else start, roll, occupied)
    assert set(map(GAME.table.place_name, found)) == ends_of_every_walk(start, roll, occupied)
