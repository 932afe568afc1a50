"""Whether my moves get better from game to game."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, linear_regression
from typing import NamedTuple

from cluedo_cli.advice.decisions import Stage
from cluedo_cli.advice.judging import Judgement

LEAST_GAMES = 6
_LEAST_CHANGE = 0.005  # of the chance to win. Less than this is noise in the judging itself.


class Trend(NamedTuple):
    """The least-squares line through my losses: where it starts and ends, and how surely."""

    first: float
    last: float
    error: float  # of the change, as half of its 95% interval

    @property
    def is_clear(self) -> bool:
        return abs(self.last - self.first) > max(self.error, _LEAST_CHANGE)


def loss_per_turn(judgements: Sequence[Judgement]) -> float | None:
    """The chance to win that my moves lost in a game, for each turn that had one to judge."""
    turns = {one.decision.line for one in judgements if one.decision.stage is not Stage.REPLY}
    return sum(one.lost for one in judgements) / len(turns) if turns else None


def trend_of(losses: Sequence[float]) -> Trend | None:
    """Fit a line to the losses of games in order, or give None if they are too few."""
    count = len(losses)
    if count < LEAST_GAMES:
        return None
    times = [at / (count - 1) for at in range(count)]
    change, first = linear_regression(times, losses)
    misfit = sum((loss - first - change * at) ** 2 for at, loss in zip(times, losses, strict=True))
    middle, freedom = fmean(times), count - 2
    standard_error = sqrt(misfit / freedom / sum((at - middle) ** 2 for at in times))
    return Trend(first, first + change, _t_quantile(freedom) * standard_error)


def _t_quantile(freedom: int) -> float:
    """Student's t at 97.5%, by the Cornish-Fisher expansion."""
    return 1.96 + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3
