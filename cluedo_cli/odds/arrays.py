"""Names for the arrays that this folder passes round."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[Any]
Deals = NDArray[np.int8]  # deals[card, i] is the card's holder in deal i


def resample(weights: Floats, count: int, rng: "np.random.Generator") -> Ints:
    """Indices in proportion to their weights, evenly spaced so that few are repeated."""
    running = np.cumsum(weights)
    return np.searchsorted(running, (np.arange(count) + rng.random()) * running[-1] / count)


def entropy(chances: Floats, axis: int | tuple[int, ...] | None = None) -> Floats:
    """Shannon entropy in bits."""
    bits: Floats = -(chances * np.log2(np.maximum(chances, 1e-300))).sum(axis)
    return bits + 0.0  # never minus zero
