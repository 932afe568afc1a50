from collections import Counter
from math import sqrt

import pytest

from tests import brute
from tests.helpers import GAME, answer, cluedo
from tests.logs import TOO_LARGE


@pytest.mark.parametrize("seed", range(8))
def test_every_deal_is_drawn_equally_often(seed):
    story = brute.random_game(seed, 3 + seed % 2, 1 + seed % 2, (3, 3, 3), odd=seed % 2)
    deals = {frozenset(deal.items()) for deal in brute.all_deals(story)}
    samples = answer("sample", "-n", 30 * len(deals), log=story.text)["samples"]
    drawn = Counter(frozenset((c, h) for h, hand in s.items() for c in hand) for s in samples)
    assert set(drawn) == deals
    chi_squared = sum((times - 30) ** 2 / 30 for times in drawn.values())
    assert chi_squared < len(deals) + 5 * sqrt(2 * len(deals))


def test_sampled_odds_say_so_and_are_within_their_error():
    exact = answer("odds", log=GAME)
    sampled = answer("odds", "--method", "sample", "--samples", 20_000, log=GAME)
    assert (sampled["method"], sampled["deals"]) == ("sample", None)
    assert sampled["standard_error"] == pytest.approx(0.5 / sqrt(20_000), rel=0.02)
    for card, chances in exact["cards"].items():
        assert sampled["cards"][card] == pytest.approx(chances, abs=4 * sampled["standard_error"])


@pytest.mark.parametrize("options", [("--method", "sample"), ("--model", "behaviour")])
def test_a_few_samples_never_make_a_chance_certain(options):
    exact, sampled = answer("odds", log=GAME), answer("odds", *options, "--samples", 2, log=GAME)
    assert len(sampled["envelopes"]) == len(exact["envelopes"])
    for card, chances in exact["cards"].items():
        for holder, p in chances.items():
            assert (sampled["cards"][card][holder] in (0, 1)) == (p in (0, 1))


def test_a_table_too_large_to_count_is_sampled_unless_exactness_is_demanded():
    odds = answer("odds", "--samples", 4_000, log=TOO_LARGE.text)
    assert odds["method"] == "sample"
    assert "too large to count" in odds["warnings"][0]["message"]
    assert all(odds["cards"][card][h] for h, hand in TOO_LARGE.truth.items() for card in hand)
    assert (
        answer("odds", "--method", "exact", log=TOO_LARGE.text, status=5)["error"]["kind"]
        == "limit"
    )


def test_the_seed_fixes_the_bytes():
    first, again, other = (cluedo("sample", "-n", 5, "--seed", s, log=GAME) for s in (1, 1, 2))
    assert first == again != other
