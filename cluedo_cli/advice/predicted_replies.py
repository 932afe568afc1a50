"""The reply that each of my suggestions would get in each of many deals."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import permutations

import numpy as np

from cluedo_cli.game.deck import Trio
from cluedo_cli.game.game import Game, cards_shown, responders
from cluedo_cli.game.table import Seat
from cluedo_cli.odds.arrays import Deals, Ints

TIE_BREAKS = 6  # the orders in which a responder may prefer three cards
_BATCH_SIZE = 60_000  # array elements that still fit the processor's cache


@cache
def reply_table(players: int, all_answer: bool) -> Ints:
    """A lookup table of reply numbers, flattened from the shape (tie-breaks, codes, codes, codes).

    This is the vectorised twin of `game.replies`, with a code for each of the three cards. A card's
    code is its holder's place in the order of replies, or `players - 1` if no responder has it,
    plus `players` if I have been shown it before.
    """
    codes = np.indices((2 * players,) * 3).reshape(3, 1, -1)
    place, seen = codes % players, codes // players
    rank = np.array(list(permutations(range(3)))).T[:, :, None] - 3 * seen
    nobody = players - 1
    reply = np.zeros(rank.shape[1:], np.intp)
    for card in range(3):
        shown = ~((place == place[card]) & (rank < rank[card])).any(axis=0)
        if not all_answer:
            shown &= place[card] == place.min(axis=0)
        reply = reply * players + np.where(shown, place[card], nobody)
    return np.unique(reply.ravel(), return_inverse=True)[1]


def reply_count(game: Game) -> int:
    """How many different replies a suggestion can get in this game."""
    return int(reply_table(len(game.table.seats), game.table.all_answer).max()) + 1


def places_in_line(game: Game, me: Seat, deals: Deals) -> Ints:
    """How many players reply to me before each card's holder does, shaped (cards, deals)."""
    players = len(game.table.seats)
    place = np.full(len(game.table.holders), players - 1, np.int32)
    asked = responders(game, me)
    place[asked] = range(len(asked))
    return place[deals]


def reply_batches(
    game: Game,
    me: Seat,
    deals: Deals,
    tie_breaks: Ints,
    trios: Sequence[Trio],
    remembers: Ints | bool = True,
) -> Iterator[Ints]:
    """Yield the number of the reply to each trio in each deal, in batches shaped (trios, deals).

    In the deals that `remembers` marks, rivals show me a card that I have seen if they can.
    """
    table, players = game.table, len(game.table.seats)
    replies = reply_table(players, table.all_answer)
    codes = places_in_line(game, me, deals)
    codes[list(cards_shown(game, me))] += players * remembers
    for category, cards in enumerate(table.deck.categories):
        codes[cards.start : cards.stop] *= (2 * players) ** (2 - category)
    codes[table.deck.categories[0]] += (tie_breaks * (2 * players) ** 3).astype(np.int32)
    step = max(1, _BATCH_SIZE // deals.shape[1])
    for start in range(0, len(trios), step):
        suspects, weapons, rooms = np.array(trios[start : start + step]).T
        index = codes[suspects]
        index += codes[weapons]
        index += codes[rooms]
        yield replies.take(index)


def cross_tally(
    rows: Ints, columns: Ints, shape: tuple[int, int], weights: Ints | None = None
) -> Ints:
    """Count the deals into a contingency table for each trio, shaped (trios, rows, columns).

    `rows` is shaped (trios, deals), and is overwritten. `columns` and `weights` are shaped
    (deals,).
    """
    rows += np.arange(len(rows))[:, None] * shape[0]
    rows *= shape[1]
    rows += columns
    tiled = None if weights is None else np.tile(weights, len(rows))
    return np.bincount(rows.ravel(), tiled, len(rows) * shape[0] * shape[1]).reshape(-1, *shape)
