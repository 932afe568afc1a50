import numpy as np
import pytest

from cluedo_cli.rivals.mixture import mixture_of
from cluedo_cli.rivals.model import Prior, load_model

MODEL = load_model()
OWN = len(MODEL.strangers)  # the index of a seat's own kind
EXPECTING = MODEL.expecting(dict.fromkeys((1, 2), Prior(MODEL.bots["logic"], 0.9)))


def mixture(own_logs):
    """Of one deal, in which every stranger's kind has a log-likelihood of 0."""
    logs = {seat: np.append(np.zeros(OWN), log)[None, :, None] for seat, log in own_logs.items()}
    return mixture_of(EXPECTING, logs, np.ones(1))


def chance_of_own_kind(own_logs):
    _, kinds = mixture(own_logs).draw(np.zeros(2_000, int), np.random.default_rng(0))
    return np.mean(kinds[1] == OWN)


def test_the_priors_add_up_to_one():
    assert mixture({1: 0, 2: 0}).log_likelihood == pytest.approx(0, abs=1e-6)


def test_a_rival_who_does_not_play_as_before_is_read_as_a_stranger():
    assert chance_of_own_kind({1: 0, 2: 0}) > 0.6
    assert chance_of_own_kind({1: -8, 2: 0}) < 0.01


def test_one_rival_who_is_not_as_expected_casts_doubt_on_the_others():
    assert chance_of_own_kind({1: 0, 2: -8}) < 0.6 * chance_of_own_kind({1: 0, 2: 0})


def test_the_chances_of_a_rivals_kinds_are_those_that_it_is_drawn_with():
    rng = np.random.default_rng(0)
    logs = {seat: rng.normal(0, 2, (2, OWN + 1, 3)) for seat in (1, 2)}
    mixed, deals = mixture_of(EXPECTING, logs, np.array([0.6, 0.4])), np.arange(30_000) % 3
    drawn = np.bincount(mixed.draw(deals, rng)[1][1], minlength=OWN + 1) / len(deals)
    assert mixed.chances_of_kinds(1, np.arange(3)) == pytest.approx(drawn, abs=0.01)
