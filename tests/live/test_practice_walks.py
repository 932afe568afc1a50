import pytest

from cluedo_cli import CluedoError
from cluedo_cli.board.routes import steps_from
from cluedo_cli.game.actions import RollDice
from cluedo_cli.game.step import opening, step
from cluedo_cli.live.practice_walks import walk_toward
from tests.helpers import game_of
from tests.logs import ON_BOARD

START = opening(game_of(ON_BOARD), (0,) * 21)
LOUNGE = START.game.table.deck.names.index("Lounge")


def test_i_enter_a_room_in_reach_and_else_get_as_near_as_the_roll_goes():
    assert walk_toward(step(START, RollDice(), 8), LOUNGE).path[-1] == LOUNGE
    to_go = steps_from(START.game.board, LOUNGE)
    end = walk_toward(step(START, RollDice(), 3), LOUNGE).path[-1]
    assert to_go[end] == to_go[START.here] - 3


def test_a_square_must_be_in_reach_and_the_dice_must_have_been_rolled():
    rolled = step(START, RollDice(), 8)
    assert walk_toward(rolled, "H17").path[-1] == "H17"
    for now, place in (rolled, "H2"), (rolled, None), (START, LOUNGE):
        with pytest.raises(CluedoError):
            walk_toward(now, place)
