import pytest

from cluedo_cli.game.deck import cards_in, mask_of
from cluedo_cli.proof.counting_rules import (
    counting_steps,
    shared_card_steps,
    too_few_cards,
    wider_counts,
)
from cluedo_cli.proof.inferences import Rule, workings_of
from tests.small_game import (
    ANN,
    BOB,
    ENVELOPE,
    GREEN,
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

RULES = counting_steps, shared_card_steps, wider_counts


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
        (
            "Bob has one of Plum, Rope\nBob has one of Rope, Hall\nBob has one of Plum, Hall",
            Rule.CROWDED_HAND,
            False,
            [GREEN, WHITE, KNIFE, WRENCH, LOUNGE, STUDY],
        ),
    ],
)
def test_a_hand_of_two_has_just_two_places(lines, rule, holds, cards):
    steps = (step for rules in RULES for step in rules(workings(lines)))
    (step,) = (step for step in steps if step.rule is rule)
    assert (step.holder, step.holds, cards_in(step.cards)) == (BOB, holds, cards)


def test_two_replies_that_share_a_card_prove_nothing_of_an_empty_hand():
    known = workings("Bob has one of Plum, Knife\nBob has one of Plum, Rope")
    assert not [step for rules in RULES for step in rules(known)]


def test_two_hands_with_four_cards_left_between_them_need_all_four():
    steps = list(wider_counts(workings("Bob and Cyd lack Green, Plum, Knife, Rope, Hall")))
    cards = [WHITE, WRENCH, LOUNGE, STUDY]
    found = {(step.holder, step.cards) for step in steps if cards_in(step.left) == cards}
    assert found == {(ANN, mask_of(cards)), (ENVELOPE, mask_of(cards))}


def test_three_cards_cannot_fill_two_hands():
    lacks = "lacks Green, Plum, Knife, Rope, Hall, Lounge\n"
    assert too_few_cards(workings(f"Bob {lacks}")) is None
    assert too_few_cards(workings(f"Bob {lacks}Cyd {lacks}")).lines == {5, 6}
