from dataclasses import replace

import numpy as np
import pytest

from cluedo_cli.advice.threat import Threat
from cluedo_cli.advice.win_chance import FEATURES, Race, best_guess, misses, value
from cluedo_cli.game.deck import ROOM
from cluedo_cli.rivals.model import load_model
from tests.helpers import game_of
from tests.logs import BOARD_GAME, DECK
from tests.small_game import BOB, CYD, DEALT

# Two positions: in the first nothing is known, and in the second all but the room.
ODDS = [np.array([[1 / 3] * 3, [1, 0, 0]])] * 2 + [np.full((2, 3), 1 / 3)]


def race(danger, rivals=(BOB, CYD)):
    return Race(load_model(), game_of(DEALT), Threat(danger, danger, dict.fromkeys(rivals, danger)))


def test_cards_are_tried_likeliest_first():
    chances = np.array([0.2, 0.5, 0.3])
    assert misses(chances) == pytest.approx(0.3 * 1 + 0.2 * 2)
    assert best_guess([chances, chances, np.ones(1)]) == pytest.approx(0.25)


def test_i_win_if_no_rival_does_and_my_guess_is_right_or_is_mended():
    chance = value(np.array([1, 0.4]), 0.5, 2, np.array([np.log(3), 0]))
    assert chance == pytest.approx(0.5**2 * (0.4 + 0.6 * 3 / 4), rel=0.01)


def test_knowing_more_helps_and_a_threat_hurts():
    calm, tense = race(0.1).by_waiting(ODDS), race(0.6).by_waiting(ODDS)
    assert 0 < tense[0] < calm[0] < calm[1] < 1
    assert race(0.6).by_testing(0.9) < race(0.1).by_testing(0.9) < race(0.1).by_testing(1) < 1


def test_with_no_rival_left_i_all_but_win_and_it_still_pays_to_learn():
    ignorant, informed = race(0, rivals=()).by_waiting(ODDS)
    assert 0.99 < ignorant < informed < 1


def test_a_doubtful_room_counts_against_me_only_while_it_is_out_of_reach():
    lounge, conservatory, kitchen = map(DECK.names.index, ("Lounge", "Conservatory", "Kitchen"))
    rooms = np.zeros((2, 9))
    rooms[:, [room - DECK.categories[ROOM].start for room in (conservatory, kitchen)]] = 0.5
    on_board = replace(race(0.1), game=BOARD_GAME)
    features = on_board.features([*ODDS[:2], rooms], [lounge, "H25"])
    in_reach = features[:, FEATURES.index("the room that is most worth testing is in reach")]
    assert in_reach == pytest.approx([0, -1])  # by the passage, and beyond any roll
