import numpy as np
import pytest

from cluedo_cli.game.evidence import fact_set_of
from cluedo_cli.odds.chances import exact_odds, sampled_odds
from cluedo_cli.odds.pool import pool_deals
from tests import brute
from tests.helpers import answer, game_of
from tests.logs import TOO_LARGE


@pytest.mark.parametrize("seed", range(6))
def test_the_fallback_sampler_is_within_its_error_of_exact_odds(seed):
    shape, players = [((6, 6, 9), 6), ((10, 8, 12), 9)][seed % 2]
    story = brute.random_game(seed, players, 8 + 3 * seed, shape, spectator=True, odd=seed > 3)
    stories = [fact_set_of(game_of(story.text))]
    fallback = pool_deals(stories, max_edges=0)
    assert not fallback.graphs
    exact, estimate = exact_odds(pool_deals(stories)), sampled_odds(fallback, seed, 40_000)
    assert np.abs(exact.cards - estimate.cards).max() < 4 * estimate.standard_error < 0.04
    assert np.array_equal(exact.envelopes > 0, estimate.envelopes > 0)


def test_the_fallback_draws_only_deals_that_fit():
    for deal in answer("sample", "-n", 50, log=TOO_LARGE.text)["samples"]:
        assert all(test(set(deal[holder])) for holder, test in TOO_LARGE.checks)
        assert all(len(deal[holder]) == len(hand) for holder, hand in TOO_LARGE.truth.items())
