"""Every bot, by its name."""

from cluedo_cli.arena.bots import Bot, Cluedo, Greedy, Logic, Mixed, Pencil
from cluedo_cli.arena.person_bot import PEOPLE
from cluedo_cli.arena.strangers import STRANGERS

BOTS: dict[str, type[Bot]] = {
    "cluedo": Cluedo,
    "greedy": Greedy,
    "logic": Logic,
    "mixed": Mixed,
    "pencil": Pencil,
    **PEOPLE,
    **STRANGERS,
}
