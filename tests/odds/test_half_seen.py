import json
from collections import Counter

import numpy as np
import pytest

from cluedo_cli import Assistant
from cluedo_cli.game.evidence import fact_set_of
from cluedo_cli.logic.matching import search
from cluedo_cli.odds.chances import exact_odds, sampled_odds
from cluedo_cli.odds.pool import pool_deals
from tests.ganak import counter_of
from tests.half_seen import KINDS, half_seen_game, small_half_seen_game, truth_of, weighed_deals
from tests.helpers import CASES, answer, cluedo, game_of, sized

ANSWERS = json.loads((CASES / "doubt/answers.json").read_text())


@pytest.mark.parametrize("seed", range(sized(70, 200)))
def test_each_statement_and_mixture_matches_brute_force(seed):
    story = small_half_seen_game(seed)
    total, pairs, envelopes = truth_of(story)
    assistant = Assistant(story.text)
    holders, odds = assistant.deduce().holders, assistant.odds()
    assert {(card, h) for card, some in holders.items() for h in some} == set(pairs)
    assert odds.deals == total
    for card, chances in odds.cards.items():
        assert chances == pytest.approx({h: pairs[card, h] / total for h in chances}, abs=1e-9)
    assert dict(odds.envelopes) == pytest.approx(
        {t: n / total for t, n in envelopes.items()}, abs=1e-9
    )
    export = assistant.export()
    for copy in (json.dumps(export.to_json()), "\n".join(export.lines)):
        assert (Assistant(copy).odds().cards, Assistant(copy).export().lines) == (
            odds.cards,
            export.lines,
        )


@pytest.mark.parametrize("seed", range(0, sized(16, 40), 2))
def test_every_command_takes_them_and_ganak_counts_the_same(seed):
    story = small_half_seen_game(seed)
    assistant, deals = Assistant(story.text), [deal for deal, _ in weighed_deals(story)]
    for command in ("advise", "replay", "check", "fmt"):
        answer(command, log=story.text)
    assert all(
        {c: h for h, hand in s.items() for c in hand} in deals for s in assistant.sample(20).samples
    )
    table, deal = assistant.game.table, search(fact_set_of(assistant.game), 500)
    assert {
        card: table.holder_names[h] for card, h in zip(table.deck.names, deal, strict=True)
    } in deals
    for card, holders in assistant.deduce().holders.items():
        for holder in table.holder_names:
            why = assistant.explain(card, holder)
            assert why.holds == (None if holder in holders and holders[1:] else holder in holders)
    pytest.importorskip("pyganak")
    assert counter_of(assistant.dimacs().lines).count() == assistant.odds().deals


@pytest.mark.parametrize("name", ANSWERS)
def test_answers_from_an_independent_counter(name):
    expected, odds = ANSWERS[name], answer("odds", CASES / "doubt" / name)
    assert odds["deals"] == expected["deals"]
    inside = {card: p["envelope"] for card, p in odds["cards"].items()}
    assert inside == pytest.approx(expected["envelope"], abs=1e-9)
    pytest.importorskip("pyganak")
    assert (
        str(counter_of(cluedo("dimacs", CASES / "doubt" / name).out.splitlines()).count())
        == odds["deals"]
    )


def test_a_deal_is_drawn_as_often_as_it_counts():
    story = half_seen_game(3, ["lost", "sizes"], 4, 3, (2, 3, 3), share=1)
    times = {frozenset(deal.items()): n for deal, n in weighed_deals(story)}
    count = 40 * sum(times.values())
    samples = Assistant(story.text).sample(count).samples
    drawn = Counter(frozenset((c, h) for h, hand in s.items() for c in hand) for s in samples)
    chi_squared = sum((drawn[deal] - 40 * n) ** 2 / (40 * n) for deal, n in times.items())
    assert len(set(times.values())) > 1
    assert chi_squared < len(times) + 5 * (2 * len(times)) ** 0.5


@pytest.mark.parametrize(("seed", "max_edges"), [(0, 0), (1, 0), (2, 4_000), (3, 4_000)])
def test_the_fallback_is_within_its_error_of_exact_odds(seed, max_edges):
    story = half_seen_game(seed, KINDS[:4], 4 + seed % 2, 10, share=0.3, most=5)
    versions = [fact_set_of(game_of(story.text))]
    fallback = pool_deals(versions, max_edges=max_edges)
    exact, estimate = exact_odds(pool_deals(versions)), sampled_odds(fallback, seed, 30_000)
    assert not fallback.graphs
    assert fallback.total == pytest.approx(exact.deals, rel=0.15)
    assert np.abs(exact.cards - estimate.cards).max() < 4 * estimate.standard_error < 0.05
    assert np.array_equal(exact.cards > 0, estimate.cards > 0)
