import pytest

from cluedo_cli.arena.walking import DISCOUNT, Planner, board_action
from cluedo_cli.board.whereabouts import whereabouts_in
from cluedo_cli.game.actions import RollDice, Suggest, TakePassage
from cluedo_cli.game.turns import current_turn
from tests.helpers import game_of
from tests.logs import BOARD_GAME, DECK, IN_LOUNGE, ON_BOARD, RIVALS_WALK

LOUNGE, CONSERVATORY, DINING_ROOM = map(DECK.names.index, ("Lounge", "Conservatory", "Dining Room"))


def move(lines, wanted):
    game = game_of(ON_BOARD + lines)
    whereabouts = whereabouts_in(game, game.board)
    return board_action(whereabouts, 0, current_turn(game), {wanted: 1}, lambda room: (0, 6, room))


@pytest.mark.parametrize("room", [LOUNGE, DINING_ROOM])
def test_a_bot_walks_to_the_room_that_it_wants(room):
    assert move("Ann rolls 12", room).path[-1] == room


def test_in_a_room_it_suggests_and_next_takes_the_passage_only_if_that_helps():
    assert move("Ann rolls 8; enters Lounge", LOUNGE) == Suggest((0, 6, LOUNGE))
    assert move(IN_LOUNGE + RIVALS_WALK, CONSERVATORY) == TakePassage(CONSERVATORY)
    assert move(IN_LOUNGE + RIVALS_WALK, DINING_ROOM) == RollDice()


def test_a_room_is_worth_its_own_gain_and_then_those_ahead_at_a_discount():
    planner = Planner(BOARD_GAME.board, 2, {LOUNGE: 1, CONSERVATORY: 1})
    assert planner.in_room(LOUNGE) == pytest.approx(1 + DISCOUNT + DISCOUNT**2, abs=0.01)
