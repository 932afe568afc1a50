"""Results as Markdown, ready for docs/figures.md."""

import numpy as np

from cluedo_cli.arena.tournament import wilson_interval


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def head(*titles):
    print()
    row(*titles)
    row(*["---"] * len(titles))


def share(hits):
    """The share of true values, with its 95% interval."""
    low, high = wilson_interval(sum(hits), len(hits))
    return f"{sum(hits) / len(hits):.1%} ({100 * low:.1f}-{100 * high:.1f})"


def gambles_text(endings):
    """How many gambles were made, their mean stated chance, and how many were right."""
    if not (made := [(p, won) for won, p in endings if p and p < 1]):
        return "none"
    stated, right = zip(*made, strict=True)
    return f"{len(made)} at {np.mean(stated):.0%}, right {share(right)}"


def difference(gains):
    """In points, by table and game. Tables share their deals, so each game is averaged first."""
    gain = 100 * np.mean(gains, axis=0)
    return f"{gain.mean():+.1f} ± {1.96 * gain.std(ddof=1) / np.sqrt(len(gain)):.1f}"
