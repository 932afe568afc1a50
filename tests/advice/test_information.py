import numpy as np
import pytest

from cluedo_cli.advice.information import Scorer
from tests.helpers import game_of
from tests.small_game import (
    ANN,
    BOB,
    BOB_HAS_ROPE,
    BOB_HAS_WRENCH,
    CYD,
    DEALT,
    GREEN,
    HALL,
    KNIFE,
    ROPE,
    STUDY,
)

BOTH_WEAPONS = [BOB_HAS_ROPE, BOB_HAS_WRENCH]
HANDS_SWAPPED = tuple({BOB: CYD, CYD: BOB}.get(holder, holder) for holder in BOB_HAS_ROPE)


def scores(deals, trio, **options):
    """Information, reply entropy and envelopes left."""
    deals, ties = np.array(deals, np.int8).T, np.zeros(len(deals), int)
    return Scorer(game_of(DEALT), ANN, deals, ties, **options).scores([trio])[0].tolist()


def test_a_reply_is_worth_what_it_tells_of_the_envelope():
    assert scores(BOTH_WEAPONS, (GREEN, ROPE, STUDY), exact=True) == pytest.approx([1, 1, 1])
    assert scores(BOTH_WEAPONS, (GREEN, KNIFE, HALL), exact=True) == pytest.approx([0, 0, 2])


def test_who_holds_a_card_is_news_but_not_of_the_envelope():
    found = scores([BOB_HAS_ROPE, HANDS_SWAPPED], (GREEN, ROPE, STUDY), exact=True)
    assert found == pytest.approx([0, 1, 1])


def test_a_lopsided_sample_is_put_right_by_the_true_chances_of_the_envelopes():
    even = np.zeros((3, 3, 3))
    even[2, 1:, 2] = 0.5
    sample = [BOB_HAS_ROPE] * 900 + [BOB_HAS_WRENCH] * 100
    assert scores(sample, (GREEN, ROPE, STUDY))[0] == pytest.approx(0.469, abs=0.01)
    assert scores(sample, (GREEN, ROPE, STUDY), envelopes=even)[0] == pytest.approx(1, abs=0.01)


def test_a_small_sample_finds_next_to_no_information_where_there_is_none():
    swapped = [
        [{BOB: CYD, CYD: BOB}.get(holder, holder) for holder in deal] for deal in BOTH_WEAPONS
    ]
    assert scores([*BOTH_WEAPONS, *swapped] * 10, (GREEN, KNIFE, HALL))[0] < 0.05
