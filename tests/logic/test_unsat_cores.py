from cluedo_cli.logic.solver import Solver
from cluedo_cli.logic.unsat_cores import clash, corrections, lines_to_drop, suspect_lines
from tests.small_game import BEGUN, DEALT, facts_in


def solver_of(log):
    return Solver(facts_in(log), by_line=True)


# Line 7 clashes with line 9, and also with line 10.
TWO_CLASHES = DEALT + "Bob has Plum\nCyd has Rope\nCyd has Plum\nBob lacks Plum\n"


def test_a_clash_has_no_spare_line_and_my_hand_only_if_it_is_needed():
    assert clash(solver_of(BEGUN), [6]) is None
    assert clash(solver_of(TWO_CLASHES), [6]) in ([7, 9], [7, 10])
    assert clash(solver_of(BEGUN + "Cyd has Knife"), [6]) == [6, 8]


def test_one_line_mends_both_clashes_or_else_two_do():
    solver = solver_of(TWO_CLASHES)
    assert suspect_lines(solver, [7, 9]) == [7]
    assert corrections(solver, 1) == [(7,)]
    assert corrections(solver, 2) == [(7,), (9, 10)]


def test_it_is_the_later_lines_that_are_dropped():
    assert lines_to_drop(solver_of(TWO_CLASHES), [6]) == [9, 10]
