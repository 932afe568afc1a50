import pytest

from cluedo_cli.game.deck import cards_in
from cluedo_cli.proof.counting_rules import counting_steps, too_few_cards
from cluedo_cli.proof.inferences import Rule, workings_of
from tests.small_game import (
    BOB,
    HALL,
    KNIFE,
    LOUNGE,
    PLUM,
    ROPE,
    STUDY,
    WATCHED,
    WHITE,
    WRENCH,
    facts_in,
)


def workings(lines):
    return workings_of(facts_in(WATCHED + lines))


@pytest.mark.parametrize(
    ("lines", "rule", "holds", "cards"),
    [
        (
            "Bob has Green\nBob has Plum",
            Rule.FULL_HAND,
            False,
            [WHITE, KNIFE, ROPE, WRENCH, HALL, LOUNGE, STUDY],
        ),
        (
            "Bob lacks Green, Plum, Knife, Rope, Wrench, Hall, Lounge",
            Rule.NO_SPARE_CARDS,
            True,
            [WHITE, STUDY],
        ),
        (
            "Bob has one of Green, Knife, Hall\nBob has one of Plum, Rope, Lounge",
            Rule.BUSY_HAND,
            False,
            [WHITE, WRENCH, STUDY],
        ),
        (
            "Bob has Hall\nBob has one of Plum, Knife\nBob has one of Plum, Rope",
            Rule.SHARED_CARD,
            True,
            [PLUM],
        ),
    ],
)
def test_a_hand_of_two_has_just_two_places(lines, rule, holds, cards):
    (step,) = (step for step in counting_steps(workings(lines)) if step.rule is rule)
    assert (step.holder, step.holds, cards_in(step.cards)) == (BOB, holds, cards)


def test_two_replies_that_share_a_card_prove_nothing_of_an_empty_hand():
    assert not list(
        counting_steps(workings("Bob has one of Plum, Knife\nBob has one of Plum, Rope"))
    )


def test_three_cards_cannot_fill_two_hands():
    lacks = "lacks Green, Plum, Knife, Rope, Hall, Lounge\n"
    assert too_few_cards(workings(f"Bob {lacks}")) is None
    assert too_few_cards(workings(f"Bob {lacks}Cyd {lacks}")).lines == {5, 6}
