"""The one judge of a position: my chance to win if my turn ends there.

I win by waiting if no rival wins first, and then either my best guess is right or I put it right in
time. The chance of that last is a logistic curve over the `FEATURES`, fitted to simulated games.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from cluedo_cli.advice.threat import Threat
from cluedo_cli.game.board import Board, Place
from cluedo_cli.game.deck import ROOM
from cluedo_cli.game.game import Game
from cluedo_cli.game.movement import shortcuts
from cluedo_cli.odds.arrays import Floats
from cluedo_cli.rivals.model import Curve, Model

# Each counts for me, so that no weight but the first may be below zero.
FEATURES = (
    "always",
    "my best guess is likely",
    "few misses among the suspects and weapons",
    "few misses among the rooms",
    "little threat in the next round",
    "few misses, where that threat is high",
    "few rivals",
    "a room is in reach",
    "the room that is most worth testing is in reach",
    "the room is nearly settled, which matters where rooms are hard to test",
)


@dataclass(frozen=True)
class Race:
    model: Model
    game: Game
    threat: Threat

    @property
    def _curve(self) -> Curve:
        return self.model.curves["board" if self.game.board else "cards"]

    def by_waiting(self, odds: Sequence[Floats], places: Sequence[Place] = ()) -> Floats:
        """My chance to win from each position. `odds` is (positions, cards) by category."""
        weights = np.array([self._curve.weights[feature] for feature in FEATURES])
        features = self.features(odds, places)
        wins = value(features, self.threat.this_round, self._curve.danger_power, weights)
        # With no rival left there is no hurry, but learning must still beat standing still.
        return wins if self.threat.by_rival else 1 - (1 - wins) / 1000

    def by_testing(self, safety: float) -> float:
        """My chance to win by waiting a round to test the solution, with even odds if it fails."""
        power = self._curve.danger_power
        return min(float((1 - self.threat.this_round) ** power), 0.998) * (1 + safety) / 2

    def features(self, odds: Sequence[Floats], places: Sequence[Place]) -> Floats:
        """The `FEATURES` of each position, shaped (positions, features)."""
        each, later = [misses(chances) for chances in odds], self.threat.next_round
        features = [
            np.ones(1),
            best_guess(odds),
            -(each[0] + each[1]),
            -each[ROOM],
            np.array(-later),
            -later * np.sum(each, axis=0),
            -np.log(max(len(self.threat.by_rival), 1) / 3),
            *self._of_places(odds[ROOM], places),
        ]
        return np.stack(np.broadcast_arrays(*features), axis=-1)

    def _of_places(self, rooms: Floats, places: Sequence[Place]) -> list[Floats]:
        """The last three features, which are zero without a board."""
        if not (self.game.board and places):
            return [np.zeros(1)] * 3
        reaches = [_reach(self.game.board, self.game.dice, place) for place in places]
        reach, worth = np.array(reaches), 4 * rooms * (1 - rooms)
        # Nearer rooms are in reach whenever farther ones are, which gives the mean of the best.
        order = np.argsort(-reach, axis=-1)
        sure = np.take_along_axis(reach, order, axis=-1)
        best = np.maximum.accumulate(np.take_along_axis(worth, order, axis=-1), axis=-1)
        # What is out of reach counts against me, so that settling the room never looks a loss.
        in_reach = (best * -np.diff(sure, append=0)).sum(axis=-1) - worth.max(axis=-1)
        return [reach.max(axis=-1), in_reach, (rooms**2).sum(axis=-1)]


def value(features: Floats, danger: Floats | float, power: float, weights: Floats) -> Floats:
    """The chance to win: no rival wins first, and my guess is right or is mended in time."""
    in_time, guess = 1 / (1 + np.exp(-features @ weights)), features[..., 1]
    chance: Floats = 0.998 * (1 - danger) ** power * (guess + (1 - guess) * in_time)
    return chance


def best_guess(odds: Sequence[Floats]) -> Floats:
    chance: Floats = np.prod([chances.max(axis=-1) for chances in odds], axis=0)
    return chance


def misses(chances: Floats) -> Floats:
    """How many wrong cards I expect to try, going through a category likeliest first.

    A suggestion tests only one card of each, so this foretells the turns left better than bits do.
    """
    expected: Floats = np.sort(chances) @ np.arange(chances.shape[-1])[::-1]
    return expected


@cache
def _reach(board: Board, dice: int, place: Place) -> list[float]:
    """The chance that I can suggest in each room in my next turn."""
    from cluedo_cli.board.routes import room_chances

    chances = room_chances(board, place, dice, frozenset())
    for passage in shortcuts(board, place, was_dragged=False):
        chances[passage.to] = 1
    return [chances[room] for room in sorted(chances)]
