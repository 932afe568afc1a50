"""Hold the fallback sampler's stated error against exact odds, on tables that allow both."""

import os

import numpy as np

from benchmarks.tables import head, row
from cluedo_cli.arena.tournament import in_parallel
from cluedo_cli.game.evidence import fact_set_of
from cluedo_cli.log.lines import Source, numbered
from cluedo_cli.log.reader import read_log
from cluedo_cli.odds.chances import exact_odds, sampled_odds
from cluedo_cli.odds.pool import pool_deals
from tests.brute import random_game

TABLES = {
    "21 cards, 6 players": (6, (6, 6, 9)),
    "30 cards, 10 players": (10, (10, 8, 12)),
    "64 cards, 6 players": (6, (20, 20, 24)),
    "64 cards, 12 players": (12, (20, 20, 24)),
}
GAMES = 16


def errors(number):
    """The stated error, and each open chance's real one in units of it."""
    players, shape = list(TABLES.values())[number // GAMES]
    turns = (5 + 2 * (number % GAMES)) + 60 * (players == 12)
    story = random_game(number, players, turns, shape, spectator=number % 2, odd=number % 3 == 0)
    stories = [fact_set_of(read_log(Source(numbered(story.text))).game)]
    if not (pool := pool_deals(stories)).graphs:
        return None
    exact, estimate = exact_odds(pool), sampled_odds(pool_deals(stories, max_edges=0), number)
    is_open = (exact.cards > 0) & (exact.cards < 1)
    stated = estimate.standard_error
    return stated, np.abs(estimate.cards - exact.cards)[is_open] / stated


if __name__ == "__main__":
    results = list(in_parallel(errors, range(len(TABLES) * GAMES), os.cpu_count()))
    head("Table", "Games", "Largest stated error", "Chances within 2 of it", "Worst, in errors")
    for at, title in enumerate(TABLES):
        stated, real = zip(*filter(None, results[at * GAMES : (at + 1) * GAMES]), strict=True)
        real = np.concatenate(real)
        row(
            title,
            len(stated),
            f"{max(stated):.4f}",
            f"{(real < 2).mean():.1%}",
            f"{real.max():.1f}",
        )
