import numpy as np

from cluedo_cli.odds.arrays import entropy, resample, totals


def test_totals_are_by_label_and_as_many_as_asked_for():
    labels = np.array([2, 0, 2])
    assert totals(labels, np.array([0.5, 3, 1]), 4).tolist() == [3, 0, 1.5, 0]
    assert totals(labels, None).tolist() == [1, 0, 2]


def test_resampling_gives_each_index_just_its_share():
    drawn = resample(np.array([2.0, 0, 6]), 8, np.random.default_rng(0))
    assert drawn.tolist() == [0] * 2 + [2] * 6


def test_entropy_is_in_bits_and_a_certainty_has_a_plain_zero():
    assert entropy(np.array([0.5, 0.25, 0.25, 0])) == 1.5
    assert str(entropy(np.array([1.0, 0]))) == "0.0"
