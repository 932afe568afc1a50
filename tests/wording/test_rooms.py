from dataclasses import replace

from cluedo_cli import Assistant
from cluedo_cli.advice.rooms import RoomList, RoomPlan, Way
from cluedo_cli.board.bearings import Bearings
from cluedo_cli.game.actions import TakePassage
from cluedo_cli.game.movement import Stay
from cluedo_cli.wording.rooms import rooms_text
from tests.helpers import TABLE, action, cluedo, game_of
from tests.logs import DECK, RIVALS_SKIP

GAME = replace(game_of(TABLE), is_board_known=True)
KITCHEN, STUDY = map(DECK.names.index, ("Kitchen", "Study"))


def plan(cards, group, by=Way.ROLL, is_poor=False):
    return RoomPlan(tuple(map(DECK.names.index, cards.split(", "))), 0.5, by, group, is_poor)


def listed(kitchen_by):
    rest = ("Hall", "Lounge", "Conservatory", "Dining Room")
    return (
        plan("Peacock, Revolver, Library", 0),
        plan("Peacock, Rope, Study", 0),
        plan("Peacock, Revolver, Ballroom", 0),
        plan("Plum, Rope, Kitchen", 1, kitchen_by),
        *(plan(f"Scarlet, Revolver, {room}", 2) for room in rest),
        plan("Plum, Rope, Billiard Room", 3, is_poor=True),
    )


def test_rooms_share_a_row_if_they_are_as_good_and_have_the_same_pair():
    text = rooms_text(GAME, RoomList(listed(None), Bearings(KITCHEN, True)))
    assert text.headline == "Enter the best room that your roll reaches"
    assert [row[1:] for row in text.rows] == [
        ("Library or Ballroom", "Peacock, Revolver"),
        ("Study", "Peacock, Rope"),
        ("Any other room", "Scarlet, Revolver"),
    ]
    assert text.notes == (
        "Not worth a turn: Billiard Room.",
        "If you reach none, walk toward the Library or the Ballroom.",
        "You must leave the Kitchen before you can suggest there again.",
    )


def test_a_shortcut_that_beats_rolling_is_the_headline():
    dragged = Bearings(KITCHEN, True, True, (Stay(KITCHEN), TakePassage(STUDY)))
    text = rooms_text(GAME, RoomList(listed(Way.STAY), dragged, Stay(KITCHEN)))
    assert text.headline == "Stay in the Kitchen, and suggest Plum, Rope"
    assert text.shortcut_reason.startswith("Scarlet was named in the Kitchen, so you are there")
    text = rooms_text(GAME, RoomList(listed(Way.STAY), dragged, TakePassage(STUDY)))
    assert text.headline == "Take the secret passage to the Study, and suggest Peacock, Rope"


def test_what_isnt_sure_is_said_with_an_if():
    rooms = RoomList(listed(Way.ROLL), Bearings(KITCHEN), likely_passage=STUDY)
    *_, moved, passage = rooms_text(GAME, rooms).notes
    assert moved.startswith("The Kitchen counts only if you were moved")
    assert passage.startswith("If you are still in the Kitchen, the secret passage to the Study")
    rooms = rooms._replace(bearings=Bearings(KITCHEN, True))
    passage = rooms_text(replace(GAME, is_board_known=False), rooms).notes[-1]
    assert passage.startswith("If your board has a secret passage from the Kitchen to the Study")


def test_the_rooms_lead_unless_i_can_choose_or_have_said_where_i_am():
    assert cluedo("advise", log=TABLE).out.startswith("Enter the best room")
    assert cluedo("advise", "--room", "Hall", log=TABLE).out.startswith("Suggest ")
    assert cluedo("advise", log=TABLE + "movement: free").out.startswith("Suggest ")
    waiting = Assistant(TABLE + "Ann skips").advise()
    assert waiting.rooms_text and not waiting.leads_with_rooms


def test_why_in_a_poor_room_says_what_it_can_still_teach():
    def reason(holder):
        log = f"{TABLE}Ann suggests Plum, Rope, Library; {holder} shows Library\n{RIVALS_SKIP}"
        return action(log, "--room", "Library")["reason"]

    assert reason("Dee").startswith("Dee holds the Library, but Bob and Cyd can still tell you")
    assert reason("Bob").startswith("Bob holds the Library and replies first")


def test_the_house_rule_is_told_even_if_i_may_have_been_moved():
    text = rooms_text(replace(GAME, may_stay=True), RoomList(listed(Way.ROLL), Bearings(KITCHEN)))
    assert text.notes[-1].startswith("If you are still in the Kitchen, your house rule lets you")
