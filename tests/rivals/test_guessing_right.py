import numpy as np

from cluedo_cli.game.deck import mask_of
from cluedo_cli.rivals.guessing_right import (
    ALL_RIGHT,
    ANSWERED,
    FEATURES,
    START,
    UNANSWERED,
    moment_after,
    situation,
    situation_features,
)
from cluedo_cli.rivals.notepads import RivalNotes
from tests.small_game import GREEN, HALL, KNIFE, PLUM, SMALL_TABLE, STUDY, WHITE, WRENCH


def features(candidates, ticked, moment):
    notes = RivalNotes(*np.array([[0], [mask_of(ticked)], [mask_of(candidates)]]))
    (row,) = situation_features()[situation(SMALL_TABLE.deck, notes, moment)]
    return {name: value for name, value in zip(FEATURES, row, strict=True) if value}


def test_deduction_may_be_done_while_the_pencil_has_four_envelopes_left():
    found = features([WHITE, WRENCH, STUDY], [GREEN, PLUM, KNIFE, HALL], ANSWERED)
    assert found == {
        "after a suggestion that was answered": 1,
        "solved by deduction": 1,
        "left to tick off": 2,  # the root of four half-bits
    }


def test_what_is_known_counts_again_at_the_start_of_a_turn():
    assert features([WHITE, WRENCH, STUDY], [], START)[
        "solved by deduction, at the start of the turn"
    ]


def test_an_unanswered_suggestion_is_right_only_if_it_is_the_envelope():
    moments = moment_after(7, np.array([True, False, False]), np.array([9, 9, 7]))
    assert moments.tolist() == [ANSWERED, UNANSWERED, ALL_RIGHT]
