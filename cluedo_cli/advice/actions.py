"""The things that a player may be advised to do."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from cluedo_cli.game.board import Place
from cluedo_cli.game.deck import Card, Trio


class Action(NamedTuple):
    kind: Literal["show", "pass", "accuse", "suggest", "roll", "move", "wait"]
    reason: str = ""
    card: Card | None = None  # show
    trio: Trio | None = None  # accuse, suggest
    chance: float | None = None  # accuse: of being right
    reach: Mapping[Card, float] | None = None  # before the dice: each room's chance
    path: tuple[Place, ...] = ()  # move: empty if every way is blocked
    passage: bool = False
    model: Literal["logic", "behaviour"] = "logic"  # what the advice rests on
