from dataclasses import replace

import pytest

from cluedo_cli import Assistant
from cluedo_cli.advice.reasons import Advice, Gamble, Why
from cluedo_cli.game.actions import Accuse, Pass, Show, TakePassage, Walk
from cluedo_cli.wording.places import by_turns
from tests.helpers import CASES, TABLE
from tests.small_game import BEGUN, GREEN, HALL, ROPE, SOLVED, WHITE


def named(advice, log=BEGUN):
    return replace(Assistant(log).advise(), advice=advice)


def test_an_action_has_only_the_keys_of_its_kind():
    def keys(action):
        found = named(Advice(action, Why.BEST_ROOM)).action.to_json()
        return {key: found[key] for key in found.keys() - {"reason", "model"}}

    assert keys(Pass()) == {"kind": "pass", "card": None}
    assert keys(Show(GREEN)) == {"kind": "show", "card": "Green"}
    walk = {"kind": "move", "path": ["A1", "Hall"], "to": "Hall", "passage": False}
    assert keys(Walk(("A1", HALL))) == walk
    assert keys(TakePassage(HALL)) == walk | {"path": ["Hall"], "passage": True}


def test_a_gamble_is_set_beside_the_plain_odds():
    gamble = Advice(Accuse((WHITE, ROPE, HALL)), Gamble(0.1, 0.8, 0.02), "behaviour", chance=0.4)
    action = named(gamble).action
    assert (action.cards, action.p, action.standard_error) == (("White", "Rope", "Hall"), 0.4, 0.02)
    assert action.plain_p == pytest.approx(1 / 6)


def test_a_gamble_is_only_as_safe_as_both_the_guess_and_the_log():
    solved = Assistant(SOLVED).advise()
    gamble = replace(solved, advice=solved.advice._replace(chance=0.5))
    assert gamble.safety.p == pytest.approx(solved.advice.safety.p / 2)
    assert 7 in solved.safety.lines


def in_turns(found):
    return replace(found, places=by_turns(found.game))


def test_what_an_accusation_rests_on_is_placed_as_the_front_end_does():
    found = Assistant(TABLE + "Ann suggests Plum, Rope, Lounge; nobody shows").advise()
    assert found.action.cards == ("Plum", "Rope", "Lounge")
    assert "pass at line 4" in found.to_json()["safety"]["rests_on"]
    assert "pass at turn 1" in in_turns(found).safety.rests_on


def test_a_threat_is_placed_as_the_front_end_does():
    found = Assistant(CASES / "review/threat-not-told.clue").advise()
    assert "at line 15." in found.threat and "at turn " in in_turns(found).threat
