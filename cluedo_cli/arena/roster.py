"""Every bot, by its name."""

from cluedo_cli.arena.advised import Cluedo
from cluedo_cli.arena.bots import Bot, Greedy, Logic, Mixed, Pencil

BOTS: dict[str, type[Bot]] = {
    "cluedo": Cluedo,
    "greedy": Greedy,
    "logic": Logic,
    "mixed": Mixed,
    "pencil": Pencil,
}
