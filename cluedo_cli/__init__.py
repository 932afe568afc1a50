"""A Cluedo (Clue) assistant. Each function takes a log and gives its command's JSON as a dict."""

from cluedo_cli.api import advise, deduce, find_odds
from cluedo_cli.game.errors import CluedoError

__all__ = ["CluedoError", "__version__", "advise", "deduce", "find_odds"]
__version__ = "1.0.0"
