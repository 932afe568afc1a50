"""Fit the chance to win by waiting, which `benchmarks.fit` saves.

A player that never gambles notes how things stand as each of its turns ends. Waiting there was
worth what came next: a loss, a win, or a position in which it would gamble or wait again.
"""

import random
from functools import partial

import numpy as np

from benchmarks.matches import JOBS, Setting, play
from benchmarks.tables import head, row
from cluedo_cli.advice.adviser import Tactics
from cluedo_cli.advice.win_chance import FEATURES, value
from cluedo_cli.arena.bots import Cluedo
from cluedo_cli.arena.person_bot import PEOPLE
from cluedo_cli.arena.roster import BOTS
from cluedo_cli.arena.tournament import in_parallel
from cluedo_cli.board.whereabouts import whereabouts_in
from cluedo_cli.game.actions import Wait

SEEDS = {"cards": range(100_000, 101_600), "board": range(200_000, 201_000)}
RIVALS = [*PEOPLE.values(), *[PEOPLE["anyone"]] * 4, Cluedo, BOTS["pencil"]]
RIVALS += [BOTS[name] for name in ("logic", "greedy", "mixed")] * 3
HINDSIGHT = 0.5  # how much a position's worth rests on how the game went, and not on the curve


def record(on_board, number):
    """The features, the danger and my best guess's chance at each turn's end, and if I won."""
    ends, rng = [], random.Random(number)

    class Patient(Cluedo):
        tactics = Tactics(accuse_early=False, slips=0, deals=1_500)

        def act(self, game):
            action, adviser = super().act(game), self.adviser
            if action == Wait() and self.advice and not adviser.known.solved:
                places = [whereabouts_in(game, game.board).place(self.seat)] if on_board else []
                (features,) = adviser.race.features([odds[None] for odds in adviser.odds], places)
                guess = adviser.envelope_chances().max()
                ends.append([*features, adviser.race.threat.this_round, guess])
            return action

    count = rng.choice((1, 2, 2, 3, 3, 3, 3, 3, 4, 5))
    rivals = rng.choices(RIVALS, k=count) if rng.random() < 0.3 else [rng.choice(RIVALS)] * count
    mine, played = play(Patient, Setting(tuple(rivals), on_board), number)
    return ends, played.end.winner == mine


def worths(games, by_waiting):
    found, at = np.zeros(len(by_waiting)), 0
    for ends, won in games:
        worth = float(won)
        for index in reversed(range(at, at + len(ends))):
            found[index], guess = worth, ends[index - at][-1]
            waiting = HINDSIGHT * worth + (1 - HINDSIGHT) * by_waiting[index]
            worth = guess if guess >= by_waiting[index] else waiting
        at += len(ends)
    return found


def fit(games):
    """Gauss-Newton on the log-loss, with no weight but the first below zero."""
    rows = np.array([end for ends, _ in games for end in ends])
    parameters = np.array([1, 1, *[0.1] * (len(FEATURES) - 1)])

    def curve(parameters):
        chances = value(rows[:, :-2], np.minimum(rows[:, -2], 0.995), parameters[0], parameters[1:])
        return np.clip(chances, 1e-4, 1)

    for _ in range(60):
        now = curve(parameters)
        target, weight = worths(games, now), 1 / (now * (1 - now) + 0.01)
        slopes = (
            np.array([curve(parameters + 1e-5 * way) - now for way in np.eye(len(parameters))])
            / 1e-5
        )
        pull = slopes @ (weight * (target - now)) - parameters
        free = (parameters > 0) | (pull > 0) | (np.arange(len(parameters)) == 1)
        bend = (slopes * weight) @ slopes.T + np.eye(len(parameters))
        parameters[free] += 0.5 * np.linalg.solve(bend[free][:, free], pull[free])
        parameters[2:] = np.maximum(parameters[2:], 0)
    head("Stated", "Positions", "Mean stated", "Mean worth")
    for low in (0, 0.2, 0.4, 0.6, 0.8):
        if (band := (low <= now) & (now < low + 0.2)).any():
            row(low, band.sum(), f"{now[band].mean():.2f}", f"{target[band].mean():.2f}")
    power, *weights = parameters.round(2).tolist()
    return {"danger_power": power, "weights": dict(zip(FEATURES, weights, strict=True))}


def fit_curves():
    return {
        name: fit(list(in_parallel(partial(record, name == "board"), seeds, JOBS)))
        for name, seeds in SEEDS.items()
    }
