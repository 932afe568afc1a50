"""Deals drawn from an easier puzzle and then weighed, where much wasn't caught."""

from functools import cached_property, reduce
from itertools import combinations
from operator import or_
from typing import Protocol

import numpy as np

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.logic.notepad import Notepad, Way
from cluedo_cli.odds.arrays import Deals, Floats, resample
from cluedo_cli.odds.half_seen import times_counted
from cluedo_cli.odds.plan import Plan

_BATCH = 20_000
_MOST_BATCHES = 8  # for one draw


class Dealer(Protocol):
    @property
    def plan(self) -> Plan: ...

    @property
    def total(self) -> float: ...

    def draw(self, count: int, rng: "np.random.Generator") -> Deals: ...


def eased(notepad: Notepad, keep_exclusive: bool) -> Notepad:
    """Without its `eithers`, or with just those that no deal fits twice, which are cheaper."""
    kept = [ways for ways in notepad.eithers if keep_exclusive and _are_exclusive(ways)]
    one_of = [list(facts) for facts in notepad.one_of]
    for ways in (ways for ways in notepad.eithers if ways not in kept):
        for holder, facts in enumerate(one_of):
            wanted = [[d.cards for d in way if d.some and d.holder == holder] for way in ways]
            if all(wanted):
                facts.append(reduce(or_, (cards[0] for cards in wanted)))
    return notepad._replace(one_of=one_of, eithers=kept)


def _are_exclusive(ways: tuple[Way, ...]) -> bool:
    def denies(one: Way, other: Way) -> bool:
        lacked = [(d.holder, d.cards) for d in other if not d.some]
        return any(
            d.some and not d.cards & ~sum(cards for h, cards in lacked if h == d.holder)
            for d in one
        )

    return len(ways) < 13 and all(denies(a, b) or denies(b, a) for a, b in combinations(ways, 2))


class Reweighed:
    """Importance sampling: right in the limit, and its deals are not quite independent."""

    def __init__(self, notepad: Notepad, easier: Dealer) -> None:
        self._easier, self.plan = easier, easier.plan._replace(notepad=notepad)
        self._left_out = [w for w in notepad.eithers if w not in easier.plan.notepad.eithers]

    @cached_property
    def total(self) -> float:
        """An estimate."""
        _, weights = self._weighed(_BATCH // 10, np.random.default_rng(0))
        return self._easier.total * float(weights.mean())

    def draw(self, count: int, rng: "np.random.Generator") -> Deals:
        deals, weights = self._weighed(count, rng)
        return deals[:, rng.permutation(resample(weights, count, rng))]

    def _weighed(self, worth: int, rng: "np.random.Generator") -> tuple[Deals, Floats]:
        """Draws on until they are as good as half so many fair deals, if that is soon enough."""
        batches, weights = [], np.zeros(0)
        for _ in range(_MOST_BATCHES):
            batches.append(self._easier.draw(max(worth, _BATCH // 2), rng))
            weights = np.append(weights, times_counted(self._left_out, batches[-1]))
            if weights.any() and weights.sum() ** 2 >= worth / 2 * (weights @ weights):
                break
        if not weights.any():
            raise CluedoError("limit", "this log is past the limit of what sampling can reach")
        return np.hstack(batches), weights
