"""How likely a rival is to make the winning accusation, given what they know."""

from functools import cache

import numpy as np

from cluedo_cli.game.deck import Deck
from cluedo_cli.odds.arrays import Floats, Ints
from cluedo_cli.rivals.notepads import RivalNotes

_STAGES = 16  # half-bits left to learn
# At the start of the turn; or after a suggestion that was answered, that wasn't, or that was right.
START, ANSWERED, UNANSWERED, ALL_RIGHT = range(4)

WINNING = "winning"  # the habit that has these features
_KNOWLEDGE = ("solved by deduction", "solved by pencil", "left to deduce", "left to tick off")
FEATURES = (
    "at the start of the turn",
    "after a suggestion that was answered",
    "after one that wasn't",
    "after one that was right",
    *_KNOWLEDGE,
    *(f"{knowledge}, at the start of the turn" for knowledge in _KNOWLEDGE),
)


def situation(deck: Deck, notes: RivalNotes, moment: Ints | int) -> Ints:
    """Number a rival's situation in each deal, as an index into `situation_features`.

    A situation is the moment in the turn, and how far deduction and a pencil have each got.
    """
    left = np.array([notes.candidates, ~notes.ticked])
    envelopes = np.ones(left.shape, np.float32)
    for category in deck.category_masks:
        envelopes *= np.bitwise_count(left & category)
    half_bits = np.minimum(2 * np.log2(np.maximum(envelopes, 1)), _STAGES - 1)
    deduced, ticked = half_bits.astype(np.intp)
    number: Ints = (moment * _STAGES + deduced) * _STAGES + ticked
    return number


def moment_after(trio: Ints | int, answered: Ints | bool, envelope: Ints) -> Ints:
    """The moment after a suggestion in each deal: `ANSWERED`, `UNANSWERED` or `ALL_RIGHT`."""
    return np.where(answered, ANSWERED, np.where(envelope == trio, ALL_RIGHT, UNANSWERED))


@cache
def situation_features() -> Floats:
    """The `FEATURES` of every situation, shaped (situations, features)."""
    moment, deduced, ticked = np.indices((4, _STAGES, _STAGES)).reshape(3, -1)
    known = [deduced == 0, ticked == 0, np.sqrt(deduced), np.sqrt(ticked)]
    at_start = [feature * (moment == START) for feature in known]
    columns = [*(moment == m for m in range(4)), *known, *at_start]
    features: Floats = np.column_stack(columns).astype(np.float32)
    return features
