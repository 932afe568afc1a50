"""Functions that give a command's JSON in one call."""

from collections.abc import Iterator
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


def puzzle(
    level: str = "medium", players: int = 4, edition: str = "classic", seed: int = 0
) -> dict[str, Any]:
    """A puzzle with its answer, as `cluedo puzzle --json` gives it."""
    from cluedo_cli.assistant.results.puzzle import make_puzzle

    return make_puzzle(level, players, edition, seed).to_json()


def records(
    bots: str = "cluedo,logic,logic,logic",
    games: int = 1,
    edition: str = "classic",
    board: str | PathLike[str] | None = None,
    seed: int = 0,
) -> Iterator[dict[str, Any]]:
    """Whole games, one by one, as `cluedo simulate --records` writes them."""
    from cluedo_cli.assistant.assistant import board_text
    from cluedo_cli.assistant.simulation import records_of, terms_of

    return records_of(terms_of(bots, edition, board_text(board)), range(seed, seed + games))
