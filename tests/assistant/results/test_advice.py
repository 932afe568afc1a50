from dataclasses import replace

import pytest

from cluedo_cli import Assistant
from cluedo_cli.advice.reasons import Advice, Gamble, Why
from cluedo_cli.game.actions import Accuse, Pass, Show, TakePassage, Walk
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
