"""The board's geometry and rules."""

import random

import pytest

from cluedo_cli import Assistant
from cluedo_cli.board.files import classic_board
from cluedo_cli.board.routes import reachable, steps_from
from tests.helpers import TABLE, answer, cluedo, game_of

ON_BOARD = TABLE + "board: classic\n"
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


def action(lines, *options):
    return answer("advise", *options, log=ON_BOARD + lines)["action"]


ROUND = "Bob rolls 2; moves to P2\nCyd rolls 2; moves to I2\nDee rolls 2; moves to V20\n"
IN_LOUNGE = "Ann rolls 8; enters Lounge; suggests Green, Rope, Lounge; Bob shows Lounge\n"


def test_before_the_dice_each_room_has_its_chance():
    found = action("")
    assert found["kind"] == "roll"
    assert found["reach"]["Lounge"] == pytest.approx(15 / 36)
    assert found["reach"]["Hall"] == pytest.approx(1 / 36)
    assert found["reach"]["Kitchen"] == 0
    assert not any(action("dice: 1")["reach"].values())


def test_after_the_dice_a_path_is_given_and_drawn():
    found = action("Ann rolls 4")
    assert (found["kind"], len(found["path"]), found["path"][0]) == ("move", 4, "H24")
    drawn = cluedo("advise", "--map", log=ON_BOARD + "Ann rolls 4").out
    assert "\n24 O O O O O O O * " in drawn
    assert "\n25 O O O O O O   1 " in drawn


def test_of_two_rooms_in_reach_it_goes_to_the_one_that_may_win():
    known = "envelope has Plum, Rope\nenvelope has one of {}, Kitchen\nAnn rolls 10"
    for room in ("Lounge", "Dining Room"):
        found = Assistant(ON_BOARD + known.format(room)).advise()
        assert found.action.path[-1] == found.next_suggestion[2] == room


def test_replay_counts_the_room_that_a_roll_could_have_reached():
    log = "envelope has Plum, Rope\nenvelope has one of Lounge, Kitchen\nAnn rolls 8; moves to H17"
    win = answer("replay", log=ON_BOARD + log)["turns"][-1]["win"]
    assert (win["best_move"], win["lost"] > 0.03) == ("Move to the Lounge", True)


def test_a_player_whose_turn_went_unwritten_blocks_no_door():
    blocking = "Ann rolls 2; moves to H23\nBob rolls 2; moves to G19\n"
    rest = "Cyd rolls 2; moves to I2\nDee rolls 2; moves to V20\n"
    assert action(blocking + rest)["reach"]["Lounge"] == 0
    assert action(blocking + rest + "Ann rolls 2; moves to H21\n" + rest)["reach"]["Lounge"] > 0


def test_in_a_room_only_that_room_is_suggested():
    assert action("Ann rolls 8; enters Lounge")["cards"][2] == "Lounge"


def test_with_the_door_blocked_the_passage_is_the_way_out():
    blocked = IN_LOUNGE + "Bob rolls 2; moves to G19\n" + ROUND.partition("\n")[2]
    found = action(blocked)
    assert (found["kind"], found["to"], found["passage"]) == ("move", "Conservatory", True)
    assert action(blocked + "Ann rolls 7")["path"] == []


def test_a_dragged_player_may_suggest_on_the_spot():
    log = "Dee suggests Scarlet, Rope, Library; Ann passes; Bob shows ?\n"
    log += "Bob has Kitchen, Ballroom, Rope\nCyd has Conservatory, Billiard Room, Lounge"
    found = action(log)
    assert (found["kind"], found["cards"][2]) == ("suggest", "Library")


@pytest.mark.parametrize(
    ("lines", "says"),
    [
        ("Ann rolls 3; enters Kitchen", "can't get from H25 to Kitchen"),
        ("Ann rolls 3; moves to H23", "can't get from H25 to H23"),
        ("Ann rolls 13", "can't roll 13"),
        ("Ann moves to A1", "not a corridor square"),
        ("Ann takes the passage", "no secret passage"),
    ],
)
def test_an_illegal_move_is_only_a_warning(lines, says):
    assert says in answer("check", log=ON_BOARD + lines)["warnings"][0]["message"]


def test_nobody_may_stay_in_a_room_to_suggest_again():
    again = "Ann suggests Plum, Rope, Lounge; Bob shows Lounge"
    log = ON_BOARD + IN_LOUNGE.replace("Green", "Peacock") + ROUND + again
    assert "can't stay in Lounge" in answer("check", log=log)["warnings"][0]["message"]


def test_a_board_file_replaces_the_board(tmp_path):
    path = tmp_path / "mine.board"
    path.write_text(classic_board().replace("Scarlet: H25", "Scarlet: G19"))
    assert action("", "--board-file", path)["reach"]["Lounge"] == 1
    path.write_text("row ..\nroom K Kitchen: Z9")
    assert "line 2 of the board" in cluedo("advise", "--board-file", path, log=TABLE).err
