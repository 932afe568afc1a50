"""The race: my chance of winning if I play on, against my chance if I accuse now."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from cluedo_cli.game.deck import Trio
from cluedo_cli.game.game import Game
from cluedo_cli.odds.arrays import Floats, totals
from cluedo_cli.odds.chances import envelope_indices, trio_at
from cluedo_cli.rivals.reading import WeighedDeals

# `benchmarks/fit_race.py` fits these two on simulated games.
TURNS_PER_MISS = 0.4
PATIENCE = 0.6  # a rival's threat costs less than its face value, since I can gamble later too

_CEILING = 0.99
_BOARD_PACE = 0.6  # on a board, a turn may bring no suggestion, or not the one wanted


class Race(NamedTuple):
    trio: Trio  # the likeliest envelope
    chance: float
    turns: float  # that I expect to need if I don't accuse now
    danger: float  # that a rival wins before my next turn
    by_waiting: float


def misses(categories: Iterable[Floats]) -> Floats:
    """How many wrong cards I expect to try, going through each category likeliest first.

    A suggestion tests only one card of each, so this foretells the turns left better than bits do.
    The last axis of each array has the chances of a category's cards.
    """
    each = [np.sort(p) @ np.arange(p.shape[-1])[::-1] for p in categories]
    total: Floats = np.sum(each, axis=0)
    return total


def turns_needed(categories: Iterable[Floats]) -> Floats:
    return 1 + TURNS_PER_MISS * misses(categories)


def by_waiting(turns: Floats | float, danger: float, patience: float = PATIENCE) -> Floats:
    """My chance of winning if I end this turn needing so many more."""
    chance: Floats = _CEILING * (1 - danger) ** (patience * np.asarray(turns))
    return chance


def size_up_race(game: Game, reading: WeighedDeals) -> Race:
    table = game.table
    chances = totals(envelope_indices(table, reading.deals), reading.weights)
    best, inside = int(chances.argmax()), reading.inside
    turns = float(turns_needed(inside[kind] for kind in table.deck.categories))
    danger = min(max(reading.danger, 0.0), 1.0) * (_BOARD_PACE if game.board else 1)
    # With no rival left there is no hurry at all.
    waiting = float(by_waiting(turns, danger)) if reading.dangers else 1.0
    return Race(trio_at(table, best), float(chances[best]), turns, danger, waiting)


def by_testing(game: Game, reading: WeighedDeals, safety: float) -> float:
    """My chance of winning if I wait a round to test the solution."""
    danger = min(max(reading.danger, 0.0), 1.0) * (_BOARD_PACE if game.board else 1)
    return min(1 - danger, 0.998) * (safety + (1 - safety) / 2)
