"""The things that a player may do."""

from dataclasses import dataclass

from cluedo_cli.game.board import Place
from cluedo_cli.game.deck import Card, Trio


@dataclass(frozen=True)
class Suggest:
    trio: Trio


@dataclass(frozen=True)
class Accuse:
    trio: Trio


@dataclass(frozen=True)
class Show:
    card: Card


@dataclass(frozen=True)
class Pass:
    pass


@dataclass(frozen=True)
class RollDice:
    pass


@dataclass(frozen=True)
class Walk:
    path: tuple[Place, ...]  # without its start, and empty if every route is blocked


@dataclass(frozen=True)
class TakePassage:
    to: Card


@dataclass(frozen=True)
class Wait:
    """To do nothing. In one's own turn, this ends it."""


Action = Suggest | Accuse | Show | Pass | RollDice | Walk | TakePassage | Wait
