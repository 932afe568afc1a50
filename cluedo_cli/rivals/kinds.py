"""A kind of player is one weight for each feature of each habit."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise

import numpy as np

from cluedo_cli.odds.arrays import Floats
from cluedo_cli.rivals import card_choice, guessing_right

# A kind's weights lie end to end, in this order.
FEATURES_BY_HABIT = {
    card_choice.CARDS: card_choice.FEATURES,
    card_choice.FREE_ROOM: card_choice.FEATURES,
    card_choice.WALKED_ROOM: card_choice.FEATURES,
    guessing_right.WINNING: guessing_right.FEATURES,
}
_BOUNDS = list(accumulate(map(len, FEATURES_BY_HABIT.values()), initial=0))
SPANS = {habit: slice(*at) for habit, at in zip(FEATURES_BY_HABIT, pairwise(_BOUNDS), strict=True)}
WEIGHT_COUNT = _BOUNDS[-1]

_PRECISION = "float32"  # as the features have

Kind = tuple[float, ...]


@dataclass(frozen=True)
class Kinds:
    """The kinds that one rival may be, with their weights as arrays."""

    each: tuple[Kind, ...]

    @cached_property
    def _weights(self) -> Floats:
        weights: Floats = np.array(self.each, _PRECISION).T
        return weights

    def weights(self, habit: str) -> Floats:
        """The weights of one habit, shaped (features, kinds)."""
        return self._weights[SPANS[habit]]

    @cached_property
    def win_chances(self) -> Floats:
        """The chance of a winning accusation (a logistic curve), shaped (situations, kinds)."""
        scores = guessing_right.situation_features() @ self.weights(guessing_right.WINNING)
        chances: Floats = 1 / (1 + np.exp(-scores))
        return chances
