import json
from dataclasses import FrozenInstanceError

import pytest

from cluedo_cli.advice import win_chance
from cluedo_cli.rivals.kinds import FEATURES_BY_HABIT
from cluedo_cli.rivals.model import SHIPPED, Prior, load_model

DATA = json.loads(SHIPPED.read_text())


def test_each_number_is_a_guess_that_says_what_it_is_or_is_named_by_its_feature():
    assert all(guess["is"] for guess in DATA["guessed"].values())
    for section in ("simulated", "quick", "recorded", "bots"):
        assert {
            habit: tuple(DATA[section][habit]) for habit in FEATURES_BY_HABIT
        } == FEATURES_BY_HABIT
    assert [tuple(curve["weights"]) for curve in DATA["race"].values()] == [win_chance.FEATURES] * 2


def test_the_shares_of_the_kinds_add_up_to_one():
    model = load_model()
    assert (len(model.shares), sum(model.shares)) == (len(model.strangers), pytest.approx(1))


def test_a_prior_adds_a_kind_to_one_seat_of_a_new_model():
    model = load_model()
    expecting = model.expecting({1: Prior(model.bots["logic"], 0.9)})
    assert expecting.kinds_at(1).each == (*model.strangers, model.bots["logic"])
    assert expecting.kinds_at(2) == model.kinds_at(1)
    assert model == load_model() != expecting
    with pytest.raises(FrozenInstanceError):
        model.priors = {}
