import random

import pytest

from cluedo_cli.arena.referee import deal_game
from cluedo_cli.game.actions import Accuse, RollDice, Show, Suggest, TakePassage, Wait, Walk
from cluedo_cli.game.step import Foul, step
from tests.logs import BOARD_GAME, DECK

LOUNGE, CONSERVATORY = map(DECK.names.index, ("Lounge", "Conservatory"))


TO_LOUNGE = Walk(("H24", "H23", "H22", "H21", "H20", "H19", "G19", LOUNGE))


def start(board=None):
    return deal_game(DECK, 4, board, random.Random(0))


def test_a_step_leaves_the_position_before_it_alone():
    before = start(BOARD_GAME.board)
    after = step(step(step(before, RollDice(), 8), TO_LOUNGE), Suggest((1, 6, LOUNGE)))
    assert before == start(BOARD_GAME.board)
    places, dragged = after.placement
    assert (places[0], places[1], dragged) == (LOUNGE, LOUNGE, {1})


def test_being_dragged_lets_one_suggest_on_the_spot_in_the_next_turn_only():
    now = start(BOARD_GAME.board)
    token = now.game.table.tokens[1]
    trio = token, next(card for card in DECK.categories[1] if now.deal[card] == 4), LOUNGE
    now = step(step(step(now, RollDice(), 8), TO_LOUNGE), Suggest(trio))
    now = step(now if now.actor == 0 else step(now, Show(token)), Wait())
    assert step(now, Suggest(trio)).game.events[-1].seat == 1
    for _ in range(4):
        now = step(now, Wait())
    with pytest.raises(Foul, match="stayed put"):
        step(now, Suggest(trio))


def test_a_choice_of_cards_waits_for_its_holder():
    now = start()
    trio = next(t for t in DECK.trios() if [now.deal[card] for card in t] == [1, 1, 2])
    now = step(now, Suggest(trio))
    assert (now.actor, now.game.events[-1].replies) == (1, ())
    for foul in (Show(trio[2]), Wait()):
        with pytest.raises(Foul):
            step(now, foul)
    now = step(now, Show(trio[1]))
    assert now.actor == 0
    assert [now.seen_by(seat).events[-1].shows[0].card for seat in range(3)] == [
        *[trio[1]] * 2,
        None,
    ]


def test_a_wrong_accuser_is_out_and_a_right_one_ends_the_game():
    now = start()
    truth = tuple(card for card in DECK.cards if now.deal[card] == now.game.table.envelope)
    now = step(now, Accuse(next(trio for trio in DECK.trios() if trio != truth)))
    for _ in range(3):
        now = step(now, Wait())
    assert now.seat == 1
    assert (step(now, Accuse(truth)).winner, step(now, Accuse(truth)).actor) == (1, None)


@pytest.mark.parametrize(
    "actions",
    [
        [Suggest((0, 6, LOUNGE))],
        [TakePassage(CONSERVATORY)],
        [RollDice(), RollDice()],
        [RollDice(), Walk(("H24",))],
        [RollDice(), TO_LOUNGE, Suggest((0, 6, CONSERVATORY))],
        [RollDice(), TO_LOUNGE, Suggest((0, 1, LOUNGE))],
        [RollDice(), TO_LOUNGE, TakePassage(CONSERVATORY)],
    ],
)
def test_an_illegal_action_is_a_foul(actions):
    now = start(BOARD_GAME.board)
    for action in actions[:-1]:
        now = step(now, action, 8)
    with pytest.raises(Foul):
        step(now, actions[-1], 8)
