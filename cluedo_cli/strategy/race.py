"""The race: my chance of winning if I play on, against my chance if I accuse now."""

from typing import NamedTuple

import numpy as np

from cluedo_cli.game.deck import Trio
from cluedo_cli.game.game import Game
from cluedo_cli.odds.arrays import Floats, entropy, totals
from cluedo_cli.odds.behaviour import Reading
from cluedo_cli.odds.chances import envelope_indices, trio_at

# Fitted on simulated games by `benchmarks/fit_race.py`.
PATIENCE = 1.0  # how steeply danger eats into the chance of winning later
BIT_COST = 0.2  # halvings of that chance for each bit still to learn
CEILING = 0.98
BOARD_PACE = 0.6  # on a board, a turn may bring no suggestion, or not the one wanted


class Race(NamedTuple):
    trio: Trio  # the likeliest envelope
    chance: float
    bits: float
    danger: float  # that a rival wins before my next turn
    by_waiting: float


def by_waiting(bits: Floats | float, danger: float) -> Floats:
    """My chance of winning if I end this turn with so many bits left to learn."""
    chance: Floats = CEILING * (1 - danger) ** PATIENCE * np.exp2(-BIT_COST * np.asarray(bits))
    return chance


def size_up_race(game: Game, reading: Reading) -> Race:
    chances = totals(envelope_indices(game.table, reading.deals), reading.weights)
    best, bits = int(chances.argmax()), float(entropy(chances))
    danger = min(max(reading.danger, 0.0), 1.0) * (BOARD_PACE if game.board else 1)
    # With no rival left there is no hurry at all.
    waiting = float(by_waiting(bits, danger)) if reading.dangers else 1.0
    return Race(trio_at(game.table, best), float(chances[best]), bits, danger, waiting)
