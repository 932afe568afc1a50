import random
import re
import statistics

import pytest

from cluedo_cli.game.deck import cards_in
from cluedo_cli.game.evidence import FactSet, fact_set_of
from cluedo_cli.game.facts import Holds, Lacks
from cluedo_cli.logic.deduce import deduce
from cluedo_cli.logic.solver import is_possible
from cluedo_cli.proof.explain import explain
from cluedo_cli.proof.inferences import Rule
from cluedo_cli.proof.search import opposite, prove
from cluedo_cli.wording.proofs import proof_steps
from tests import brute
from tests.half_seen import small_half_seen_game
from tests.helpers import GAME, answer, cluedo, game_of, keeping, possible


def test_a_proof_reads_as_a_player_would_say_it():
    found = answer("explain", "--card", "lounge", log=GAME + "Bob has Green")
    assert found["lines"] == [5, 8]
    assert found["steps"][0]["text"] == (
        "Dee showed one of Green, Knife, Lounge (line 5). Bob holds Green (line 8) and you hold"
        " the Knife (line 3). So Dee holds the Lounge."
    )


def test_an_open_card_gets_two_deals_that_differ_on_it():
    found = answer("explain", "--card", "Plum", "--holder", "envelope", log=GAME)
    assert (found["holds"], found["steps"]) == (None, [])
    assert sorted("Plum" in deal["envelope"] for deal in found["deals"]) == [False, True]
    for deal in found["deals"]:
        assert possible(GAME + "".join(f"{h} has {', '.join(c)}\n" for h, c in deal.items()))


@pytest.mark.parametrize("names", [("--card", "Rpe"), ("--card", ""), ("--holder", "pile")])
def test_unknown_names_are_bad_usage(names):
    assert (
        answer("explain", "--card", "Rope", *names, log=GAME, status=2)["error"]["kind"] == "usage"
    )


@pytest.mark.parametrize("seed", range(12))
def test_the_lines_force_the_fact_and_none_is_spare(seed):
    story = brute.random_game(seed, 3 + seed % 4, 24, spectator=seed % 3 == 0, odd=seed % 2)
    lengths = [0]
    for card, (holder, *others) in answer("deduce", log=story.text)["holders"].items():
        if not others and holder != story.me and card not in story.seen:
            found = answer("explain", "--card", card, log=story.text)
            lines, denial = set(found["lines"]), f"\n{holder} lacks {card}"
            assert not possible(keeping(story.text, lines) + denial)
            assert all(possible(keeping(story.text, lines - {n}) + denial) for n in lines)
            lengths.append(len(found["steps"]))
    assert statistics.median(lengths) <= 6


def hard_game(seed):
    """Only unseen replies and wrong accusations, so that simple rules get nowhere."""
    story, rng = brute.random_game(seed, 4, 0, (3, 4, 4), spectator=True), random.Random(seed)
    while len(story.lines) < 22:
        holder = rng.choice(story.players)
        cards = rng.sample([card for kind in story.kinds for card in kind], rng.choice([2, 3]))
        if story.truth[holder] & set(cards):
            story.lines.append(f"{holder} has one of {', '.join(cards)}")
    for player in story.players[:3]:
        if set(trio := [rng.choice(kind) for kind in story.kinds]) != story.truth["envelope"]:
            story.lines.append(f"{player} accuses {', '.join(trio)}; wrong")
    return game_of(story.text)


SIX = "players: Ann, Bob, Cyd, Dee, Eli, Fay\n"


# Ann and Bob can hold only the six rooms that are left, so nobody else holds one.
CROWDED = f"{SIX}Ann and Bob lack {', '.join(brute.SUSPECTS + brute.WEAPONS + brute.ROOMS[:3])}"

ALL_BUT_FIVE = brute.SUSPECTS + brute.WEAPONS + brute.ROOMS[:4]


TANGLED = SIX + "".join(
    f"{player} has one of Rope, Hall, Plum\n" for player in ("Ann", "Bob", "Cyd")
)

TRIANGLE = f"{SIX}Ann has Green\n" + "".join(
    f"Ann has one of {pair}\n" for pair in ("Rope, Hall", "Hall, Plum", "Plum, Rope")
)
ONE_SPARE = f"{SIX}Ann lacks {', '.join(ALL_BUT_FIVE)}, Library\nBob has one of Hall, Study"


def claims_of(step):
    kind = Holds if step.holds else Lacks
    return [] if step.holder is None else [kind(step.holder, c) for c in cards_in(step.cards)]


def check_step(table, step):
    """The solver must agree that a step follows from just what it cites."""
    if step.rule in (Rule.NOTED, Rule.SUPPOSED):
        return
    dead_ends = [at for at, used in enumerate(step.uses) if used.holder is None]
    refuted = [step.uses[at - 1] for at in dead_ends]
    premises = [c for used in step.uses if used not in refuted for c in claims_of(used)]
    premises += [opposite(c) for used in refuted for c in claims_of(used)]
    cited = FactSet(table, (*step.facts, *premises))
    denials = [[opposite(claim)] for claim in claims_of(step)] if step.holder is not None else [[]]
    assert not any(is_possible(cited.plus(denial)) for denial in denials), step.rule


def test_every_step_of_every_forced_fact_follows_from_what_it_cites():
    rules = set()
    games = [hard_game(seed) for seed in range(14)]
    games += [game_of(brute.random_game(s, 3 + s % 4, 20, odd=True).text) for s in range(8)]
    games += map(game_of, [GAME + "envelope has Peacock, Revolver", CROWDED, TANGLED, TRIANGLE])
    games.append(game_of(ONE_SPARE))
    games += [game_of(small_half_seen_game(seed).text) for seed in (0, 1, 3, 5, 7, 8, 12, 27)]
    for game in games:
        fact_set, table = fact_set_of(game), game.table
        known = deduce([fact_set])
        claims = [Holds(*pair) for pair in known.placed()]
        claims += [Lacks(h, c) for h in table.holders for c in table.deck.cards]
        for claim in claims:
            if isinstance(claim, Holds) or (claim.holder, claim.card) not in known.possible:
                proof = prove(fact_set, claim)
                assert claim in claims_of(proof)
                rules |= {step.rule for step in proof.beneath}
                for step in proof.beneath:
                    check_step(table, step)
    overfull = fact_set_of(game_of(f"{SIX}Ann and Bob lack {', '.join(ALL_BUT_FIVE)}"))
    check_step(overfull.table, end := prove(overfull, None))
    assert rules | {end.rule} >= set(Rule) - {Rule.SEARCHED}


@pytest.mark.parametrize("seed", range(6))
def test_steps_cite_only_earlier_steps(seed):
    game = hard_game(seed)
    for card in game.table.deck.cards:
        for holder in game.table.holders:
            for number, step in enumerate(proof_steps(game, explain(game, card, holder)), 1):
                cited = re.findall(r"\d+", " ".join(re.findall(r"steps? [\d, and]+", step.text)))
                assert all(int(earlier) < number for earlier in cited)


def test_a_proof_too_long_to_write_out_cites_the_solver(monkeypatch):
    monkeypatch.setattr("cluedo_cli.proof.search._EFFORT", 0)
    log = "players: Ann, Bob, Cyd\nBob has one of Rope, Hall\nCyd has one of Rope, Hall"
    out = cluedo("explain", "--card", "Rope", "--holder", "Ann", log=log).out
    assert "The solver tried all deals against lines 2 and 3" in " ".join(out.split())
