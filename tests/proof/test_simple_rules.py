import pytest

from cluedo_cli.game.deck import cards_in
from cluedo_cli.game.facts import Either, Holds
from cluedo_cli.proof.inferences import Rule, workings_of
from cluedo_cli.proof.simple_rules import alternative_steps, no_alternative_left, simple_steps
from tests.small_game import (
    ANN,
    BOB,
    CYD,
    ENVELOPE,
    GREEN,
    HALL,
    PLUM,
    ROPE,
    WATCHED,
    WHITE,
    facts_in,
)


def claims(steps):
    return [(step.rule, step.holder, step.holds, cards_in(step.cards)) for step in steps]


@pytest.mark.parametrize(
    ("lines", "claim"),
    [
        ("Bob lacks Plum\nBob has one of Plum, Rope", (Rule.ONE_OF, BOB, True, [ROPE])),
        (
            "Ann lacks Hall\nBob lacks Hall\nenvelope lacks Hall",
            (Rule.LAST_HOLDER, CYD, True, [HALL]),
        ),
        (
            "envelope lacks Green\nenvelope lacks White",
            (Rule.LAST_CANDIDATE, ENVELOPE, True, [PLUM]),
        ),
        (
            "Bob lacks Rope\nenvelope has Plum",
            (Rule.ONE_PER_CATEGORY, ENVELOPE, False, [GREEN, WHITE]),
        ),
        (
            "envelope has Plum, Hall\nBob accuses Plum, Rope, Hall; wrong",
            (Rule.WRONG_ACCUSATION, ENVELOPE, False, [ROPE]),
        ),
    ],
)
def test_a_rule_waits_for_its_last_line(lines, claim):
    earlier, _ = lines.rsplit("\n", 1)
    assert claim in claims(simple_steps(workings_of(facts_in(WATCHED + lines))))
    assert claim not in claims(simple_steps(workings_of(facts_in(WATCHED + earlier))))


def test_alternatives_prove_only_what_those_that_are_left_agree_on():
    def workings(lines):
        either = Either(((Holds(BOB, PLUM),), (Holds(CYD, PLUM),)))
        return workings_of(facts_in(WATCHED + lines).plus([either]))

    def agreed(lines):
        return {(step.holder, step.holds) for step in alternative_steps(workings(lines))}

    assert agreed("") == {(ANN, False), (ENVELOPE, False)}
    assert (CYD, True) in agreed("Bob lacks Plum")
    assert no_alternative_left(workings("Bob lacks Plum")) is None
    assert no_alternative_left(workings("Ann has Plum")).holder is None
