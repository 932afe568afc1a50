from cluedo_cli.game.facts import Holds, Lacks
from cluedo_cli.logic.solver import Solver, is_possible
from tests.small_game import (
    BEGUN,
    BOB,
    BOB_HAS_ROPE,
    CLASHING,
    CYD,
    HALL,
    PLUM,
    ROPE,
    STUDY,
    WATCHED,
    facts_in,
)


def test_the_deal_that_it_finds_fits_the_facts_and_the_hands():
    solver = Solver(facts_in(BEGUN))
    assert solver.deal([Holds(BOB, ROPE), Lacks(CYD, STUDY)]) == BOB_HAS_ROPE
    assert solver.deal([Holds(BOB, ROPE), Holds(BOB, HALL)]) is None


def test_only_the_lines_asked_for_are_in_force():
    solver = Solver(facts_in(CLASHING), by_line=True)
    assert solver.deal(lines=[6, 7])[PLUM] == BOB != solver.deal(lines=[6, 8])[PLUM]
    assert solver.deal(lines=[6, 7, 8]) is None
    assert {7, 8} <= set(solver.core)


def test_it_finds_a_clash_that_the_easy_rules_miss():
    two = WATCHED + "Ann has one of Plum, Rope\nBob has one of Plum, Rope\n"
    assert is_possible(facts_in(two))
    assert not is_possible(facts_in(two + "Cyd has one of Plum, Rope"))
