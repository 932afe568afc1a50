from dataclasses import replace

import numpy as np
import pytest

from cluedo_cli.rivals.cues import Onlooker
from cluedo_cli.rivals.kinds import WEIGHT_COUNT
from cluedo_cli.rivals.likelihood import log_likelihoods, room_habit_priors
from cluedo_cli.rivals.model import load_model
from cluedo_cli.rivals.notepads import RivalNotepads
from tests.helpers import game_of
from tests.small_game import BEGUN, BOB, BOB_HAS_ROPE, BOB_HAS_WRENCH, DEALT, WASTED, hands_for

# This kind names any card of three, and wins at any chance with odds of one in two.
INDIFFERENT = replace(load_model(), strangers=((0.0,) * WEIGHT_COUNT,), shares=(1.0,))
BOB_ASKS = "Bob suggests White, Wrench, Hall; Cyd shows ?\n"


def chances(log):
    """The chance of Bob's play and of all else, if he has the Rope and if he has the Wrench."""
    game, hands = game_of(log), hands_for(BOB_HAS_ROPE, BOB_HAS_WRENCH)
    cues, notepads = dict(Onlooker(game).watch(game)), {BOB: RivalNotepads(game.table, BOB, hands)}
    rivals, rest = log_likelihoods(
        INDIFFERENT, game, cues, notepads, hands, np.random.default_rng(0)
    )
    return np.exp(rivals[BOB][0, 0]), np.exp(rest)


def test_a_player_with_two_of_my_cards_might_have_shown_the_other_but_only_once():
    assert chances(BEGUN)[1] == pytest.approx([1 / 2, 1])
    assert chances(WASTED)[1] == pytest.approx([1 / 2, 1])


def test_a_rival_who_lets_play_go_on_has_passed_up_a_second_chance_to_win():
    assert chances(DEALT + BOB_ASKS)[0] == pytest.approx([1 / 2 / 27] * 2, rel=1e-4)
    assert chances(DEALT + BOB_ASKS + "Cyd skips")[0] == pytest.approx([1 / 4 / 27] * 2, rel=1e-4)


def test_a_rival_accuses_one_of_the_cards_that_they_have_not_ticked_off():
    with_rope, with_wrench = chances(DEALT + "Bob accuses White, Rope, Hall; wrong")[1]
    assert with_wrench == pytest.approx(1 / 2 * 1 / 2 * 1 / 3, rel=0.1)
    assert 0 < with_rope < with_wrench / 10


def test_nobody_walks_to_a_room_where_movement_is_free():
    game = game_of(DEALT)
    assert len(room_habit_priors(INDIFFERENT, game)) == 2
    assert room_habit_priors(INDIFFERENT, replace(game, moves_freely=True)) == {"free room": 1}
