"""The decisions of a turn on the board: roll, take the passage, suggest on the spot, or walk."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from cluedo_cli.advice.reasons import Advice, Reason, Why
from cluedo_cli.board.routes import (
    distances,
    find_path,
    reachable,
    roll_chances,
    room_chances,
    steps_from,
)
from cluedo_cli.board.whereabouts import Whereabouts, whereabouts_in
from cluedo_cli.game.actions import RollDice, TakePassage, Wait, Walk
from cluedo_cli.game.board import Place
from cluedo_cli.game.deck import Card
from cluedo_cli.game.events import Roll
from cluedo_cli.game.game import Game
from cluedo_cli.game.table import Seat
from cluedo_cli.game.turns import Phase, Turn
from cluedo_cli.odds.arrays import Floats

SuggestIn = Callable[[Card], Advice]


@dataclass(frozen=True)
class Prospects:
    """My chance to win from each place that my move may end in."""

    whereabouts: Whereabouts
    me: Seat
    in_room: Callable[[Card], float]
    in_corridor: Callable[[Sequence[Place]], Floats]

    @cached_property
    def here(self) -> Place | None:
        return self.whereabouts.place(self.me)

    @cached_property
    def steps(self) -> dict[Place, int]:
        assert self.here is not None
        return distances(
            self.whereabouts.board, self.here, self.whereabouts.occupied(self.me), within=12
        )

    @cached_property
    def worth(self) -> dict[Place, float]:
        worth = dict(zip(self.steps, self.in_corridor([*self.steps]).tolist(), strict=True))
        return worth | {room: self.in_room(room) for room in self.whereabouts.board.letters}

    def best_path(self, roll: int) -> tuple[Place, ...]:
        """It is empty if every way is blocked."""
        assert self.here is not None
        board, occupied = self.whereabouts.board, self.whereabouts.occupied(self.me)
        ends = sorted(self._within(roll), key=self.worth.__getitem__, reverse=True)
        paths = (find_path(board, self.here, end, roll, occupied) for end in ends)
        return tuple(next(filter(None, paths), ()))

    def _within(self, roll: int) -> list[Place]:
        return [place for place, steps in self.steps.items() if 0 < steps <= roll]

    def by_rolling(self) -> float:
        stuck = min(self.worth.values())
        return sum(
            chance * max((self.worth[place] for place in self._within(roll)), default=stuck)
            for roll, chance in roll_chances(self.whereabouts.game.dice).items()
        )

    def without_dice(self) -> list[Card]:
        """The rooms that I can suggest in at once: by the passage, or where I was dragged."""
        if not isinstance(here := self.here, int):
            return []
        beyond = self.whereabouts.board.passages.get(here)
        return [here] * self.whereabouts.was_dragged(self.me) + ([] if beyond is None else [beyond])

    def destination(self, turn: Turn) -> Card | None:
        """The room of my next suggestion, as far as can be said. None if my place is unknown."""
        if self.here is None:
            return None
        if turn.seat == self.me and turn.phase == Phase.MOVED and isinstance(self.here, int):
            return self.here
        if turn.seat == self.me and isinstance(turn.last, Roll) and turn.phase == Phase.ROLLED:
            *_, end = self.here, *self.best_path(min(turn.last.total, 12))
            return end if isinstance(end, int) else self._heading_from(end)
        room = max(self.without_dice(), key=self.in_room, default=None)
        is_better = room is not None and self.in_room(room) >= self.by_rolling()
        return room if is_better else self._heading_from(self.here)

    def _heading_from(self, place: Place) -> Card:
        """The room with the most to gain for the chance of getting there, or else the nearest."""
        board, least = self.whereabouts.board, min(self.worth.values())
        reach = room_chances(
            board, place, self.whereabouts.game.dice, self.whereabouts.occupied(self.me)
        )

        def promise(room: Card) -> tuple[float, int]:
            return reach[room] * (self.in_room(room) - least), -steps_from(board, room).get(
                place, 999
            )

        return max((room for room in board.letters if room != place), key=promise)

    def advice(self, turn: Turn, suggest_in: SuggestIn) -> Advice:
        if (here := self.here) is None:
            if turn.phase == Phase.START:
                return Advice(RollDice(), Reason(Why.PLACE_UNKNOWN), reach={})
            return Advice(Wait(), Reason(Why.PLACE_UNKNOWN))
        if turn.phase == Phase.MOVED:
            waiting = Advice(Wait(), Reason(Why.NOT_MY_TURN))
            return suggest_in(here) if isinstance(here, int) else waiting
        if isinstance(turn.last, Roll) and turn.phase == Phase.ROLLED:
            return self._after_the_dice(turn.last.total)
        whereabouts = self.whereabouts
        reach = room_chances(
            whereabouts.board, here, whereabouts.game.dice, whereabouts.occupied(self.me)
        )
        room = max(self.without_dice(), key=self.in_room, default=None)
        if room is None or self.in_room(room) < self.by_rolling():
            rooms = sorted((room for room in reach if reach[room]), key=self.in_room, reverse=True)
            return Advice(RollDice(), Reason(Why.ROOMS_IN_REACH, tuple(rooms[:3])), reach=reach)
        if room != here:
            return Advice(TakePassage(room), Reason(Why.SURE_ROOM), reach=reach)
        advice = suggest_in(room)
        return advice._replace(reason=advice.reason._replace(why=Why.DRAGGED), reach=reach)

    def _after_the_dice(self, roll: int) -> Advice:
        if not 1 <= roll <= 12:
            return Advice(Wait(), Reason(Why.BAD_ROLL, figures=(roll,)))
        if not (path := self.best_path(roll)):
            return Advice(Walk(()), Reason(Why.BLOCKED))
        if isinstance(path[-1], int):
            return Advice(Walk(path), Reason(Why.BEST_ROOM))
        return Advice(Walk(path), Reason(Why.HEADING, (self._heading_from(path[-1]),)))


def testing_advice(
    game: Game, me: Seat, turn: Turn, gains: Mapping[Card, float], suggest_in: SuggestIn
) -> Advice | None:
    """The way to the best room for a test, if one may be had in this very turn."""
    assert game.board is not None
    whereabouts = whereabouts_in(game, game.board)
    if (here := whereabouts.place(me)) is None:
        return None
    occupied, reason = whereabouts.occupied(me), Reason(Why.TEST_FIRST)
    choices: list[tuple[float, Advice]] = []
    if isinstance(here, int) and (
        turn.phase == Phase.MOVED or (not turn.phase and whereabouts.was_dragged(me))
    ):
        choices.append((gains[here], suggest_in(here)))
    if turn.phase == Phase.START:
        if isinstance(here, int) and (there := game.board.passages.get(here)) is not None:
            choices.append((gains[there], Advice(TakePassage(there), reason)))
        reach = room_chances(game.board, here, game.dice, occupied)
        hope = max(chance * gains[room] for room, chance in reach.items())
        choices.append((hope, Advice(RollDice(), reason, reach=reach)))
    if turn.phase == Phase.ROLLED and isinstance(turn.last, Roll) and turn.last.total <= 12:
        for end, path in reachable(game.board, here, turn.last.total, occupied).items():
            choices.append(
                (gains[end] if isinstance(end, int) else 0, Advice(Walk(tuple(path)), reason))
            )
    gain, advice = max(choices, key=lambda choice: choice[0], default=(0, None))
    return advice if gain > 0 else None
