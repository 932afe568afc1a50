import random

import pytest

from tests import brute
from tests.helpers import GAME, answer, cluedo, possible
from tests.mend.slipped import SLIPPED, diagnosis
from tests.slips import plant_slips


@pytest.mark.parametrize("game", range(12))
def test_tolerance_is_never_wrongly_certain(game):
    story, log, _ = SLIPPED[game]
    holders = answer("deduce", "--tolerate", 1, log=log)["holders"]
    assert all(holder in holders[card] for holder, hand in story.truth.items() for card in hand)
    advice = answer("advise", "--tolerate", 1, log=log)
    assert advice["holders"] == holders
    assert "carrying on" in advice["warnings"][0]["message"]


@pytest.mark.parametrize("seed", range(24))
def test_so_many_slips_of_any_kind_make_no_false_certainty(seed):
    story, slips = brute.random_game(seed, 3 + seed % 4, 20), 1 + seed % 2
    log = plant_slips(story, random.Random(seed), slips)
    holders = answer("deduce", "--tolerate", slips, *["--distrust"] * possible(log), log=log)[
        "holders"
    ]
    assert all(holder in holders[card] for holder, hand in story.truth.items() for card in hand)


def test_a_log_that_is_possible_is_taken_at_its_word_unless_it_is_distrusted():
    log = GAME + "Bob has Green\nBob has Green"
    assert answer("deduce", "--tolerate", 2, log=log) == answer("deduce", log=log)
    holders = answer("deduce", "--distrust", log=log)["holders"]
    assert (holders["Green"], len(holders["Rope"]) > 1) == (["Bob"], True)


def test_tolerance_keeps_what_holds_whichever_line_is_wrong():
    log = "players: Ann, Bob, Cyd\nBob has Rope\nCyd has Rope\nAnn has Hall"
    holders = answer("deduce", "--tolerate", 1, log=log)["holders"]
    assert (holders["Rope"], holders["Hall"]) == (["Bob", "Cyd"], ["Ann"])
    assert answer("odds", "--tolerate", 1, log=log)["cards"]["Rope"]["Bob"] == pytest.approx(0.5)


def test_two_slips_are_beyond_one_repair_and_beyond_tolerance():
    log = GAME + "Bob has Plum\nDee has Knife"
    assert diagnosis(log)["repairs"] == []
    status, _, err = cluedo("deduce", "--tolerate", 1, log=log)
    assert status == 3
    assert "without lines 8 and 9" in " ".join(err.split())
    assert answer("advise", "--tolerate", 2, log=log)["holders"]["Knife"] == ["Ann", "Dee"]
