import random

import numpy as np
import pytest

from cluedo_cli.arena.referee import deal_game
from cluedo_cli.game.actions import Suggest, Wait
from cluedo_cli.game.deck import mask_of
from cluedo_cli.game.evidence import fact_set_of
from cluedo_cli.game.step import step
from cluedo_cli.logic.notepad import fill_notepad
from cluedo_cli.rivals.model import load_model
from cluedo_cli.rivals.notepads import RivalNotepads, hands_in
from cluedo_cli.rivals.rollouts import Batch
from tests.logs import DECK


@pytest.mark.parametrize("everyone", [False, True])
def test_a_batch_leaves_the_notepads_as_the_referee_would(everyone):
    rng, dice = random.Random(0), np.random.default_rng(0)
    games = [deal_game(DECK, 4, None, rng, everyone) for _ in range(12)]
    table = games[0].game.table
    hands = hands_in(table, np.array([now.deal for now in games], np.int8).T)
    notepads = {seat: RivalNotepads(table, seat, hands) for seat in table.seats}
    batch = Batch(load_model(), table, hands, notepads, {}, np.zeros(len(games), bool), dice)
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
        plain = [fill_notepad(fact_set_of(now.seen_by(seat))) for now in games]
        assert notepad.held.T.tolist() == [one.held for one in plain]
        assert (notepad.may & ~notepad.held).T.tolist() == [one.maybe for one in plain]
