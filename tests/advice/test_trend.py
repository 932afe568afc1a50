import random

import pytest

from cluedo_cli.advice.trend import trend_of


def test_a_steady_fall_is_clear():
    trend = trend_of([0.11, 0.07, 0.07, 0.03, 0.02, 0.0])
    assert trend.is_clear
    assert trend.last < trend.first


def test_the_error_is_students():
    assert trend_of([0, 1, 0, 1, 0, 1]).error == pytest.approx(2.776 * 0.7, rel=0.01)


def test_few_games_or_equal_ones_show_no_trend():
    assert trend_of([0.3, 0.2, 0.1]) is None
    assert not trend_of([0.0] * 8).is_clear


def test_noise_is_seldom_taken_for_a_trend():
    rng = random.Random(0)
    seasons = [[rng.expovariate(20) for _ in range(12)] for _ in range(400)]
    assert sum(trend_of(losses).is_clear for losses in seasons) < 0.08 * len(seasons)
