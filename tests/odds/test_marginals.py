from collections import Counter
from itertools import product

import numpy as np
import pytest

from cluedo_cli.logic.notepad import fill_notepad
from cluedo_cli.odds.graph import build_graph
from cluedo_cli.odds.marginals import chances_in
from cluedo_cli.odds.plan import plan_dealing
from tests import brute
from tests.small_game import BEGUN, HALL, PLUM, ROPE, facts_in


def chances_of(log):
    return chances_in(build_graph(plan_dealing(fill_notepad(facts_in(log)))))


def test_a_hand_with_one_place_left_takes_half_as_much_as_one_with_two():
    cards, envelopes = chances_of(BEGUN)
    assert cards[:, PLUM].tolist() == [0, 1, 0, 0]
    assert cards[:, ROPE] == pytest.approx([0, 1 / 6, 1 / 3, 1 / 2])
    assert cards[:, HALL] == pytest.approx([0, 2 / 9, 4 / 9, 1 / 3])
    assert envelopes[2, 1:] == pytest.approx(np.full((2, 3), 1 / 6))


@pytest.mark.parametrize("seed", range(10))
def test_each_envelope_is_as_likely_as_its_share_of_the_deals(seed):
    story = brute.random_game(seed, 3, 1 + seed % 4, (3, 3, 3), spectator=True)
    counts = Counter(brute.envelope_of(story, deal) for deal in brute.all_deals(story))
    shares = [counts[trio] / counts.total() for trio in product(*story.kinds)]
    assert chances_of(story.text)[1].ravel() == pytest.approx(shares)
