"""How the bots cross the board, given what a suggestion in each room is worth to them."""

from collections.abc import Callable, Mapping, Set
from functools import cache

import numpy as np

from cluedo_cli.board.routes import distances, find_path, roll_chances, steps_from
from cluedo_cli.board.whereabouts import Whereabouts
from cluedo_cli.game.actions import Action, Suggest, Wait, Walk
from cluedo_cli.game.board import Board, Place
from cluedo_cli.game.deck import Card, Trio
from cluedo_cli.game.events import Roll
from cluedo_cli.game.movement import Stay, best_start, shortcuts
from cluedo_cli.game.table import Seat
from cluedo_cli.game.turns import Phase, Turn
from cluedo_cli.odds.arrays import Floats, Ints

DISCOUNT = 0.6  # what a suggestion is worth if it comes one turn later
_HORIZON = 3  # suggestions to look ahead
_FARTHEST = 200


@cache
def _delay(dice: int) -> Floats:
    """The discount for the further turns that a walk will take, by its steps to go."""
    delay = np.ones(_FARTHEST + 1)
    for steps in range(1, _FARTHEST + 1):
        rolls = roll_chances(dice).items()
        delay[steps] = DISCOUNT * sum(p * delay[max(steps - roll, 0)] for roll, p in rolls)
    return delay


class Planner:
    """Values each place by the suggestions that lie ahead of it, later ones counting less."""

    def __init__(self, board: Board, dice: int, gains: Mapping[Card, float]) -> None:
        self.board, self.dice = board, dice
        self.rooms = list(board.letters)
        # Any room beats a corridor, even if nothing can be learnt there.
        now = np.array([max(gains.get(room, 0), 0) + 1e-3 for room in self.rooms])
        self._worth = now
        for _ in range(_HORIZON - 1):
            self._worth = now + DISCOUNT * np.array([self.outlook(room) for room in self.rooms])

    def in_room(self, room: Card) -> float:
        """The worth of suggesting in a room now, and going on from there."""
        return float(self._worth[self.rooms.index(room)])

    def outlook(self, place: Place) -> float:
        """The worth of starting a turn here."""
        steps = [steps_from(self.board, room).get(place, _FARTHEST) for room in self.rooms]
        by_dice = self._by_dice(place, np.array(steps))
        passages = shortcuts(self.board, place, was_dragged=False)
        return max([by_dice, *(self.in_room(passage.to) for passage in passages)])

    def by_rolling(self, place: Place, occupied: Set[Place]) -> float:
        steps = distances(self.board, place, occupied)
        return self._by_dice(place, np.array([steps.get(room, _FARTHEST) for room in self.rooms]))

    def _by_dice(self, place: Place, steps: Ints) -> float:
        chances = roll_chances(self.dice)
        short = np.clip(steps - np.array(list(chances))[:, None], 0, _FARTHEST)
        if isinstance(place, int):  # to come back, I must first step out
            short[:, self.rooms.index(place)] = 1
        best = (self._worth * _delay(self.dice)[short]).max(axis=1)
        return float(best @ np.array(list(chances.values())))

    def best_path(self, start: Place, roll: int, occupied: Set[Place]) -> list[Place]:
        """The best legal move for this roll. It is empty if there is none."""

        def worth(place: Place) -> float:
            return self.in_room(place) if isinstance(place, int) else DISCOUNT * self.outlook(place)

        near = distances(self.board, start, occupied, within=roll)
        paths = (
            find_path(self.board, start, place, roll, occupied)
            for place in sorted(near, key=worth, reverse=True)
        )
        return next(filter(None, paths), [])


def board_action(
    whereabouts: Whereabouts,
    seat: Seat,
    turn: Turn,
    gains: Mapping[Card, float],
    trio_in: Callable[[Card], Trio],
) -> Action:
    """A bot's next action in its turn on the board. `gains` is what each room is worth to it."""
    here, occupied = whereabouts.place(seat), whereabouts.occupied(seat)
    assert here is not None
    if turn.phase == Phase.MOVED:
        return Suggest(trio_in(here)) if isinstance(here, int) else Wait()
    planner = Planner(whereabouts.board, whereabouts.game.dice, gains)
    if isinstance(turn.last, Roll) and turn.phase == Phase.ROLLED:
        return Walk(tuple(planner.best_path(here, turn.last.total, occupied)))
    # Both of these fix the game that a seed gives: on a tie a bot moves on, and it draws the cards
    # for staying before it chooses.
    passage_first = whereabouts.shortcuts(seat)[::-1]
    trios = {start: trio_in(start.to) for start in passage_first if isinstance(start, Stay)}
    start = best_start(passage_first, planner.in_room, lambda: planner.by_rolling(here, occupied))
    return Suggest(trios[start]) if isinstance(start, Stay) else start
