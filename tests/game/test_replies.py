from collections import Counter
from dataclasses import replace
from itertools import product

from cluedo_cli.game.events import MayHaveShown, Passed, Showed, Skipped, Suggestion
from cluedo_cli.game.replies import (
    as_noted,
    asked,
    finished,
    next_to_reply,
    noted_replies,
    possibilities,
    went_unanswered,
)
from tests.small_game import ANN, BOB, CYD, HALL, KNIFE, PLUM, ROPE, SMALL_TABLE, WRENCH

TRIO = PLUM, ROPE, HALL
BY_CYD = Suggestion(1, CYD, TRIO)


def test_the_asking_goes_clockwise_and_stops_at_a_show_unless_everyone_answers():
    assert asked(SMALL_TABLE, BY_CYD) == [ANN, BOB]
    assert asked(SMALL_TABLE, BY_CYD, [ANN]) == [ANN]
    assert asked(replace(SMALL_TABLE, all_answer=True), BY_CYD, [ANN]) == [ANN, BOB]
    assert asked(SMALL_TABLE, replace(BY_CYD, absent={ANN})) == [BOB]


def test_a_show_implies_the_passes_before_it_unless_it_was_out_of_turn():
    in_turn = as_noted(SMALL_TABLE, BY_CYD, [Showed(BOB)])
    assert in_turn.replies == (Passed(ANN), Showed(BOB))
    assert noted_replies(in_turn) == [Showed(BOB)]
    early = as_noted(SMALL_TABLE, replace(BY_CYD, is_out_of_turn=True), [Showed(BOB)])
    assert early.replies == (Skipped(ANN), Showed(BOB))


def test_nobody_replies_after_a_show():
    assert as_noted(SMALL_TABLE, BY_CYD, [Showed(ANN), Passed(BOB)]) is None


def test_a_suggestion_is_unanswered_only_once_everyone_has_passed():
    waiting = replace(BY_CYD, replies=(Passed(ANN),))
    assert next_to_reply(SMALL_TABLE, waiting) == BOB
    assert not went_unanswered(SMALL_TABLE, waiting)
    assert went_unanswered(SMALL_TABLE, finished(SMALL_TABLE, BY_CYD, []))


def test_a_lost_card_and_an_unknown_shower_may_have_been_any():
    heard = Suggestion(1, CYD, (PLUM, HALL), (MayHaveShown(ANN), MayHaveShown(BOB)))
    trios = [(PLUM, weapon, HALL) for weapon in (KNIFE, ROPE, WRENCH)]
    rounds = [(Showed(ANN),), (Passed(ANN), Showed(BOB))]
    found = [(one.cards, one.replies) for one in possibilities(SMALL_TABLE, heard)]
    assert Counter(found) == Counter(product(trios, rounds))


def test_the_asking_may_have_got_as_far_as_the_last_who_may_have_shown():
    noted = as_noted(SMALL_TABLE, BY_CYD, [MayHaveShown(ANN), MayHaveShown(BOB)])
    assert noted.replies == (MayHaveShown(ANN), MayHaveShown(BOB))
