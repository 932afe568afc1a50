"""Deals drawn from an easier fact set and then weighed, where much wasn't caught."""

from functools import cached_property, reduce
from itertools import combinations
from operator import or_
from typing import Protocol

import numpy as np

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.logic.notepad import Alternative, Notepad
from cluedo_cli.odds.arrays import Deals, Floats, resample
from cluedo_cli.odds.half_seen import times_counted
from cluedo_cli.odds.plan import Plan
from cluedo_cli.wording.errors import effort

_BATCH = 20_000
_MOST_BATCHES = 8  # for one draw


class Dealer(Protocol):
    """Anything that draws a fact set's deals and knows their total, exactly or by estimate."""

    @property
    def plan(self) -> Plan: ...

    @property
    def total(self) -> float: ...

    def draw(self, count: int, rng: "np.random.Generator") -> Deals: ...


def eased(notepad: Notepad, keep_exclusive: bool) -> Notepad:
    """An easier notepad, which has fewer `eithers` and so allows more deals.

    With `keep_exclusive` it keeps those that no deal fits twice, which are cheaper to count. One
    that is dropped leaves a "one of" fact for any holder who has a card in all of its alternatives.
    """
    kept = [
        alternatives
        for alternatives in notepad.eithers
        if keep_exclusive and _are_exclusive(alternatives)
    ]
    one_of = [list(facts) for facts in notepad.one_of]
    dropped = [alternatives for alternatives in notepad.eithers if alternatives not in kept]
    for alternatives in dropped:
        for holder, facts in enumerate(one_of):
            wanted = [
                [d.cards for d in alternative if d.some and d.holder == holder]
                for alternative in alternatives
            ]
            if all(wanted):
                facts.append(reduce(or_, (cards[0] for cards in wanted)))
    return notepad._replace(one_of=one_of, eithers=kept)


def _are_exclusive(alternatives: tuple[Alternative, ...]) -> bool:
    """Whether a quick test shows that no deal fits two of these alternatives."""

    def denies(one: Alternative, other: Alternative) -> bool:
        lacked = [(d.holder, d.cards) for d in other if not d.some]
        return any(
            d.some and not d.cards & ~sum(cards for h, cards in lacked if h == d.holder)
            for d in one
        )

    return len(alternatives) < 13 and all(
        denies(a, b) or denies(b, a) for a, b in combinations(alternatives, 2)
    )


class Reweighed:
    """Draws from an easier fact set, then resamples by the `eithers` that it left out.

    This is sampling importance resampling. It is right in the limit, and its deals are not quite
    independent.
    """

    def __init__(self, notepad: Notepad, easier: Dealer) -> None:
        self._easier, self.plan = easier, easier.plan._replace(notepad=notepad)
        kept = easier.plan.notepad.eithers
        self._left_out = [
            alternatives for alternatives in notepad.eithers if alternatives not in kept
        ]

    @cached_property
    def total(self) -> float:
        """An estimate of the number of deals: the easier total times the mean weight."""
        _, weights = self._weighed(_BATCH // 10, np.random.default_rng(0))
        return self._easier.total * float(weights.mean())

    def draw(self, count: int, rng: "np.random.Generator") -> Deals:
        deals, weights = self._weighed(count, rng)
        return deals[:, rng.permutation(resample(weights, count, rng))]

    def _weighed(self, worth: int, rng: "np.random.Generator") -> tuple[Deals, Floats]:
        """Deals of the easier fact set, with their weights.

        It draws batches until the effective sample size is half of `worth`, or until the batches
        run out.
        """
        batches, weights = [], np.zeros(0)
        for _ in range(_MOST_BATCHES):
            batches.append(self._easier.draw(max(worth, _BATCH // 2), rng))
            weights = np.append(weights, times_counted(self._left_out, batches[-1]))
            if weights.any() and weights.sum() ** 2 >= worth / 2 * (weights @ weights):
                break
        if not weights.any():
            raise CluedoError("limit", effort.TOO_HARD_TO_SAMPLE)
        return np.hstack(batches), weights
