import numpy as np
import pytest

from cluedo_cli import Assistant
from cluedo_cli.game.deck import mask_of
from cluedo_cli.game.evidence import fact_set_of
from cluedo_cli.logic.notepad import fill_notepad
from cluedo_cli.odds.pool import pool_deals
from cluedo_cli.proof.inferences import workings_of
from cluedo_cli.proof.search import work_out
from cluedo_cli.rivals.notepads import RivalNotepads, follow_game, hands_in
from tests import brute
from tests.helpers import TABLE, game_of
from tests.logs import DECK


def test_a_peek_tells_the_advice_what_a_rival_has_seen():
    log = TABLE + "Dee peeks at Ann and sees Mustard\nDee suggests Mustard, Rope, Hall"
    assert Assistant(log).advise().action.card == "Mustard"


LOUNGE, CONSERVATORY = map(DECK.names.index, ("Lounge", "Conservatory"))


@pytest.mark.parametrize("seed", range(20))
def test_the_rivals_notepads_and_the_proofs_agree_with_the_plain_notepad(seed):
    story = brute.random_game(seed, 3 + seed % 3, 14, (3, 4, 4), odd=True)
    game = game_of("\n".join(n for n in story.lines if " has " not in n and " lacks " not in n))
    table, plain = game.table, fill_notepad(fact_set_of(game))
    holder_of = {card: holder for holder, hand in story.truth.items() for card in hand}
    deal = [table.holder_names.index(holder_of[name]) for name in table.deck.names]
    hands = hands_in(table, np.array(deal, np.int8)[:, None])
    twin = RivalNotepads(table, game.me, hands)
    list(follow_game(game, {game.me: twin}, hands, np.random.default_rng(0)))
    twin.think(rounds=12)
    assert twin.held[:, 0].tolist() == plain.held
    assert (twin.may & ~twin.held)[:, 0].tolist() == plain.maybe

    workings = workings_of(fact_set_of(game))
    work_out(workings, None)
    for holder in table.holders:  # proofs also count replies, so they may know more
        assert not plain.held[holder] & ~mask_of(workings.has[holder])
        out = mask_of(table.deck.cards) & ~plain.held[holder] & ~plain.maybe[holder]
        assert not out & ~mask_of(workings.lacks[holder])


def test_a_rival_learns_from_a_wrong_accusation():
    log = TABLE + "Ann reveals Mustard\nDee accuses Plum, Rope, Lounge; wrong"
    game = game_of(log)
    deals = pool_deals([fact_set_of(game)]).draw(1, np.random.default_rng(0))
    twin = RivalNotepads(game.table, 0, hands := hands_in(game.table, deals))
    twin.see(game.table.envelope, mask_of(map(DECK.names.index, ("Plum", "Rope"))))
    list(follow_game(game, {0: twin}, hands, np.random.default_rng(0)))
    twin.think()
    assert not twin.candidates[0] >> LOUNGE & 1
