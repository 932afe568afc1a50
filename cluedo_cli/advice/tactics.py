"""How the adviser thinks."""

from typing import NamedTuple

from cluedo_cli.game.evidence import SLIP_RATE


class Tactics(NamedTuple):
    accuse_early: bool = True
    slips: float = SLIP_RATE  # the chance of a slip in any one line
    deals: int = 3_000  # drawn for each decision
