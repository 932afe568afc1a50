import re

import pytest

from cluedo_cli import Assistant
from cluedo_cli.board.routes import steps_from
from tests.helpers import answer, cluedo
from tests.logs import IN_LOUNGE, ON_BOARD, RIVALS_WALK, action_on_board


def test_before_the_dice_each_room_has_its_chance():
    found = action_on_board("")
    assert found["kind"] == "roll"
    assert found["reach"]["Lounge"] == pytest.approx(15 / 36)
    assert found["reach"]["Hall"] == pytest.approx(1 / 36)
    assert found["reach"]["Kitchen"] == 0
    assert not any(action_on_board("dice: 1")["reach"].values())


def test_after_the_dice_a_path_is_given_and_drawn():
    found = action_on_board("Ann rolls 4")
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
    assert action_on_board(blocking + rest)["reach"]["Lounge"] == 0
    assert (
        action_on_board(blocking + rest + "Ann rolls 2; moves to H21\n" + rest)["reach"]["Lounge"]
        > 0
    )


def test_in_a_room_only_that_room_is_suggested():
    assert action_on_board("Ann rolls 8; enters Lounge")["cards"][2] == "Lounge"


def test_with_the_door_blocked_the_passage_is_the_way_out():
    blocked = IN_LOUNGE + "Bob rolls 2; moves to G19\n" + RIVALS_WALK.partition("\n")[2]
    found = action_on_board(blocked)
    assert (found["kind"], found["to"], found["passage"]) == ("move", "Conservatory", True)
    assert action_on_board(blocked + "Ann rolls 7")["path"] == []


def test_a_dragged_player_may_suggest_on_the_spot():
    log = "Dee suggests Scarlet, Rope, Library; Ann passes; Bob shows ?\n"
    log += "Bob has Kitchen, Ballroom, Rope\nCyd has Conservatory, Billiard Room, Lounge"
    found = action_on_board(log)
    assert (found["kind"], found["cards"][2]) == ("suggest", "Library")


@pytest.mark.parametrize(("dice", "roll"), [(1, 7), (1, 9), (2, 13)])
def test_a_roll_that_the_dice_cant_make_gets_no_walk(dice, roll):
    action = action_on_board(f"dice: {dice}\nAnn rolls {roll}\n")
    assert action["kind"] == "wait"
    assert action["reason"] == f"The dice can't roll {roll}: check the roll that was noted."


def test_one_die_walks_as_far_as_it_shows():
    assert len(action_on_board("dice: 1\nAnn rolls 6\n")["path"]) == 6


def test_a_double_six_reaches_a_room_that_is_twelve_steps_away():
    log = ON_BOARD.replace("Hall", "Library") + "envelope has Plum, Rope\n"
    log += "envelope has one of Hall, Lounge, Kitchen\nBob has one of Lounge, Green\n"
    found = Assistant(log + "Bob and Cyd lack Hall\nAnn rolls 12").advise()
    assert found.action.path[-1] == found.next_suggestion[2] == "Hall"


def test_a_walk_that_ends_in_a_corridor_names_a_room_and_the_steps_left():
    found = Assistant(ON_BOARD + "Ann rolls 2").advise()
    square, steps, room = re.fullmatch(
        r"Move to (\w+), (\d+) steps from the (.*)", found.order
    ).groups()
    board, names = found.game.board, found.game.table.deck.names
    assert steps_from(board, names.index(room))[square] == int(steps)
    assert found.next_step.startswith("Once there, suggest")


def test_the_suggestion_after_a_walk_says_why_it_names_my_own_card():
    found = Assistant(ON_BOARD + "envelope has Plum, Rope\nAnn rolls 8").advise()
    assert "Nobody can show your own Mustard" in found.next_step
