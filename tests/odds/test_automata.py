from itertools import combinations, product

import pytest

from cluedo_cli.game.deck import mask_of
from cluedo_cli.logic.notepad import fill_notepad
from cluedo_cli.odds.automata import DEAD, TooLarge, envelope_automaton, hand_automaton
from cluedo_cli.odds.plan import plan_dealing
from tests.small_game import DEALT, HALL, LOUNGE, PLUM, ROPE, STUDY, WHITE, WRENCH, facts_in


def plan_for(lines):
    return plan_dealing(fill_notepad(facts_in(DEALT + lines)), merge=False)


def accepted(plan, automaton):
    """Every hand that gets through the automaton."""
    paths = [((), automaton.starts[0])]
    for card, moves in zip(plan.order, automaton.moves, strict=True):
        paths = [
            (cards, following)
            for hand, state in paths
            for cards, following in zip((hand, (*hand, card)), moves[state], strict=True)
            if following != DEAD
        ]
    return sorted(tuple(sorted(hand)) for hand, _ in paths)


def test_a_hand_has_its_size_and_a_card_of_each_reply():
    plan = plan_for("Bob has one of Plum, Rope")
    hands = combinations((PLUM, WHITE, ROPE, WRENCH, HALL, LOUNGE, STUDY), 2)
    automaton = hand_automaton(plan, 1, plan.groups[1].one_of, 1_000)
    assert accepted(plan, automaton) == [hand for hand in hands if PLUM in hand or ROPE in hand]


def test_the_envelope_has_a_card_of_each_category_and_is_no_wrong_accusation():
    plan = plan_for("Bob accuses Plum, Rope, Hall; wrong")
    wrong, *others = product((PLUM, WHITE), (ROPE, WRENCH), (HALL, LOUNGE, STUDY))
    assert accepted(plan, envelope_automaton(plan, [mask_of(wrong)], 1_000)) == others


def test_it_gives_up_past_its_cap():
    with pytest.raises(TooLarge):
        hand_automaton(plan_for(""), 1, [], 3)
