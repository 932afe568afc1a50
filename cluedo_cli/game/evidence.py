"""A game together with what we are prepared to believe about it."""

from typing import NamedTuple

from cluedo_cli.game.facts import Puzzle, puzzle_of
from cluedo_cli.game.game import Game

# The chance of a slip in any one line. It is a guess: in recorded games about one line in a
# hundred had a slip that showed, and in simulated ones about half of them show.
SLIP_RATE = 0.02


class Evidence(NamedTuple):
    """A deal is possible if it fits any one of the `versions`.

    A log that we trust has one version. One with a slip in it has a version for each way to mend
    it, and `doubted` has the lines that the slip may be on.
    """

    game: Game
    versions: tuple[Puzzle, ...]
    doubted: tuple[int, ...] = ()


def trusting(game: Game) -> Evidence:
    return Evidence(game, (puzzle_of(game),))
