from cluedo_cli.game.facts import Holds, Lacks
from cluedo_cli.proof.inferences import Inference, Rule, workings_of
from tests.small_game import ANN, BEGUN, BOB, CLASHING, CYD, PLUM, ROPE, STUDY, WATCHED, facts_in

NOTED = Inference(Rule.NOTED, BOB, True, 1 << PLUM, facts=(Holds(BOB, PLUM, 7),))
DERIVED = Inference(Rule.ONE_OF, BOB, True, 1 << PLUM, (NOTED, NOTED), (Lacks(CYD, ROPE, 9),))


def test_a_step_rests_on_all_that_is_beneath_it_and_counts_each_once():
    assert (DERIVED.lines, DERIVED.cost) == ({7, 9}, 4 + 1)


def test_only_a_cheaper_step_replaces_one_and_a_copy_is_left_alone():
    workings = workings_of(facts_in(WATCHED))
    before = workings.copy()
    assert [workings.write(step) for step in (DERIVED, NOTED, NOTED, DERIVED)] == [
        True,
        True,
        False,
        False,
    ]
    assert workings.has[BOB] == workings.lacks[CYD] == {PLUM: NOTED}
    assert before.has[BOB] == {}


def test_a_line_with_a_whole_hand_says_what_is_not_in_it():
    workings = workings_of(facts_in(BEGUN))
    assert (workings.lacks[ANN][STUDY].lines, STUDY in workings.lacks[BOB]) == ({6}, False)
    assert workings.clash() is None
    assert workings_of(facts_in(CLASHING)).clash().lines == {7, 8}
