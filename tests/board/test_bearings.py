from dataclasses import replace

import pytest

from cluedo_cli import Assistant
from cluedo_cli.board.bearings import Bearings, bearings_of
from cluedo_cli.game.actions import TakePassage
from cluedo_cli.game.events import Skip
from cluedo_cli.game.movement import Stay
from tests.helpers import TABLE, answer, cluedo, game_of
from tests.logs import DECK

KITCHEN, STUDY, HALL = map(DECK.names.index, ("Kitchen", "Study", "Hall"))
MINE = "Ann suggests Plum, Rope, Kitchen; Bob shows Rope\n"
NO_TOKEN = TABLE.replace("Ann as Scarlet", "Ann")


def named(suspect, room, asker="Bob", weapon="Rope"):
    return f"{asker} suggests {suspect}, {weapon}, {room}; Cyd shows ?\n"


def bearings(lines, table=TABLE, is_board_known=True):
    return bearings_of(replace(game_of(table + lines), is_board_known=is_board_known), 0)


def test_i_am_in_no_room_until_i_suggest():
    assert bearings("") == Bearings()


def test_the_room_of_my_last_suggestion_is_closed_but_its_passage_is_open():
    found = bearings(MINE + named("Plum", "Lounge"))
    assert (found.closed_room, found.shortcuts) == (KITCHEN, (TakePassage(STUDY),))


@pytest.mark.parametrize(
    "since", ["Ann skips\n", named("Plum", "Lounge", "Dee") + named("Plum", "Lounge")]
)
def test_once_a_round_has_gone_by_i_may_be_anywhere(since):
    assert bearings(MINE + since) == Bearings()


def test_ending_a_turn_that_awaits_replies_is_no_round():
    game = game_of(TABLE + MINE + "Dee suggests Scarlet, Rope, Hall\n")
    assert bearings_of(game.then(Skip(9, 3)), 0).shortcuts == (Stay(HALL),)


@pytest.mark.parametrize("weapon", ["Rope", "?"])
def test_i_may_stay_where_my_token_was_named(weapon):
    found = bearings(MINE + named("Scarlet", "Hall", weapon=weapon))
    assert (found.shortcuts, found.closed_room, found.was_dragged) == ((Stay(HALL),), None, True)


def test_being_named_where_i_stand_doesnt_move_me():
    assert bearings(MINE + named("Scarlet", "Kitchen")).closed_room == KITCHEN
    there_and_back = named("Scarlet", "Hall") + named("Scarlet", "Kitchen", "Dee")
    assert Stay(KITCHEN) in bearings(MINE + there_and_back).shortcuts


def test_a_suspect_that_wasnt_caught_may_have_been_mine():
    assert bearings(MINE + named("?", "Hall")).closed_room is None


def test_with_no_token_any_suspect_that_is_no_rivals_may_have_moved_me():
    assert bearings(MINE + named("Plum", "Hall"), NO_TOKEN).closed_room == KITCHEN
    assert bearings(MINE + named("Peacock", "Kitchen"), NO_TOKEN).closed_room == KITCHEN
    found = bearings(MINE + named("Peacock", "Hall"), NO_TOKEN)
    assert (found.closed_room, found.shortcuts, found.likely_passage) == (None, (), STUDY)


def test_the_house_rule_lets_me_stay():
    found = bearings(MINE, TABLE + "stay: yes\n")
    assert found.closed_room is None
    assert Stay(KITCHEN) in found.shortcuts


def test_a_passage_is_only_likely_on_a_board_that_we_dont_know():
    found = bearings(MINE, is_board_known=False)
    assert (found.shortcuts, found.likely_passage) == ((), STUDY)


def test_a_box_with_other_rooms_has_no_passage_that_we_know_of():
    game = game_of(TABLE.replace("Hall", "Garage") + "edition: 2012\n" + MINE)
    found = bearings_of(game, 0)
    assert game.table.deck.names[found.closed_room] == "Kitchen"
    assert (found.shortcuts, found.likely_passage, found.reach) == ((), None, None)


def test_after_a_roll_it_is_too_late_for_the_passage():
    found = bearings(MINE + "board: none\nBob skips\nCyd skips\nDee skips\nAnn rolls 7")
    assert (found.closed_room, found.shortcuts, found.likely_passage) == (KITCHEN, (), None)


def test_once_everyone_moves_by_a_clue_card_i_may_be_anywhere():
    pulled_in = f"{TABLE}Dee suggests Scarlet, Rope, Lounge; nobody shows\n"
    moved = cluedo("fmt", "--json", log=f"{pulled_in}everybody moved to a room\n").out
    assert bearings_of(game_of(pulled_in), 0).was_dragged
    assert bearings_of(Assistant(moved).game, 0) == Bearings()
    assert cluedo("fmt", log=moved).out.endswith("\neveryone moves\n")
    assert answer("advise", log=moved)["action"]["kind"] == "suggest"
