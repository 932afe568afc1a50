"""Fit the constants of cluedo_cli/advice/race.py, which decide when to accuse.

A player that never gambles notes how things stood after each of its suggestions. Any rule for
accusing can then be tried on those games: it takes its first gamble, or else the real ending.
"""

import os

import numpy as np

from benchmarks.tables import head, row
from benchmarks.tournaments import RIVALS
from cluedo_cli.advice.race import TURNS_PER_MISS, by_waiting
from cluedo_cli.advice.tactics import Tactics
from cluedo_cli.arena.advised import Cluedo
from cluedo_cli.arena.roster import BOTS
from cluedo_cli.arena.tournament import in_parallel, play_match
from cluedo_cli.game.actions import Wait
from cluedo_cli.game.events import Suggestion

SEEDS = range(100_000, 101_600)


def record(number):
    races = []

    class Patient(Cluedo):
        tactics = Tactics(accuse_early=False)

        def act(self, view):
            action = super().act(view)
            if action == Wait() and isinstance(view.events[-1], Suggestion):
                races.append(self.adviser.race)
            return action

    rival = RIVALS[number // 4 % 4]
    match = play_match([Patient] + [BOTS[rival]] * 3, None, number)
    deal, envelope = match.result.end.deal, match.result.end.game.table.envelope
    states = [(race, all(deal[card] == envelope for card in race.trio)) for race in races]
    return rival, states, match.winner == 0


def wins(states, won, patience):
    gambles = (ok for r, ok in states if r.chance >= by_waiting(r.turns, r.danger, patience))
    return next(gambles, won)


def turns_per_miss(games):
    """From games against `pencil`, since they are seldom cut short."""
    misses, turns = [], []
    for rival, states, won in games:
        if rival == "pencil" and won:
            for at, (race, _) in enumerate(states):
                if race.chance < 0.95:
                    misses.append((race.turns - 1) / TURNS_PER_MISS)
                    turns.append(sum(later.chance < 0.95 for later, _ in states[at:]))
    return np.polyfit(misses, turns, 1)[0]


if __name__ == "__main__":
    games = list(in_parallel(record, SEEDS, os.cpu_count()))
    print(f"TURNS_PER_MISS = {turns_per_miss(games):.2f}")
    head("PATIENCE", *RIVALS, "mean")
    for patience in (0, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1):
        shares = [np.mean([wins(s, w, patience) for r, s, w in games if r == x]) for x in RIVALS]
        row(patience, *(f"{share:.1%}" for share in [*shares, np.mean(shares)]))
