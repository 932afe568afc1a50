from collections import Counter

from cluedo_cli.game.facts import HoldsOneOf, Lacks
from cluedo_cli.logic.distinct_facts import distinct_facts
from tests.small_game import BOB, CLASHING, CYD, HALL, PLUM, ROPE, WATCHED, facts_in

TURNS = "Bob has one of Plum, Rope\nCyd lacks Hall\n"


def test_what_is_said_again_or_more_weakly_is_said_once():
    facts = distinct_facts(facts_in(WATCHED + TURNS * 3 + "Bob has one of Plum, Rope, Study"))
    assert Counter(facts) == Counter([HoldsOneOf(BOB, (PLUM, ROPE)), Lacks(CYD, HALL)])


def test_a_wrong_accusation_and_a_clash_are_not_lost():
    accused = facts_in(WATCHED + "Bob accuses Plum, Rope, Hall; wrong")
    assert distinct_facts(accused) == accused.facts
    assert distinct_facts(facts_in(CLASHING)) == facts_in(CLASHING).facts
