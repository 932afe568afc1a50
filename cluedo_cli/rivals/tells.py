"""The habits that a player could be told of: how often a rival does some plain thing."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

import numpy as np

from cluedo_cli.game.deck import ROOM, mask_of
from cluedo_cli.game.events import Suggestion
from cluedo_cli.game.replies import is_whole
from cluedo_cli.game.table import Seat
from cluedo_cli.odds.arrays import Floats
from cluedo_cli.rivals.learning import Studied

_LEAST_GAMES, _LEAST_OCCASIONS = 4, 15
_STANDARD_ERRORS = 2.5


class Tell(StrEnum):
    BLUFFS = auto()  # names a card of their own
    REPEATS = auto()  # a suspect or weapon of their last suggestion
    COPIES = auto()  # a suspect or weapon of the suggestion just before
    STAYS = auto()  # in the room of their last suggestion


# A share within these bounds comes about with no habit at all, or is no news.
_ORDINARY = {
    Tell.BLUFFS: (0.25, 0.4),
    Tell.REPEATS: (0, 0.6),
    Tell.COPIES: (0, 0.5),
    Tell.STAYS: (0, 0.4),
}


class Rate(NamedTuple):
    share: float  # of their suggestions. For bluffs it is an estimate, since hands are hidden.
    games: int


def tells_of(sittings: Sequence[tuple[Studied, Seat, Floats]]) -> Iterator[tuple[Tell, Rate]]:
    """The tells that are clearly out of the ordinary.

    Each sitting is a game, the player's seat in it, and the weights of its deals.
    """
    occasions = [_occasions(*sitting) for sitting in sittings]
    for tell, (least, most) in _ORDINARY.items():
        games = [game[tell] for game in occasions if game[tell]]
        if len(games) >= _LEAST_GAMES and sum(map(len, games)) >= _LEAST_OCCASIONS:
            share, error = _share_and_error(games)
            if not least - _STANDARD_ERRORS * error <= share <= most + _STANDARD_ERRORS * error:
                yield tell, Rate(share, len(games))


def _occasions(studied: Studied, seat: Seat, weights: Floats) -> dict[Tell, Sequence[float]]:
    """For each tell, the chance that it showed, on each occasion that it could have."""
    every = [e for e in studied.game.events if isinstance(e, Suggestion) and is_whole(e)]
    theirs = [suggestion.cards for suggestion in every if suggestion.seat == seat]
    followed = [(a.cards, b.cards) for a, b in pairwise(every) if a.seat != b.seat == seat]
    hand = studied.hands[seat]
    return {
        Tell.BLUFFS: [float((hand & mask_of(trio) != 0) @ weights) for trio in theirs],
        Tell.REPEATS: [bool({*a[:ROOM]} & {*b}) for a, b in pairwise(theirs)],
        Tell.COPIES: [bool({*a[:ROOM]} & {*b}) for a, b in followed],
        Tell.STAYS: [a[ROOM] == b[ROOM] for a, b in pairwise(theirs)],
    }


def _share_and_error(games: Sequence[Sequence[float]]) -> tuple[float, float]:
    """The mean over all occasions, and its standard error.

    That is the binomial one (Agresti-Coull), or the one from the spread between games if larger.
    """
    hits, counts = np.array([(sum(game), len(game)) for game in games]).T
    total = float(counts.sum())
    share, eased = float(hits.sum() / total), float(hits.sum() + 2) / (total + 4)
    between_games = float(np.std(hits - share * counts, ddof=1)) * sqrt(len(games)) / total
    return share, max(sqrt(eased * (1 - eased) / (total + 4)), between_games)
