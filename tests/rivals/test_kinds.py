import numpy as np
import pytest

from cluedo_cli.rivals.guessing_right import WINNING, situation_features
from cluedo_cli.rivals.kinds import FEATURES_BY_HABIT, SPANS, WEIGHT_COUNT, Kinds


def test_each_weight_belongs_to_one_feature_of_one_habit():
    kinds = Kinds((tuple(range(WEIGHT_COUNT)),))
    by_habit = [kinds.weights(habit)[:, 0].tolist() for habit in FEATURES_BY_HABIT]
    assert list(map(len, by_habit)) == list(map(len, FEATURES_BY_HABIT.values()))
    assert [weight for weights in by_habit for weight in weights] == list(range(WEIGHT_COUNT))


def test_a_weight_multiplies_the_odds_of_winning_where_its_feature_holds():
    feature = FEATURES_BY_HABIT[WINNING].index("solved by pencil")
    kind = np.zeros(WEIGHT_COUNT)
    kind[SPANS[WINNING]][feature] = np.log(3)
    expected = np.where(situation_features()[:, feature], 3 / 4, 1 / 2)
    assert Kinds((tuple(kind),)).win_chances[:, 0] == pytest.approx(expected)
