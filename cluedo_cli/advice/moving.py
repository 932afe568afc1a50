"""The decisions of a turn on the board: roll, take the passage, suggest on the spot, or walk."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from cluedo_cli.advice.reasons import (
    Advice,
    BadRoll,
    Heading,
    RoomsInReach,
    Staying,
    SureRoom,
    Why,
    WinsMost,
)
from cluedo_cli.board.routes import (
    FAR,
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
from cluedo_cli.game.movement import Start, Stay, best_start, largest_roll
from cluedo_cli.game.table import Seat
from cluedo_cli.game.turns import Phase, Turn
from cluedo_cli.odds.arrays import Floats

SuggestIn = Callable[[Card], Advice]
_ROOMS_NAMED = 3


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

    @property
    def largest_roll(self) -> int:
        return largest_roll(self.whereabouts.game.dice)

    @cached_property
    def steps(self) -> dict[Place, int]:
        """The steps to each place that some roll could reach."""
        assert self.here is not None
        board, occupied = self.whereabouts.board, self.whereabouts.occupied(self.me)
        return distances(board, self.here, occupied, within=self.largest_roll)

    @cached_property
    def worth(self) -> dict[Place, float]:
        worth = dict(zip(self.steps, self.in_corridor([*self.steps]).tolist(), strict=True))
        return worth | {room: self.in_room(room) for room in self.whereabouts.board.letters}

    def best_path(self, roll: int) -> tuple[Place, ...]:
        """The walk to the best place that this roll can end on, or () if I am blocked in."""
        assert self.here is not None
        board, occupied = self.whereabouts.board, self.whereabouts.occupied(self.me)
        ends = sorted(self._within(roll), key=self.worth.__getitem__, reverse=True)
        paths = (find_path(board, self.here, end, roll, occupied) for end in ends)
        return tuple(next(filter(None, paths), ()))

    def _within(self, roll: int) -> list[Place]:
        return [place for place, steps in self.steps.items() if 0 < steps <= roll]

    def by_rolling(self) -> float:
        """The mean, over the dice, of the best place in reach."""
        stuck = min(self.worth.values())
        return sum(
            chance * max((self.worth[place] for place in self._within(roll)), default=stuck)
            for roll, chance in roll_chances(self.whereabouts.game.dice).items()
        )

    def _best_start(self) -> Start:
        return best_start(self.whereabouts.sure_shortcuts(self.me), self.in_room, self.by_rolling)

    def _reach_from(self, place: Place) -> dict[Card, float]:
        board, dice = self.whereabouts.board, self.whereabouts.game.dice
        return room_chances(board, place, dice, self.whereabouts.occupied(self.me))

    def destination(self, turn: Turn) -> Card | None:
        """The room of my next suggestion, as far as can be said. None if my place is unknown."""
        if self.here is None:
            return None
        if turn.seat == self.me and turn.phase == Phase.MOVED and isinstance(self.here, int):
            return self.here
        if turn.seat == self.me and isinstance(turn.last, Roll) and turn.phase == Phase.ROLLED:
            path = self.best_path(min(turn.last.total, self.largest_roll))
            end = path[-1] if path else self.here
            return end if isinstance(end, int) else self._heading_from(end)
        start = self._best_start()
        return self._heading_from(self.here) if isinstance(start, RollDice) else start.to

    def _heading_from(self, place: Place) -> Card:
        """The room with the most to gain for the chance of getting there, or else the nearest."""
        board, least = self.whereabouts.board, min(self.worth.values())
        reach = self._reach_from(place)

        def promise(room: Card) -> tuple[float, int]:
            gain = reach[room] * (self.in_room(room) - least)
            return gain, -steps_from(board, room).get(place, FAR)

        return max((room for room in board.letters if room != place), key=promise)

    def advice(self, turn: Turn, suggest_in: SuggestIn) -> Advice:
        """What to do at this point of my turn."""
        if (here := self.here) is None:
            if turn.phase == Phase.START:
                return Advice(RollDice(), Why.PLACE_UNKNOWN, reach={})
            return Advice(Wait(), Why.PLACE_UNKNOWN)
        if turn.phase == Phase.MOVED:
            return suggest_in(here) if isinstance(here, int) else Advice(Wait(), Why.NOT_MY_TURN)
        if isinstance(turn.last, Roll) and turn.phase == Phase.ROLLED:
            return self._after_the_dice(turn.last.total)
        reach = self._reach_from(here)
        match self._best_start():
            case TakePassage(room) as passage:
                return Advice(passage, SureRoom(room), reach=reach)
            case Stay(room):
                advice = suggest_in(room)
                assert isinstance(advice.reason, WinsMost)
                staying = Staying(advice.reason, self.whereabouts.was_dragged(self.me))
                return advice._replace(reason=staying, reach=reach)
        rooms = sorted((room for room in reach if reach[room]), key=self.in_room, reverse=True)
        return Advice(RollDice(), RoomsInReach(tuple(rooms[:_ROOMS_NAMED])), reach=reach)

    def _after_the_dice(self, roll: int) -> Advice:
        if not 1 <= roll <= self.largest_roll:
            return Advice(Wait(), BadRoll(roll))
        if not (path := self.best_path(roll)):
            return Advice(Walk(()), Why.BLOCKED)
        if isinstance(path[-1], int):
            return Advice(Walk(path), Why.BEST_ROOM)
        room = self._heading_from(path[-1])
        steps = steps_from(self.whereabouts.board, room).get(path[-1])
        return Advice(Walk(path), Heading(room, steps))


def testing_advice(
    game: Game, me: Seat, turn: Turn, gains: Mapping[Card, float], suggest_in: SuggestIn
) -> Advice | None:
    """The move to the best room for testing a solution, if one may be had in this very turn."""
    assert game.board is not None
    whereabouts = whereabouts_in(game, game.board)
    if (here := whereabouts.place(me)) is None:
        return None
    occupied = whereabouts.occupied(me)
    if turn.phase == Phase.MOVED:
        return suggest_in(here) if isinstance(here, int) and gains[here] else None
    if turn.phase == Phase.ROLLED and isinstance(turn.last, Roll):
        if turn.last.total > largest_roll(game.dice):
            return None
        paths = reachable(game.board, here, turn.last.total, occupied)
        rooms = [end for end in paths if isinstance(end, int) and gains[end]]
        if not rooms:
            return None
        return Advice(Walk(tuple(paths[max(rooms, key=gains.__getitem__)])), Why.TEST_FIRST)
    reach = room_chances(game.board, here, game.dice, occupied)
    hope = max(chance * gains[room] for room, chance in reach.items())
    match best_start(whereabouts.sure_shortcuts(me), gains.__getitem__, lambda: hope):
        case Stay(room) if gains[room]:
            return suggest_in(room)
        case TakePassage(room) as passage if gains[room]:
            return Advice(passage, Why.TEST_FIRST)
        case RollDice() if hope:
            return Advice(RollDice(), Why.TEST_FIRST, reach=reach)
    return None
