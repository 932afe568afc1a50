"""Functions that turn a log into a command's JSON, in one call."""

from os import PathLike
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cluedo_cli.assistant.assistant import Assistant


def _assistant(log: str | bytes | PathLike[str]) -> "Assistant":
    from cluedo_cli.assistant.assistant import Assistant

    return Assistant(log)


def deduce(log: str | bytes | PathLike[str]) -> dict[str, Any]:
    """Everything that is certain, as `cluedo deduce --json` gives it."""
    return _assistant(log).deduce().to_json()


def find_odds(log: str | bytes | PathLike[str]) -> dict[str, Any]:
    """The odds of each card and each envelope, as `cluedo odds --json` gives them."""
    return _assistant(log).odds().to_json()


def advise(log: str | bytes | PathLike[str]) -> dict[str, Any]:
    """What to do now, as `cluedo advise --json` gives it."""
    return _assistant(log).advise().to_json()
