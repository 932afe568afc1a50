from cluedo_cli.wording.places import by_turns
from tests.helpers import GAME, TABLE, game_of


def test_lines_are_named_by_their_turns():
    places = by_turns(game_of(f"{GAME}Bob has Plum\n"))
    assert places([4]) == "turn 1"
    assert places([6, 4, 3]) == "the set-up and turns 1 and 3"
    assert places([8]) == "turn 4"


def test_a_roll_a_move_and_a_suggestion_are_one_turn():
    turns = "Ann rolls 7\nAnn enters Lounge\nAnn suggests Plum, Rope, Lounge; no one\nBob skips"
    places = by_turns(game_of(TABLE + turns))
    assert (places([4, 5, 6]), places([7])) == ("turn 1", "turn 2")
