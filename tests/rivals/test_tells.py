import numpy as np

from cluedo_cli.rivals.learning import Studied
from cluedo_cli.rivals.tells import Rate, Tell, tells_of
from tests.helpers import game_of
from tests.small_game import BOB, BOB_HAS_ROPE, WATCHED, hands_for


def tells(trios, games):
    """The tells of Bob, who holds Plum and the Rope, and names these trios in every game."""
    game = game_of(WATCHED + "".join(f"Bob suggests {trio}; Cyd shows ?\n" for trio in trios))
    return dict(tells_of([(Studied(game, hands_for(BOB_HAS_ROPE), {}), BOB, np.ones(1))] * games))


STUCK = ["Plum, Knife, Hall"] * 6


def test_the_same_bluff_again_and_again_is_three_tells():
    assert tells(STUCK, 4) == dict.fromkeys((Tell.BLUFFS, Tell.REPEATS, Tell.STAYS), Rate(1, 4))


def test_staying_in_a_room_is_not_repeating_and_never_bluffing_is_a_tell():
    found = tells(["Green, Knife, Hall", "White, Wrench, Hall"] * 3, 8)
    assert found == {Tell.BLUFFS: Rate(0, 8), Tell.STAYS: Rate(1, 8)}


def test_few_games_or_few_turns_tell_nothing():
    assert tells(STUCK, 3) == tells(STUCK[:2], 7) == {}
