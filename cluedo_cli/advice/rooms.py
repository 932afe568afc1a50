"""The rooms in order of merit, for a player who can't choose where the dice take them."""

from collections.abc import Mapping, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from cluedo_cli.advice.suggesting import Option
from cluedo_cli.board.bearings import Bearings
from cluedo_cli.board.routes import reachable, room_chances
from cluedo_cli.board.whereabouts import whereabouts_in
from cluedo_cli.game.actions import RollDice, TakePassage
from cluedo_cli.game.board import Board
from cluedo_cli.game.deck import ROOM, Card, Trio
from cluedo_cli.game.events import Move, Roll
from cluedo_cli.game.game import Game
from cluedo_cli.game.movement import Shortcut, Start, Stay, best_start, largest_roll
from cluedo_cli.game.table import Seat
from cluedo_cli.game.turns import Phase, current_turn

_POOR = 0.15  # of what the best room gains over a turn with no suggestion
_USUAL_REACH = 0.23  # the mean chance that a roll from one classic room reaches another


class Way(StrEnum):
    """How I would come to suggest in a room."""

    ROLL = auto()
    PASSAGE = auto()
    STAY = auto()
    FREE = auto()


class RoomPlan(NamedTuple):
    """A room, with its best suggestion."""

    trio: Trio
    win: float  # an estimate, of my chance to win
    by: Way | None  # None if I can't suggest there this turn
    group: int  # from 0. The rooms of a group are as good as each other, within the error.
    is_poor: bool  # it gains little over a turn with no suggestion

    @property
    def room(self) -> Card:
        return self.trio[ROOM]


class RoomList(NamedTuple):
    """Every room, best first. The rest is for a table whose moves aren't noted."""

    plans: tuple[RoomPlan, ...] = ()
    bearings: Bearings = Bearings()
    shortcut: Shortcut | None = None  # one that is surely open, and beats rolling
    likely_passage: Card | None = None  # where a passage leads that is better still, if it is open

    @property
    def open_plans(self) -> list[RoomPlan]:
        return [plan for plan in self.plans if plan.by]

    @property
    def first_choice(self) -> Card:
        """The room of the shortcut that beats rolling, or else the best that is open."""
        return self.shortcut.to if self.shortcut else self.open_plans[0].room

    def plan_in(self, room: Card) -> RoomPlan:
        return next(plan for plan in self.plans if plan.room == room)


def room_plans(
    options: Sequence[Option], ways: Mapping[Card, Way], waiting: float, margin: float
) -> tuple[RoomPlan, ...]:
    """Group each room's best option, given best first. Those within `margin` count as equal."""
    gains = (option.wins - waiting for option in options if option.trio[ROOM] in ways)
    best_gain = max(gains, default=0.0)
    plans, group, leader = [], 0, options[0]
    for option in options:
        if leader.wins - option.wins > margin:
            group, leader = group + 1, option
        is_poor = best_gain > margin and option.wins - waiting < _POOR * best_gain
        plans.append(
            RoomPlan(option.trio, option.wins, ways.get(option.trio[ROOM]), group, is_poor)
        )
    return tuple(plans)


def best_shortcuts(
    bearings: Bearings, wins: Mapping[Card, float], waiting: float
) -> tuple[Shortcut | None, Card | None]:
    """The sure shortcut that beats rolling, and where a likely passage leads that beats both."""
    rolling = _by_rolling(bearings, wins, waiting)

    def best_of(*shortcuts: Shortcut) -> Start:
        return best_start(list(shortcuts), wins.__getitem__, lambda: rolling)

    sure, likely = best_of(*bearings.shortcuts), bearings.likely_passage
    if likely is not None and best_of(*bearings.shortcuts, TakePassage(likely)) == sure:
        likely = None
    return None if isinstance(sure, RollDice) else sure, likely


def _by_rolling(bearings: Bearings, wins: Mapping[Card, float], waiting: float) -> float:
    """The mean worth of the best room that a roll reaches, with `waiting` for none."""
    worth, missed = 0.0, 1.0
    for room in sorted(wins.keys() - {bearings.room}, key=wins.__getitem__, reverse=True):
        if bearings.reach is None:
            chance = missed * _USUAL_REACH
        else:  # a roll that reaches a far room reaches the nearer ones too
            chance = max(bearings.reach[room] - (1 - missed), 0)
        worth, missed = worth + chance * wins[room], missed - chance
    return worth + missed * waiting


def ways_by_bearings(rooms: Sequence[Card], bearings: Bearings) -> dict[Card, Way]:
    """The rooms that may be open to me, where the moves aren't noted."""
    by_roll = {room: Way.ROLL for room in rooms if room != bearings.closed_room}
    return by_roll | _ways_of(bearings.shortcuts)


def ways_on_board(game: Game, board: Board, me: Seat) -> dict[Card, Way]:
    """The rooms that are open to me at this point of my turn, or else at the start of my next."""
    tokens, turn = whereabouts_in(game, board), current_turn(game)
    here, occupied = tokens.place(me), tokens.occupied(me)
    if here is None:
        return dict.fromkeys(board.letters, Way.ROLL)
    match turn.last if turn.seat == me and turn.phase != Phase.START else None:
        case Move(to=to):
            way = Way.PASSAGE if to is None else Way.ROLL
            return {here: way} if isinstance(here, int) else {}
        case Roll(total=total):
            ends = reachable(board, here, min(total, largest_roll(game.dice)), occupied)
            return {end: Way.ROLL for end in ends if isinstance(end, int)}
    reach = room_chances(board, here, game.dice, occupied)
    return {room: Way.ROLL for room in reach if reach[room]} | _ways_of(tokens.sure_shortcuts(me))


def _ways_of(shortcuts: Sequence[Shortcut]) -> dict[Card, Way]:
    return {one.to: Way.STAY if isinstance(one, Stay) else Way.PASSAGE for one in shortcuts}
