import json
from collections import Counter

import numpy as np
import pytest

import cluedo_cli
from cluedo_cli.odds.chances import _firm
from tests import brute
from tests.helpers import CASES, answer, sized

ANSWERS = json.loads((CASES / "answers.json").read_text())


@pytest.mark.parametrize("seed", range(sized(150, 200)))
def test_every_kind_of_game_matches_brute_force(seed):
    story = brute.small_game(seed)
    deals = brute.all_deals(story)
    pairs = Counter(pair for deal in deals for pair in deal.items())
    envelopes = Counter(brute.envelope_of(story, deal) for deal in deals)
    holders = cluedo_cli.deduce(story.text)["holders"]
    odds = cluedo_cli.find_odds(story.text)

    assert {(card, h) for card, some in holders.items() for h in some} == set(pairs)
    assert odds["deals"] == str(len(deals))
    for card, chances in odds["cards"].items():
        for holder, chance in chances.items():
            assert chance == pytest.approx(pairs[card, holder] / len(deals), abs=1e-9)
    found = {tuple(envelope["cards"]): envelope["p"] for envelope in odds["envelopes"]}
    assert found == pytest.approx({t: n / len(deals) for t, n in envelopes.items()}, abs=1e-9)


@pytest.mark.parametrize("seed", range(60))
def test_a_pair_is_forced_exactly_when_its_chance_is_0_or_1(seed):
    shape, players = ((6, 6, 9), 2 + seed % 5) if seed % 4 else ((10, 8, 12), 7 + seed % 6)
    story = brute.random_game(
        seed, players, seed, shape, spectator=seed % 3 == 0, everyone=seed % 4 == 0, odd=seed % 2
    )
    holders, odds = cluedo_cli.deduce(story.text)["holders"], cluedo_cli.find_odds(story.text)
    for card, chances in odds["cards"].items():
        assert [holder for holder, p in chances.items() if p] == holders[card]
        assert (1 in chances.values()) == (len(holders[card]) == 1)
        assert any(card in story.truth[holder] for holder in holders[card])


@pytest.mark.parametrize("name", ANSWERS)
def test_known_answers(name):
    expected, odds = ANSWERS[name], answer("odds", CASES / f"{name}.clue")
    assert odds["deals"] == expected["deals"]
    inside = {card: p["envelope"] for card, p in odds["cards"].items() if p["envelope"]}
    assert inside == pytest.approx(expected["in_envelope"], abs=1e-9)
    if best := expected.get("a_best_suggestion"):
        ranked = answer("suggest", "--top", 0, CASES / f"{name}.clue")["suggestions"]
        ours = next(score for score in ranked if score["cards"] == best["cards"])
        assert ranked[0]["information_bits"] == pytest.approx(best["information_bits"], abs=0.01)
        for score in ("information_bits", "reply_entropy_bits"):
            assert ours[score] == pytest.approx(best[score], abs=0.03)
        assert ours["envelopes_left"] == pytest.approx(best["envelopes_left"], rel=0.03)


def test_a_chance_that_rounds_to_one_is_still_not_certain():
    nearly, certain = _firm(np.array([[1.0, 1.0], [1e-20, 0]]), axis=0).T
    assert 0.999 < nearly[0] < 1 == certain[0]
