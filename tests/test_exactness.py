"""Deductions, odds and scores against brute force and against known answers."""

import json
from collections import Counter
from itertools import product
from math import factorial

import numpy as np
import pytest

import cluedo_cli
from cluedo_cli.advice.information import Scorer
from cluedo_cli.advice.ranking import score_trios
from cluedo_cli.game.facts import puzzle_of
from cluedo_cli.odds.chances import _firm, exact_odds
from cluedo_cli.odds.pool import pool_deals
from tests import brute
from tests.helpers import CASES, GAME, answer, game_of, sized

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


def test_four_replies_cannot_fit_three_cards_without_the_shared_one():
    known = cluedo_cli.deduce("""
        players: Ann, Bob, Cyd, Dee, Eli, Fay
        Ann suggests Plum, Knife, Hall; Bob shows ?
        Fay suggests Plum, Rope, Study; Bob shows ?
        Eli suggests Plum, Wrench, Lounge; Bob shows ?
        Dee suggests Plum, Revolver, Kitchen; Bob shows ?
    """)
    assert known["holders"]["Plum"] == ["Bob"]


@pytest.mark.parametrize(("cards", "status"), [(30, 3), (31, 0)])
def test_a_pigeonhole_argument_does_not_stall_the_solver(cards, status):
    """Six players have 31 places between them, and can hold only so many cards."""
    story = brute.random_game(0, 12, 0, (20, 20, 24), spectator=True)
    lacked = [card for trio in zip(*story.kinds, strict=False) for card in trio][cards - 64 :]
    log = story.text + f"{', '.join(story.players[:6])} lack {', '.join(lacked)}"
    found = answer("deduce", log=log, status=status)
    assert status or set(found["holders"]["Scarlet"]) <= set(story.players[:6])


def test_a_count_past_64_bits_is_exact():
    story = brute.random_game(0, 12, 0, (20, 20, 24), spectator=True)
    ways = 20 * 20 * 24 * factorial(61) // (factorial(6) * factorial(5) ** 11)
    assert cluedo_cli.find_odds(story.text)["deals"] == str(ways)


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
    pool, rng = pool_deals([puzzle_of(game)]), np.random.default_rng(1)
    odds = exact_odds(pool)
    unknown = odds.cards[game.table.seats].all(axis=0, where=np.arange(8)[:, None] != game.me)
    trio = tuple(next(c for c in kind if unknown[c]) for kind in game.table.deck.categories)
    (score,), error = score_trios(game, game.me, pool, odds, [trio])
    deals, ties = pool.draw(1_500_000, rng), rng.integers(6, size=1_500_000)
    reference = Scorer(game, game.me, deals, ties, envelopes=odds.envelopes).scores([trio])[0, 0]
    assert abs(score.information_bits - reference) < error <= 0.03


def test_a_chance_that_rounds_to_one_is_still_not_certain():
    nearly, certain = _firm(np.array([[1.0, 1.0], [1e-20, 0]]), axis=0).T
    assert 0.999 < nearly[0] < 1 == certain[0]
