"""The ideas that the player uses. Each can be switched off, to measure what it adds."""

from typing import NamedTuple

from cluedo_cli.game.evidence import SLIP_RATE


class Tactics(NamedTuple):
    read_rivals: bool = True
    accuse_early: bool = True
    look_ahead: bool = True
    secrecy: float = 0.2  # a bit leaked to the rivals costs this many of my turns
    dragging: float = 0.5  # turns that it is worth to drag a rival from the likeliest room
    slips: float = SLIP_RATE  # the chance of a slip in any one line
    deals: int = 3_000  # drawn for each decision
