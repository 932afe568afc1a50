from itertools import product

from cluedo_cli.game.facts import EnvelopeIsNot, Lacks
from cluedo_cli.proof.inferences import Rule
from cluedo_cli.proof.search import by_rules, prove
from tests.small_game import (
    ANN,
    BEGUN,
    CYD,
    DEALT,
    HALL,
    PLUM,
    ROPE,
    WATCHED,
    WHITE,
    WRENCH,
    facts_in,
)

# Bob and Cyd have Plum and the Rope between them, though no rule says so outright.
BETWEEN = WATCHED + "Bob has one of Plum, Rope\nCyd has one of Plum, Rope\n"


def test_the_rules_come_first():
    step = prove(facts_in(BEGUN), Lacks(CYD, PLUM))
    assert (step.rule, step.holder, step.holds, step.lines) == (Rule.ELSEWHERE, CYD, False, {7})


def test_what_the_rules_miss_is_proved_by_supposing_the_opposite():
    assert by_rules(facts_in(BETWEEN), Lacks(ANN, PLUM)) is None
    step = prove(facts_in(BETWEEN), Lacks(ANN, PLUM))
    supposed, _ = step.uses
    assert (step.rule, supposed.holds, step.lines) == (Rule.REFUTED, True, {5, 6})


def test_a_clash_is_proved_case_by_case():
    step = prove(facts_in(BETWEEN + "Ann has one of Plum, Rope"), None)
    assert (step.rule, step.lines) == (Rule.EVERY_CASE, {5, 6, 7})
    assert [use.cards for use in step.uses if use.rule is Rule.SUPPOSED] == [1 << PLUM, 1 << ROPE]


def test_a_wrong_accusation_splits_on_its_cards_that_are_not_yet_in_the_envelope():
    wrong = [EnvelopeIsNot(trio) for trio in product((PLUM, WHITE), (ROPE, WRENCH), [HALL])]
    step = prove(facts_in(DEALT + "envelope has Hall").plus(wrong), None)
    cases = [(use.holds, use.cards) for use in step.uses if use.rule is Rule.SUPPOSED]
    assert cases == [(False, 1 << PLUM), (False, 1 << ROPE)]
