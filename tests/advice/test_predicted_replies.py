from itertools import product

import numpy as np
import pytest

from cluedo_cli.advice.predicted_replies import reply_batches
from cluedo_cli.game.events import Showed, Suggestion
from cluedo_cli.game.evidence import fact_set_of
from cluedo_cli.game.replies import finished
from cluedo_cli.odds.pool import pool_deals
from tests import brute
from tests.helpers import game_of
from tests.logs import DECK


@pytest.mark.parametrize(("players", "everyone"), list(product((3, 5), (False, True))))
def test_the_vectorised_replies_follow_the_reply_rule(players, everyone):
    game = game_of(brute.random_game(1, players, 0, everyone=everyone).text)
    deals = pool_deals([fact_set_of(game)]).draw(300, np.random.default_rng(0))
    order, unseen = game.table.after(game.me), lambda kind: min(set(kind) - set(game.hand))
    trio = tuple(map(unseen, DECK.categories))
    ((numbers,),) = reply_batches(game, game.me, deals, np.zeros(300, int), [trio])
    pairs = set()
    for deal, number in zip(deals.T.tolist(), numbers, strict=True):
        shows = [Showed(deal[card], card) for card in reversed(trio) if deal[card] in order]
        replies = finished(game.table, Suggestion(0, game.me, trio), shows).replies
        pairs.add((number, replies))
    assert len(pairs) == len(dict(pairs)) == len({replies for _, replies in pairs}) > 3
