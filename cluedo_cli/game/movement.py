"""The rules of moving, each written once: the dice, dragging, and how a turn may start."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from cluedo_cli.game.actions import RollDice, TakePassage
from cluedo_cli.game.board import Board, Place
from cluedo_cli.game.deck import Card
from cluedo_cli.game.table import Seat, Table

DIE_FACES = 6

Piece = int  # a suspect or a weapon, or a negative number for a player with no suspect


def largest_roll(dice: int) -> int:
    return DIE_FACES * dice


def piece_of(table: Table, seat: Seat) -> Piece:
    token = table.tokens[seat]
    return -1 - seat if token is None else token


class Placement(NamedTuple):
    """Where the pieces stand, and which were dragged there since their player's last turn."""

    places: Mapping[Piece, Place]
    dragged: frozenset[Piece] = frozenset()

    def moved(self, piece: Piece, place: Place) -> "Placement":
        return Placement({**self.places, piece: place}, self.dragged)

    def without(self, piece: Piece) -> "Placement":
        """The same, but that we no longer know where this piece is."""
        return Placement({p: at for p, at in self.places.items() if p != piece}, self.dragged)

    def after_naming(self, suspect: Piece, room: Card) -> "Placement":
        """A suggestion drags its suspect into its room, unless the suspect is there already."""
        if self.places.get(suspect) == room:
            return self
        return Placement({**self.places, suspect: room}, self.dragged | {suspect})

    def after_turn_of(self, piece: Piece) -> "Placement":
        """Having been dragged counts for one turn only."""
        return Placement(self.places, self.dragged - {piece})


@dataclass(frozen=True)
class Stay:
    """To suggest on the spot: in the room that one was dragged `to`, or by the house rule."""

    to: Card


Shortcut = Stay | TakePassage
Start = Shortcut | RollDice


def shortcuts(board: Board, here: Place | None, was_dragged: bool) -> list[Shortcut]:
    """The starts of a turn that lead to a suggestion with no roll of the dice."""
    if not isinstance(here, int):
        return []
    found: list[Shortcut] = [Stay(here)] if was_dragged else []
    if here in board.passages:
        found.append(TakePassage(board.passages[here]))
    return found


def best_start(
    open_to_me: list[Shortcut], in_room: Callable[[Card], float], by_rolling: Callable[[], float]
) -> Start:
    """Stay, take the passage or roll, whichever is worth most. A tie goes to the surer room."""
    best = max(open_to_me, key=lambda shortcut: in_room(shortcut.to), default=None)
    if best is None or in_room(best.to) < by_rolling():
        return RollDice()
    return best
