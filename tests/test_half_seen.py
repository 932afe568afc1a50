"""What wasn't caught: exact, in every command."""

import json
from collections import Counter

import numpy as np
import pytest

from cluedo_cli import Assistant
from cluedo_cli.game.facts import puzzle_of
from cluedo_cli.logic.matching import search
from cluedo_cli.odds.chances import exact_odds, sampled_odds
from cluedo_cli.odds.pool import pool_deals
from tests.ganak import counter_of
from tests.half_seen import KINDS, half_seen_game, small_half_seen_game, truth_of, weighed_deals
from tests.helpers import CASES, TABLE, answer, cluedo, game_of, sized

ANSWERS = json.loads((CASES / "doubt/answers.json").read_text())
ASKED = TABLE + "Bob suggests Plum, Rope, Library; "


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
    table, deal = assistant.game.table, search(puzzle_of(assistant.game), 500)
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
    versions = [puzzle_of(game_of(story.text))]
    fallback = pool_deals(versions, max_edges=max_edges)
    exact, estimate = exact_odds(pool_deals(versions)), sampled_odds(fallback, seed, 30_000)
    assert not fallback.graphs
    assert fallback.total == pytest.approx(exact.deals, rel=0.15)
    assert np.abs(exact.cards - estimate.cards).max() < 4 * estimate.standard_error < 0.05
    assert np.array_equal(exact.cards > 0, estimate.cards > 0)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        (ASKED + "somebody showed a card", ASKED + "someone shows"),
        (ASKED + "refuted by someone", ASKED + "someone shows"),
        (TABLE + "b pl ro li ?", ASKED + "someone shows"),
        (ASKED + "someone shows; Cyd passed", ASKED + "Cyd passes; Dee or Ann shows"),
        (ASKED + "either Cyd or Dee has one", ASKED + "Cyd or Dee shows"),
        (TABLE + "b pl ro li c/d", ASKED + "Cyd or Dee shows"),
        (ASKED + "Cyd wasn't asked; Dee shows", ASKED + "Cyd is skipped; Dee shows"),
        (ASKED + "Cyd skips; Dee shows", ASKED + "Cyd is skipped; Dee shows"),
        (
            TABLE + "Bob asks Plum in the Library with something",
            TABLE + "Bob suggests Plum, ?, Library",
        ),
        (TABLE + "b pl ? li c", TABLE + "Bob suggests Plum, ?, Library; Cyd shows"),
        (TABLE + "Ann asks Plum, ??, Library; Cyd shows Rope", TABLE + "a pl ro li c ro"),
        (TABLE + "Bob was eliminated", TABLE + "Bob accuses ?; wrong"),
        (TABLE + "Bob won!", TABLE + "Bob accuses ?, ?, ?; right"),
        (TABLE + "Bob missed his turn", TABLE + "Bob skips"),
        (TABLE + "Bob went home", TABLE + "Bob leaves"),
        (TABLE + "no one holds the Rope", TABLE + "nobody has Rope"),
        (TABLE + "I looked at Bob and saw the Rope", TABLE + "Ann peeks at Bob and sees Rope"),
        (
            "players: Ann (4-5), Bob (4 or 5), Cyd, Dee (?)",
            "players: Ann (?), Bob (?), Cyd (?), Dee (?)",
        ),
    ],
)
def test_other_wordings(typed, clean):
    assert game_of(typed) == game_of(clean)


@pytest.mark.parametrize(
    ("log", "says"),
    [
        (TABLE + "Dee gives Rope to Bob", "cards that change hands are not modelled"),
        (TABLE + "Cyd leaves\nCyd rolls 3", "Cyd left on line 4"),
        (TABLE + "Cyd leaves\nBob asks Plum, Rope, Hall; Cyd passes", "has left the table"),
        (TABLE + "Bob wins\nCyd skips", "the game ended"),
        ("players: Ann (3-4), Bob, Cyd", "an even split gives Ann 6"),
    ],
)
def test_what_cannot_be(log, says):
    assert says in cluedo("check", log=log).err


def test_a_player_who_leaves_is_skipped_from_that_moment():
    log = ASKED + "\nCyd leaves\nDee shows ?"
    assert "Cyd" in Assistant(log).deduce().holders["Rope"]
    assert Assistant(log).advise().action.reason == "It is Dee's turn."


def test_my_own_reply_is_inferred_when_it_is_left_out():
    everyone = Assistant(TABLE + "answers: all\nCyd suggests Plum, Knife, Library; Bob shows")
    assert everyone.export().lines[-1].endswith("Dee passes; Ann shows Knife; Bob shows ?")
    assert answer(
        "check", log=TABLE + "answers: all\nCyd asks Plum, Knife, Hall; Dee shows; others pass"
    )["ok"]
    past_me = answer("check", log=TABLE + "Cyd suggests Plum, Knife, Library; Bob shows")
    assert "you were skipped" in past_me["warnings"][0]["message"]
    assert not answer("check", log=TABLE + "Cyd asks Plum, Knife, Library; Dee passes\nDee skips")[
        "warnings"
    ]
    assert answer("check", log=TABLE + "Cyd asks Plum, Knife, Library; Ann passes", status=3)


def test_the_warning_names_what_rests_on_assumed_sizes():
    log = "players: Ann, Bob, Cyd, Dee\nDee has Plum, Rope, Hall, Study\nDee, Ann, Bob lack Green\n"
    log += "Cyd lacks White\nAnn, Bob lack White"
    (warning,) = answer("deduce", log=log)["warnings"]
    assert "`(?)`" in warning["message"]
    assert "White is in the envelope" in warning["message"]


def test_a_proof_says_what_was_not_caught():
    log = ASKED + "Cyd or Dee shows\nCyd and Dee lack Plum, Rope\nCyd lacks Library"
    (step,) = Assistant(log).explain("Library").steps
    assert step.text.startswith(
        "Cyd or Dee was the first to show one of Plum, Rope and Library (line 4)."
    )
    assert step.text.endswith("Dee holds the Library.")


def test_a_peek_tells_the_advice_what_a_rival_has_seen():
    log = TABLE + "Dee peeks at Ann and sees Mustard\nDee suggests Mustard, Rope, Hall"
    assert Assistant(log).advise().action.card == "Mustard"
