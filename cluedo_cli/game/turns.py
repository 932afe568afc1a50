"""Whose turn it is, and how far it has got."""

from collections.abc import Container
from enum import IntEnum
from typing import NamedTuple

from cluedo_cli.game.events import Accusation, Move, Play, Roll, Skip, Suggestion
from cluedo_cli.game.game import Game, seats_gone, seats_out
from cluedo_cli.game.replies import yet_to_reply
from cluedo_cli.game.table import Seat, Table


class Phase(IntEnum):
    """The last thing done in a turn."""

    START = 0
    ROLLED = 1
    MOVED = 2
    SUGGESTED = 3
    ACCUSED = 4


PHASES = {
    Roll: Phase.ROLLED,
    Move: Phase.MOVED,
    Suggestion: Phase.SUGGESTED,
    Skip: Phase.SUGGESTED,
    Accusation: Phase.ACCUSED,
}


class Turn(NamedTuple):
    """Whose turn it is, and how far it has got."""

    seat: Seat | None  # None once the game is over
    phase: Phase = Phase.START
    last: Play | None = None  # the latest play, in this turn or the one before
    replier: Seat | None = None  # who an unfinished suggestion waits on


def same_turn(earlier: Play | None, later: Play) -> bool:
    """Whether the later play carries on the turn that the earlier one was in."""
    return (
        earlier is not None
        and earlier.seat == later.seat
        and PHASES[type(earlier)] < PHASES[type(later)]
    )


def current_turn(game: Game) -> Turn:
    last = next((e for e in reversed(game.events) if isinstance(e, Play)), None)
    return turn_after(game, last, seats_out(game))


def turn_after(game: Game, last: Play | None, out: Container[Seat]) -> Turn:
    """The turn as it stands after the play `last`, or at the start if there is none."""
    match last:
        case None:
            first = next_seat(game.table, game.first, out) if game.first in out else game.first
            return Turn(first)
        case Accusation(right=True):
            return Turn(None, last=last)
        case Roll() if last.seat not in out:
            return Turn(last.seat, Phase.ROLLED, last)
        case Move() if not isinstance(last.to, str) and last.seat not in out:
            return Turn(last.seat, Phase.MOVED, last)
        case Suggestion() if (replier := _replier(game, last)) is not None:
            return Turn(last.seat, Phase.SUGGESTED, last, replier)
    return Turn(next_seat(game.table, last.seat, out), last=last)


def _replier(game: Game, suggestion: Suggestion) -> Seat | None:
    """Who a suggestion is waiting on. That is never a player who has left since it was made."""
    waiting = yet_to_reply(game.table, suggestion)
    gone = seats_gone(game) if waiting else set()
    return next((seat for seat in waiting if seat not in gone), None)


def next_seat(table: Table, seat: Seat, out: Container[Seat]) -> Seat | None:
    """The next player who is still in, or None if all are out."""
    return next((other for other in [*table.after(seat), seat] if other not in out), None)


def turn_numbers(game: Game) -> dict[int, int]:
    """For each line with a play, the number of its turn among those that were noted, from 1."""
    numbers: dict[int, int] = {}
    count, last = 0, None
    for play in (event for event in game.events if isinstance(event, Play)):
        if not same_turn(last, play):
            count += 1
        numbers.setdefault(play.line, count)
        last = play
    return numbers
