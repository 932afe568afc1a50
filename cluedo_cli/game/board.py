"""The board as data. The `board` folder reads it from a file and finds routes across it."""

from collections.abc import Mapping
from dataclasses import dataclass

from cluedo_cli.game.deck import Card

Place = Card | str  # a room, or a corridor square such as "H12"
NOWHERE = ""  # where a blocked player moves to


@dataclass(frozen=True, eq=False)
class Board:
    grid: tuple[str, ...]
    letters: Mapping[Card, str]  # each room's letter in the grid
    neighbours: Mapping[Place, tuple[Place, ...]]  # a door joins a room to a square
    passages: Mapping[Card, Card]
    starts: Mapping[Card, str]


def square_name(column: int, row: int) -> str:
    return f"{chr(ord('A') + column)}{row + 1}"


def is_room(place: Place | None) -> bool:
    return isinstance(place, int)
