from itertools import product

import numpy as np
import pytest

from cluedo_cli.advice.information import Scorer
from cluedo_cli.advice.ranking import score_trios
from cluedo_cli.game.evidence import fact_set_of
from cluedo_cli.odds.chances import exact_odds
from cluedo_cli.odds.pool import pool_deals
from tests import brute
from tests.helpers import GAME, answer, game_of, sized


def scores_and_truth(story, *options):
    deals = brute.all_deals(story)
    found = answer("suggest", "--top", 0, *options, log=story.text)
    assert {tuple(s["cards"]) for s in found["suggestions"]} == set(product(*story.kinds))
    return found, [brute.scores(story, deals, score["cards"]) for score in found["suggestions"]]


@pytest.mark.parametrize("seed", range(16))
def test_scores_follow_their_definitions(seed):
    story = brute.random_game(seed, 3 + seed % 2, seed % 5, (3, 3, 4), everyone=seed % 3 == 0)
    found, truth = scores_and_truth(story)
    assert found["method"] == "exact"
    for score, expected in zip(found["suggestions"], truth, strict=True):
        assert list(score.values())[1:] == pytest.approx(expected, abs=1e-8)


@pytest.mark.parametrize("seed", sized([0, 4, 5], range(6)))
def test_estimated_scores_are_near_the_exact_ones(seed, monkeypatch):
    story = brute.random_game(seed, 3 + seed % 4, 4 + 3 * (seed % 4), everyone=seed == 4)
    ranked = []
    for limit in (0, 10**6):
        monkeypatch.setattr("cluedo_cli.advice.ranking._EXACT_DEALS", limit)
        found = answer("suggest", "--top", 0, log=story.text)
        assert found["method"] == ("exact" if limit else "sample")
        ranked.append({tuple(score["cards"]): score for score in found["suggestions"]})
    estimates, exact = ranked
    bits = [exact[next(iter(scores))]["information_bits"] for scores in ranked]
    assert bits[0] >= bits[1] - 0.01
    for trio, key in product(exact, ("information_bits", "reply_entropy_bits")):
        assert estimates[trio][key] == pytest.approx(exact[trio][key], abs=0.03)


@pytest.mark.parametrize(
    ("by", "key", "sign"),
    [("entropy", "reply_entropy_bits", -1), ("envelopes", "envelopes_left", 1)],
)
def test_other_orders_and_rooms(by, key, sign):
    found = answer("suggest", "--by", by, "--room", "lib", "--room", "Hall", "--top", 0, log=GAME)
    scores = [sign * score[key] for score in found["suggestions"]]
    assert len(scores) == 72
    assert scores == sorted(scores)
    assert {score["cards"][2] for score in found["suggestions"]} == {"Library", "Hall"}


@pytest.mark.parametrize("everyone", [False, True])
def test_the_large_deck_has_all_960_trios_scored(everyone):
    story = brute.random_game(1, 8, 6, (10, 8, 12), everyone=everyone)
    scores = answer("suggest", "--top", 0, log=story.text)["suggestions"]
    assert len({tuple(score["cards"]) for score in scores}) == 960
    assert all(0 <= s["information_bits"] <= s["reply_entropy_bits"] for s in scores)


def test_a_trio_with_hundreds_of_replies_is_scored_within_its_stated_error():
    game = game_of(brute.random_game(1, 8, 2, (10, 8, 12), everyone=True).text)
    pool, rng = pool_deals([fact_set_of(game)]), np.random.default_rng(1)
    odds = exact_odds(pool)
    unknown = odds.cards[game.table.seats].all(axis=0, where=np.arange(8)[:, None] != game.me)
    trio = tuple(next(c for c in kind if unknown[c]) for kind in game.table.deck.categories)
    (score,), error = score_trios(game, game.me, pool, odds, [trio])
    deals, ties = pool.draw(1_500_000, rng), rng.integers(6, size=1_500_000)
    reference = Scorer(game, game.me, deals, ties, envelopes=odds.envelopes).scores([trio])[0, 0]
    assert abs(score.information_bits - reference) < error <= 0.03


def test_a_small_sample_is_scored_without_the_true_chances_of_the_envelopes():
    game = game_of(brute.random_game(1, 4, 0, (10, 8, 12), everyone=True).text)
    pool, rng = pool_deals([fact_set_of(game)]), np.random.default_rng(1)
    sample = game, game.me, pool.draw(4_000, rng), rng.integers(6, size=4_000)
    trio = tuple(max(set(cards) - set(game.hand)) for cards in game.table.deck.categories)
    told = Scorer(*sample, envelopes=exact_odds(pool).envelopes).scores([trio])
    assert Scorer(*sample).scores([trio]) == pytest.approx(told, rel=0.01)
