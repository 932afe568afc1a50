"""Fitting a choice among cards, and writing what was fitted into the one file of numbers."""

import json
import re
from pathlib import Path

import numpy as np

from cluedo_cli.rivals.parameters import PATH, parameters


def log_chances(features, weights):
    scores = features @ weights
    return scores - np.logaddexp.reduce(scores, axis=1, keepdims=True)


def derivatives(features, named, weights, counts=1):
    """Of the log-likelihood: its slope, and how it bends. Each choice counts so many times."""
    chances = np.exp(log_chances(features, weights.astype(np.float32)))
    centred, counts = features - (chances[:, None] @ features), np.reshape(counts, (-1, 1))
    scaled = (centred * np.sqrt(chances * counts, dtype=np.float32)[:, :, None]).reshape(
        -1, len(weights)
    )
    return (counts * centred[np.arange(len(named)), named]).sum(axis=0), scaled.T @ scaled


def newton_step(weights, slope, bend, ridge, usual=0):
    """`ridge` is the pull toward the `usual` weights."""
    step = np.linalg.solve(bend + ridge * np.eye(len(weights)), slope - ridge * (weights - usual))
    return weights + step / max(1, np.abs(step).max() / 2)


def fit_choices(features, named, weights, ridge, rounds):
    """The weights that make the cards named likeliest."""
    for _ in range(rounds):
        weights = newton_step(weights, *derivatives(features, named, weights), ridge)
    return weights


def save(section, script, **fitted):
    parameters.cache_clear()
    everything = parameters() | {
        section: {"fitted_by": f"benchmarks/{Path(script).name}", **fitted}
    }
    text = json.dumps(everything, indent=1)
    PATH.write_text(re.sub(r"\[[-\d\s.,]+\]", lambda row: "".join(row[0].split()), text) + "\n")
    parameters.cache_clear()
