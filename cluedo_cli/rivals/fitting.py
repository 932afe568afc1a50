"""Fit a kind of player to observed choices: a multinomial logit, by Newton's method."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from cluedo_cli.odds.arrays import Floats, Ints, totals
from cluedo_cli.rivals.kinds import SPANS
from cluedo_cli.rivals.observations import Observation

_LONGEST_STEP = 2  # of any weight, since a full step may overshoot far from the optimum
_NEGLIGIBLE = 1e-3  # a situation that counts less is left out of the derivatives


class Gaussian(NamedTuple):
    """What a kind's weights are believed to be, before any choice is seen."""

    mean: Floats
    precision: Floats  # the inverse of the covariance


class _Stack(NamedTuple):
    """Observations of one habit that have as many options, as arrays."""

    habit: str
    features: Floats  # shaped (situations, options, features)
    taken: Ints  # by situation
    situation: Ints  # shaped (observations, deals)
    game: Ints  # by observation


class Observed:
    """The choices that are put down to one kind, in games that each have as many deals."""

    def __init__(self, games: Iterable[Iterable[Observation]]) -> None:
        groups = defaultdict(list)
        for game, observations in enumerate(games):
            for one in observations:
                groups[one.habit, one.choice.features.shape[1]].append((game, one))
        self._stacks = [_stacked(habit, group) for (habit, _), group in groups.items()]

    def log_likelihoods(self, weights: Floats, whim: float, shape: tuple[int, int]) -> Floats:
        """The log-likelihood of the choices under these weights, shaped (games, deals)."""
        logs = np.zeros(shape)
        for stack in self._stacks:
            chances = _chances(stack.features, weights[SPANS[stack.habit]])
            taken = chances[np.arange(len(chances)), stack.taken]
            np.add.at(logs, stack.game, np.log(taken + whim / chances.shape[1])[stack.situation])
        return logs

    def improved(self, weights: Floats, counts: Floats, belief: Gaussian) -> Floats:
        """Take one Newton step toward the likeliest weights (the maximum a posteriori).

        `counts` is shaped (games, deals), and says how much each deal of each game counts.
        """
        gradient, hessian = belief.precision @ (belief.mean - weights), belief.precision.copy()
        for stack in self._stacks:
            span = SPANS[stack.habit]
            by_situation = totals(
                stack.situation.ravel(), counts[stack.game].ravel(), len(stack.taken)
            )
            used = np.flatnonzero(by_situation > _NEGLIGIBLE)
            features, by_situation = stack.features[used], by_situation[used]
            chances = _chances(features, weights[span])
            centred = features - chances[:, None] @ features
            gradient[span] += by_situation @ centred[np.arange(len(used)), stack.taken[used]]
            centred *= np.sqrt(chances * by_situation[:, None], dtype=np.float32)[:, :, None]
            rows = centred.reshape(-1, centred.shape[2])
            hessian[span, span] += rows.T @ rows
        step = np.linalg.solve(hessian, gradient)
        improved: Floats = weights + step / max(1, np.abs(step).max() / _LONGEST_STEP)
        return improved


def _stacked(habit: str, group: Sequence[tuple[int, Observation]]) -> _Stack:
    choices = [one.choice for _, one in group]
    sizes = np.array([len(choice.features) for choice in choices])
    return _Stack(
        habit,
        np.concatenate([choice.features for choice in choices]),
        np.repeat([one.taken for _, one in group], sizes),
        np.array([choice.situation for choice in choices]) + (sizes.cumsum() - sizes)[:, None],
        np.array([game for game, _ in group]),
    )


def _chances(features: Floats, weights: Floats) -> Floats:
    """The chance of each option (softmax), shaped (situations, options)."""
    scores = features.reshape(-1, len(weights)) @ weights.astype(np.float32)
    odds = np.exp(scores).reshape(features.shape[:2])
    chances: Floats = odds / odds.sum(axis=1, keepdims=True)
    return chances
