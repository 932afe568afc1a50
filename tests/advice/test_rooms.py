from itertools import pairwise

import numpy as np
import pytest

from cluedo_cli import Assistant
from cluedo_cli.advice.adviser import Adviser, Tactics
from cluedo_cli.advice.rooms import Way, best_shortcuts, room_plans
from cluedo_cli.advice.suggesting import Option, weigh_trios
from cluedo_cli.board.bearings import Bearings
from cluedo_cli.game.actions import TakePassage
from cluedo_cli.game.evidence import trusting
from cluedo_cli.game.movement import Stay
from cluedo_cli.logic.deduce import deduce
from tests.helpers import TABLE, answer, game_of
from tests.logs import DECK, IN_LOUNGE, ON_BOARD, RIVALS_SKIP, RIVALS_WALK

ROUND = "Ann suggests Plum, Rope, Library; Bob shows Rope\n" + RIVALS_SKIP


def ways(log, *options):
    return {room["room"]: room["by"] for room in answer("advise", *options, log=log)["rooms"]}


def test_rooms_within_the_margin_of_their_leader_are_a_group_and_a_small_gain_is_poor():
    options = [
        Option((0, 6, 12 + at), wins, ()) for at, wins in enumerate((0.6, 0.595, 0.588, 0.51))
    ]
    plans = room_plans(options, {12: Way.ROLL}, waiting=0.5, margin=0.01)
    assert [plan.group for plan in plans] == [0, 0, 1, 2]
    assert [plan.is_poor for plan in plans] == [False, False, False, True]


@pytest.mark.parametrize(("there", "is_better"), [(0.56, True), (0.54, False)])
def test_a_shortcut_must_beat_the_best_room_of_the_average_roll(there, is_better):
    # Half of the rolls reach room 1, worth 0.7, and the rest reach none, worth 0.4.
    wins, reach = {0: 0.1, 1: 0.7, 2: there}, {0: 0, 1: 0.5, 2: 0}
    sure = Bearings(0, True, shortcuts=(Stay(0), TakePassage(2)), reach=reach)
    assert best_shortcuts(sure, wins, 0.4) == (TakePassage(2) if is_better else None, None)
    likely = Bearings(0, True, likely_passage=2, reach=reach)
    assert best_shortcuts(likely, wins, 0.4) == (None, 2 if is_better else None)


def test_the_room_that_i_have_just_used_is_left_out_and_the_action_is_the_first():
    found = answer("advise", log=TABLE + ROUND)
    rooms = found["rooms"]
    assert {room["room"] for room in rooms} == {*DECK.rooms} - {"Library"}
    assert all(one["win"] >= other["win"] for one, other in pairwise(rooms))
    assert found["action"]["cards"] == rooms[0]["cards"]


def test_the_room_that_i_say_i_am_in_is_always_accepted():
    assert list(ways(TABLE + ROUND, "--room", "Library")) == ["Library"]
    assert ways(TABLE + "board: none\nAnn enters Lounge\n") == {"Lounge": "roll"}


def test_the_headers_open_the_room_again():
    assert ways(TABLE + "movement: free\n" + ROUND) == dict.fromkeys(DECK.rooms, "free")
    assert ways(TABLE + "stay: yes\n" + ROUND)["Library"] == "stay"


def test_on_a_followed_board_the_rooms_are_those_in_reach():
    assert ways(ON_BOARD + "Ann rolls 8\n") == {"Lounge": "roll"}
    expected = {"Conservatory": "passage", "Hall": "roll", "Dining Room": "roll"}
    assert ways(ON_BOARD + IN_LOUNGE + RIVALS_WALK) == expected
    assert ways(ON_BOARD + "stay: yes\n" + IN_LOUNGE + RIVALS_WALK) == expected | {"Lounge": "stay"}


def test_one_advice_has_the_advice_for_every_room():
    assistant = Assistant(TABLE + ROUND)
    found = assistant.advise()
    assert [DECK.names[plan.room] for plan in found.rooms.plans if not plan.by] == ["Library"]
    for plan in found.rooms.plans:
        asked = assistant.advise(room=DECK.names[plan.room])
        assert found.in_room(plan.room).action == asked.action
        assert asked.advice.action.trio == plan.trio


def test_a_solution_isnt_tested_in_a_room_that_is_closed():
    lucky = "Ann suggests Plum, Rope, Library; nobody shows\n"
    action = answer("advise", log=TABLE + lucky + RIVALS_SKIP)["action"]
    assert action["kind"] == "suggest"
    assert action["cards"][2] in ("Hall", "Study")


def test_the_stated_error_is_near_the_spread_between_seeds():
    evidence = trusting(game_of(TABLE + ROUND))
    known = deduce(evidence.versions)
    first, *others = (Adviser(evidence, known, Tactics(deals=1200), seed) for seed in range(9))
    trios = [option.trio for option in first.plans()]
    wins = np.array(
        [[o.wins for o in weigh_trios(first.race, 0, one.weighed_deals, trios)] for one in others]
    )
    gaps = wins[:, :, None] - wins[:, None, :]
    spread = np.sqrt(gaps.var(axis=0, ddof=1).sum() / (len(trios) * (len(trios) - 1)))
    assert 0.5 < first.error_between(trios) / spread < 2


def test_once_solved_a_room_has_its_test_and_only_the_list_asks_me_to_get_there():
    found = Assistant(
        TABLE + "Ann suggests Plum, Rope, Library; nobody shows\n" + RIVALS_SKIP
    ).advise()
    there = found.in_room(DECK.names.index("Lounge")).action
    assert (found.rooms.plans, there.cards) == ((), ("Plum", "Rope", "Lounge"))
    assert "If you reach none" in found.action.reason
    assert "If you reach none" not in there.reason


def test_on_a_followed_board_the_house_rule_lets_me_suggest_again():
    again = IN_LOUNGE + RIVALS_SKIP + "Ann suggests Plum, Rope, Lounge; Bob shows Lounge"
    assert Assistant(ON_BOARD + again).warnings
    assert not Assistant(ON_BOARD + "stay: yes\n" + again).warnings
