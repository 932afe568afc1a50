import numpy as np
import pytest

from cluedo_cli.rivals.card_choice import Choice
from cluedo_cli.rivals.fitting import Gaussian, Observed
from cluedo_cli.rivals.guessing_right import WINNING
from cluedo_cli.rivals.kinds import SPANS, WEIGHT_COUNT
from cluedo_cli.rivals.observations import Observation

FIRST = SPANS[WINNING].start


def observed(*games):
    """Choices of two options, of which only the second has the habit's first feature."""
    features = np.zeros((1, 2, SPANS[WINNING].stop - FIRST), np.float32)
    features[0, 1, 0] = 1
    choice = Choice(features, np.zeros(1, int))
    return Observed([Observation(WINNING, choice, taken) for taken in game] for game in games)


def fitted(choices, counts, precision):
    belief = Gaussian(np.zeros(WEIGHT_COUNT), precision * np.eye(WEIGHT_COUNT))
    weights = belief.mean
    for _ in range(8):
        weights = choices.improved(weights, np.array(counts), belief)
    return weights


def test_an_option_taken_three_times_in_four_gets_odds_of_three():
    choices = observed([1, 1, 1], [0])
    weights = fitted(choices, [[1.0], [1.0]], 1e-6)
    assert np.exp(weights[FIRST]) == pytest.approx(3, abs=0.01)
    chances = np.exp(choices.log_likelihoods(weights, 0, (2, 1)))
    assert chances.ravel() == pytest.approx([0.75**3, 0.25], abs=0.001)


def test_a_deal_that_counts_more_pulls_harder():
    weights = fitted(observed([1], [0]), [[1.0], [4.0]], 1e-6)
    assert np.exp(weights[FIRST]) == pytest.approx(1 / 4, abs=0.01)


def test_a_belief_holds_a_weight_back_as_hard_as_the_choices_pull():
    weight = fitted(observed([1]), [[1.0]], 2)[FIRST]
    assert 2 * weight == pytest.approx(1 / (1 + np.exp(weight)), abs=0.001)
