from collections import Counter

import numpy as np
import pytest

from cluedo_cli.logic.solver import Solver
from cluedo_cli.rivals.card_choice import CARDS, FREE_ROOM, WALKED_ROOM
from cluedo_cli.rivals.cues import Onlooker
from cluedo_cli.rivals.guessing_right import WINNING
from cluedo_cli.rivals.notepads import hands_in
from cluedo_cli.rivals.observations import observe
from tests.helpers import game_of
from tests.logs import IN_LOUNGE, ON_BOARD
from tests.small_game import ANN, BEGUN, BOB, BOB_HAS_ROPE, facts_in, hands_for


def choices(log, seat=BOB):
    game = game_of(log)
    cues = dict(Onlooker(game).watch(game))
    found = observe(game, [seat], cues, hands_for(BOB_HAS_ROPE), np.random.default_rng(0))
    return [(one.habit, one.taken) for one in found[seat]]


ASKED = BEGUN + "Bob suggests White, Wrench, Study; nobody shows\n"


def test_a_suggestion_is_three_choices_and_one_not_to_win_yet():
    found = choices(BEGUN + "Bob suggests White, Rope, Hall; Cyd shows ?")
    assert Counter(found) == Counter([(WINNING, 0), (CARDS, 2), (CARDS, 1), (FREE_ROOM, 0)])


@pytest.mark.parametrize(
    ("log", "won"),
    [
        (ASKED + "Cyd skips", [0, 0]),
        (ASKED + "Bob accuses White, Wrench, Study; right", [0, 1]),
        (ASKED + "Cyd accuses White, Wrench, Study; right", [0, 0]),
        (BEGUN + "Bob accuses White, Wrench, Study; right", [1]),
    ],
)
def test_each_chance_to_win_is_observed_once(log, won):
    assert [taken for habit, taken in choices(log) if habit == WINNING] == won


def test_on_a_board_the_room_is_one_that_was_walked_to():
    game = game_of(ON_BOARD + IN_LOUNGE)
    hands = hands_in(game.table, np.array([Solver(facts_in(ON_BOARD)).deal()], np.int8).T)
    found = observe(game, [ANN], dict(Onlooker(game).watch(game)), hands, np.random.default_rng(0))
    assert {one.habit for one in found[ANN]} == {WINNING, CARDS, WALKED_ROOM}
