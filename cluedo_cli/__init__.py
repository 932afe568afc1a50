"""A Cluedo (Clue) assistant. `Assistant` gives typed results, and the functions give JSON."""

from typing import TYPE_CHECKING, Any

from cluedo_cli.api import advise, deduce, find_odds, puzzle, records
from cluedo_cli.game.errors import CluedoError

if TYPE_CHECKING:
    from cluedo_cli.assistant.assistant import Assistant

__all__ = [
    "Assistant",
    "CluedoError",
    "__version__",
    "advise",
    "deduce",
    "find_odds",
    "puzzle",
    "records",
]
__version__ = "2.2.0"


def __getattr__(name: str) -> Any:
    """Import `Assistant` only when it is first asked for.

    The command imports this package before it is ready for Ctrl-C, so that import must be quick.
    """
    if name != "Assistant":
        raise AttributeError(name)
    from cluedo_cli.assistant.assistant import Assistant

    return Assistant


def __dir__() -> list[str]:
    return __all__
