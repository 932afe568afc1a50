import random
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest
from pysat.solvers import Cadical153

from cluedo_cli import Assistant
from cluedo_cli.game.evidence import fact_set_of
from cluedo_cli.logic.solver import Solver
from cluedo_cli.odds.chances import sampled_odds
from cluedo_cli.odds.pool import pool_deals
from tests import brute
from tests.helpers import CASES, answer, cluedo, game_of, sized
from tests.solvers import clauses_in

SPARE = (CASES / "spare-cards.clue").read_text()
PLAYERS = "Ann, Bob, Cyd, Dee"
BIG_HAND = SPARE.replace("Mandrake\n", "Mandrake, Owlery\n")


def game_in_doubt(seed):
    """A small game whose log doesn't say if the spare cards were dealt, and all its deals."""
    rng = random.Random(f"spare {seed}")
    players, shape = rng.choice([(3, (3, 4, 4)), (3, (3, 3, 4)), (4, (3, 3, 3)), (4, (3, 3, 4))])
    each, spare = divmod(sum(shape) - 3, players)
    options = {"spectator": seed % 3 == 0, "down": spare * (seed % 2)}
    story = brute.random_game(seed, players, rng.randint(1, 7), shape, **options)
    if story.me and len(story.truth[story.me]) > each:
        return game_in_doubt(seed + 1000)
    equal = [name for name in story.players if len(story.truth[name]) == each]
    stated = rng.sample(equal, rng.randint(0, min(len(equal), players - 2)))
    unknown = [name for name in story.players if name not in (*stated, story.me)]
    seats = (
        f"{n} ({each})" if n in stated else n + rng.choice(["", " (?)"]) for n in story.players
    )
    lines = [line for line in story.lines if not line.startswith(("players", "face down"))]
    story.lines = ["edition: hogwarts", *lines[:3], f"players: {', '.join(seats)}", *lines[3:]]
    splits = [{"pile": spare}]
    for lucky in combinations(unknown, spare % len(unknown)):
        splits.append({name: each + spare // len(unknown) + (name in lucky) for name in unknown})
    deals = []
    for split in splits:
        sizes = dict.fromkeys(story.players, each) | split
        deals += brute.all_deals(replace(story, truth={h: range(n) for h, n in sizes.items()}))
    return story, deals


def models_of(cnf):
    """Count a CNF's models on its shown variables, by listing them."""
    lines = cnf.splitlines()
    shown, count = len(lines[1].split()) - 4, 0
    with Cadical153(bootstrap_with=clauses_in(lines)) as solver:
        while solver.solve():
            solver.add_clause([-n for n in solver.get_model()[:shown] if n > 0])
            count += 1
    return count


@pytest.mark.parametrize("seed", range(sized(24, 200)))
def test_spare_cards_in_doubt_have_the_deals_of_both_cases(seed):
    story, deals = game_in_doubt(seed)
    pairs = Counter(pair for deal in deals for pair in deal.items())
    assistant = Assistant(story.text)
    holders, odds = assistant.deduce().holders, assistant.odds()
    assert {(card, h) for card, some in holders.items() for h in some} == set(pairs)
    assert odds.deals == len(deals)
    for card, chances in odds.cards.items():
        assert chances == pytest.approx({h: pairs[card, h] / len(deals) for h in chances})
    for hands in assistant.sample(5).samples:
        assert {card: holder for holder, hand in hands.items() for card in hand} in deals
    if len(deals) < 1500:
        assert models_of(assistant.dimacs().dimacs) == len(deals)
    for card in (kind[0] for kind in story.kinds):
        for holder in ("envelope", "pile", "Bob"):
            forced = {0: False, len(deals): True}.get(pairs[card, holder])
            assert assistant.explain(card, holder).holds is forced
            cnf = assistant.dimacs(f"{holder} has {card}").dimacs.splitlines()
            assert Cadical153(bootstrap_with=clauses_in(cnf)).solve() == (not forced)


@pytest.mark.parametrize("seed", range(6))
def test_the_engines_for_hard_tables_know_both_cases_too(seed):
    story, deals = game_in_doubt(seed)
    fact_set = fact_set_of(game_of(story.text))
    names, holders = fact_set.table.deck.names, fact_set.table.holder_names
    matched = Solver(fact_set)._by_matching((), (), 2000)
    assert {names[card]: holders[holder] for card, holder in enumerate(matched)} in deals
    sampled = sampled_odds(pool_deals([fact_set], max_edges=0), 0, 4000)
    assert sampled.cards == pytest.approx(Assistant(story.text).odds().arrays.cards, abs=0.08)


@pytest.mark.parametrize("players", [PLAYERS, "Ann (4), Bob (?), Cyd (?), Dee (4-5)"])
def test_unanswered_cards_may_be_the_spare_ones(players):
    log = SPARE.replace(PLAYERS, players)
    found = answer("advise", log=log)
    assert (found["solved"], "safety" in found) == (False, False)
    assert found["holders"]["Great Hall"] == ["envelope", "pile"]
    (warning,) = found["warnings"]
    assert "`face down: 2`" in warning["message"] and "`face down: 0`" in warning["message"]
    for again in (cluedo("fmt", log=log).out, cluedo("fmt", "--json", log=log).out):
        assert answer("deduce", log=again)["holders"] == found["holders"]
    counts = [Assistant(f"{log}face down: {n}").odds().deals for n in (0, 2)]
    if players != PLAYERS:  # with no `(?)`, the odd cards would be assumed to go to the first seats
        assert int(found["odds"]["deals"]) == sum(counts)


@pytest.mark.parametrize(
    ("log", "is_solved"),
    [
        (SPARE.replace("Bob,", "Bob (?),") + "face down: 0", True),
        (SPARE + "face down: 2", False),
        (SPARE + "face up: Owlery, Library", True),
        (SPARE.replace("Bob, Cyd,", "Bob (5), Cyd (5),"), True),
        (BIG_HAND.replace("Bob,", "Bob (?),"), True),
    ],
)
def test_a_header_or_a_hand_size_settles_it(log, is_solved):
    found = answer("deduce", log=cluedo("fmt", log=log).out)
    assert (found["solved"], found["warnings"]) == (is_solved, [])


def test_equal_hands_show_that_the_spare_cards_lie_aside():
    log = SPARE.replace(PLAYERS, "Ann (4), Bob (4), Cyd (4), Dee (4)")
    assert Assistant(log).odds().cards == Assistant(SPARE + "face down: 2").odds().cards


def test_a_box_that_lays_them_face_up_asks_for_their_names():
    found = answer("deduce", log=f"edition: wizarding-world\nplayers: {PLAYERS}")
    assert "`face up:`" in found["warnings"][0]["message"]
    assert answer("deduce", log="edition: wizarding-world\nplayers: A, B, C")["warnings"] == []


def test_a_log_clashes_only_if_it_does_in_both_cases():
    five = "Bob has Dolores, Peter, Owlery, Library, Trophy Room\n"
    assert Assistant(SPARE + five).deduce().solved
    assert Assistant(SPARE + "pile has Owlery").check().ok
    assert answer("check", log=SPARE + five + "pile has Cabinet", status=3)["error"]["lines"]


@pytest.mark.parametrize("log", [SPARE, BIG_HAND + "nobody has Peter"], ids=["doubt", "dealt"])
@pytest.mark.parametrize(
    "command", ["deduce", "odds", "sample", "suggest", "advise", "replay", "deduce --follow"]
)
def test_distrust_allows_for_spare_cards_whatever_my_hand_says(command, log):
    ran = cluedo(*command.split(), "--distrust", log=log)
    assert ran.status == 0, ran.err
    assert "pile" in answer("deduce", "--distrust", log=log)["holders"]["Great Hall"]
