"""How many kinds of stranger are worth keeping. It tunes the model, so it meets no strangers."""

from dataclasses import replace
from functools import partial

import numpy as np

from benchmarks.fit_rivals import fit_simulated
from benchmarks.matches import kept, three
from benchmarks.positions import bits_by_game, bold_text, mean_text, scores
from benchmarks.tables import head, row
from cluedo_cli.arena.person_bot import PEOPLE
from cluedo_cli.rivals.model import load_model

COUNTS = (3, 8, 16)
SEEDS = range(500_000, 501_200, 5)


def with_kinds(model, count):
    ((kinds, shares),) = kept("kinds", partial(fit_simulated, model), [count])
    usual = model.quick.start
    return replace(
        model,
        strangers=(*map(tuple, kinds), *model.strangers[usual:]),
        shares=(*shares * sum(model.shares[:usual]), *model.shares[usual:]),
        quick=range(count, count + len(model.quick)),
    )


def setting_of(number):
    """Three of one family, or as often three people of none."""
    families = list(PEOPLE)
    return three(families[number // 10 % len(families)] if number % 2 else "anyone")


def readings(model, number):
    return scores([model], setting_of(number), number)[0]


def report(title, model):
    games = kept(f"read-{title}-kinds", partial(readings, model), SEEDS)
    bits = bits_by_game(games)
    row(
        title,
        len(bits),
        mean_text(bits),
        f"{np.quantile(bits, 0.02):+.1f}",
        f"{bits.min():+.1f}",
        bold_text(games),
    )


if __name__ == "__main__":
    head(
        "Kinds",
        "Games",
        "Bits gained",
        "Worst in 50",
        "Worst",
        "Likeliest envelopes at 50% or more",
    )
    for count in COUNTS:
        report(count, with_kinds(load_model(), count))
