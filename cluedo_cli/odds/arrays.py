"""Names for the arrays that this folder passes round."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[Any]
Deals = NDArray[np.int8]  # deals[card, i] is the card's holder in deal i


def totals(labels: Ints, weights: Floats | None, size: int = 0) -> Floats:
    """The sum of the weights of each label, or its count if there are no weights."""
    return np.bincount(labels, weights, size).astype(float, copy=False)


def how_many(flags: Ints) -> int:
    return int(np.count_nonzero(flags))


def resample(weights: Floats, count: int, rng: "np.random.Generator") -> Ints:
    """Draw `count` indices in proportion to their weights (systematic resampling).

    The draws are evenly spaced, so that few are repeated.
    """
    running = np.cumsum(weights)
    marks: Floats = (np.arange(count) + rng.random()) * running[-1] / count
    return np.searchsorted(running, marks)


def entropy(chances: Floats, axis: int | tuple[int, ...] | None = None) -> Floats:
    """Shannon entropy in bits."""
    bits: Floats = -(chances * np.log2(np.maximum(chances, 1e-300))).sum(axis)
    return bits + 0.0  # never minus zero
