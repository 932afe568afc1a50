"""Each rule is written once. Where it has a twin, for speed or for proofs, the two agree."""

import random
from itertools import product

import numpy as np
import pytest

from cluedo_cli.advice.outcomes import reply_batches
from cluedo_cli.arena.referee import deal_game
from cluedo_cli.game.actions import Accuse, RollDice, Show, Suggest, TakePassage, Wait, Walk
from cluedo_cli.game.deck import mask_of
from cluedo_cli.game.events import Showed, Suggestion
from cluedo_cli.game.facts import puzzle_of
from cluedo_cli.game.replies import finished
from cluedo_cli.game.step import Foul, step
from cluedo_cli.logic.notepad import fill_notepad
from cluedo_cli.odds.pool import pool_deals
from cluedo_cli.proof.inferences import workings_of
from cluedo_cli.proof.search import work_out
from cluedo_cli.rivals.notepads import RivalNotepads, follow_game, hands_in
from cluedo_cli.rivals.rollouts import Batch
from tests import brute
from tests.helpers import TABLE, game_of

ON_BOARD = game_of(TABLE + "board: classic")
DECK = ON_BOARD.table.deck
LOUNGE, CONSERVATORY = map(DECK.names.index, ("Lounge", "Conservatory"))
TO_LOUNGE = Walk(("H24", "H23", "H22", "H21", "H20", "H19", "G19", LOUNGE))


@pytest.mark.parametrize(("players", "everyone"), list(product((3, 5), (False, True))))
def test_the_vectorised_replies_follow_the_reply_rule(players, everyone):
    game = game_of(brute.random_game(1, players, 0, everyone=everyone).text)
    deals = pool_deals([puzzle_of(game)]).draw(300, np.random.default_rng(0))
    order, unseen = game.table.after(game.me), lambda kind: min(set(kind) - set(game.hand))
    trio = tuple(map(unseen, DECK.categories))
    ((numbers,),) = reply_batches(game, game.me, deals, np.zeros(300, int), [trio])
    pairs = set()
    for deal, number in zip(deals.T.tolist(), numbers, strict=True):
        shows = [Showed(deal[card], card) for card in reversed(trio) if deal[card] in order]
        replies = finished(game.table, Suggestion(0, game.me, trio), shows).replies
        pairs.add((number, replies))
    assert len(pairs) == len(dict(pairs)) == len({replies for _, replies in pairs}) > 3


@pytest.mark.parametrize("seed", range(20))
def test_the_rivals_notepads_and_the_proofs_agree_with_the_plain_notepad(seed):
    story = brute.random_game(seed, 3 + seed % 3, 14, (3, 4, 4), odd=True)
    game = game_of("\n".join(n for n in story.lines if " has " not in n and " lacks " not in n))
    table, plain = game.table, fill_notepad(puzzle_of(game))
    holder_of = {card: holder for holder, hand in story.truth.items() for card in hand}
    deal = [table.holder_names.index(holder_of[name]) for name in table.deck.names]
    hands = hands_in(table, np.array(deal, np.int8)[:, None])
    twin = RivalNotepads(table, game.me, hands)
    list(follow_game(game, {game.me: twin}, hands, np.random.default_rng(0)))
    twin.think(rounds=12)
    assert twin.held[:, 0].tolist() == plain.held
    assert (twin.may & ~twin.held)[:, 0].tolist() == plain.maybe

    workings = workings_of(puzzle_of(game))
    work_out(workings, None)
    for holder in table.holders:  # proofs also count replies, so they may know more
        assert not plain.held[holder] & ~mask_of(workings.has[holder])
        out = mask_of(table.deck.cards) & ~plain.held[holder] & ~plain.maybe[holder]
        assert not out & ~mask_of(workings.lacks[holder])


@pytest.mark.parametrize("everyone", [False, True])
def test_a_batch_leaves_the_notepads_as_the_referee_would(everyone):
    rng, dice = random.Random(0), np.random.default_rng(0)
    games = [deal_game(DECK, 4, None, rng, everyone) for _ in range(12)]
    table = games[0].game.table
    hands = hands_in(table, np.array([now.deal for now in games], np.int8).T)
    notepads = {seat: RivalNotepads(table, seat, hands) for seat in table.seats}
    batch = Batch(table, hands, notepads, {}, np.zeros(len(games), bool), dice)
    for seat in [*table.seats] * 3:
        # With no two cards in one hand, nobody has a choice of which to show.
        trios = [
            rng.choice([t for t in DECK.trios() if len({now.deal[card] for card in t}) == 3])
            for now in games
        ]
        answered = batch.suggest(seat, np.array([mask_of(trio) for trio in trios], hands.dtype))
        games = [step(step(now, Suggest(t)), Wait()) for now, t in zip(games, trios, strict=True)]
        assert answered.tolist() == [bool(now.game.events[-1].shows) for now in games]
    for seat, notepad in notepads.items():
        notepad.think(rounds=12)
        plain = [fill_notepad(puzzle_of(now.seen_by(seat))) for now in games]
        assert notepad.held.T.tolist() == [one.held for one in plain]
        assert (notepad.may & ~notepad.held).T.tolist() == [one.maybe for one in plain]


def test_a_rival_learns_from_a_wrong_accusation():
    log = TABLE + "Ann reveals Mustard\nDee accuses Plum, Rope, Lounge; wrong"
    game = game_of(log)
    deals = pool_deals([puzzle_of(game)]).draw(1, np.random.default_rng(0))
    twin = RivalNotepads(game.table, 0, hands := hands_in(game.table, deals))
    twin.see(game.table.envelope, mask_of(map(DECK.names.index, ("Plum", "Rope"))))
    list(follow_game(game, {0: twin}, hands, np.random.default_rng(0)))
    twin.think()
    assert not twin.candidates[0] >> LOUNGE & 1


def start(board=None):
    return deal_game(DECK, 4, board, random.Random(0))


def test_a_step_leaves_the_position_before_it_alone():
    before = start(ON_BOARD.board)
    after = step(step(step(before, RollDice(), 8), TO_LOUNGE), Suggest((1, 6, LOUNGE)))
    assert before == start(ON_BOARD.board)
    assert (after.places[0], after.places[1], after.dragged) == (LOUNGE, LOUNGE, {1})


def test_being_dragged_lets_one_suggest_on_the_spot_in_the_next_turn_only():
    now = start(ON_BOARD.board)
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
    now = start(ON_BOARD.board)
    for action in actions[:-1]:
        now = step(now, action, 8)
    with pytest.raises(Foul):
        step(now, actions[-1], 8)
