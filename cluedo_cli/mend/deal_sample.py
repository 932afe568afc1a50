"""How many deals would fit a log if one line said something else."""

from collections.abc import Iterable
from functools import reduce
from operator import and_, or_
from typing import assert_never

import numpy as np

from cluedo_cli.game.evidence import FactSet
from cluedo_cli.game.facts import Either, EnvelopeIsNot, Fact, Holds, HoldsOneOf, Lacks
from cluedo_cli.odds.pool import pool_deals

_DEALS = 1_000


class DealSample:
    """Some deals of a possible fact set, for estimating how many would fit further facts too.

    If even one of them fits those facts, that proves them possible. `total` is the number
    of deals, which is an estimate if it is too large to count.
    """

    def __init__(self, fact_set: FactSet, max_edges: int) -> None:
        self.table = fact_set.table
        pool = pool_deals([fact_set], max_edges=max_edges)
        self.total, deals = pool.total, pool.draw(_DEALS, np.random.default_rng(0))
        self._all: int = (1 << deals.shape[1]) - 1
        # By holder and card: the deals in which it has that card, as the bits of an integer.
        self._held = [
            [int.from_bytes(row, "little") for row in np.packbits(deals == h, 1, "little")]
            for h in self.table.holders
        ]

    def share(self, facts: Iterable[Fact]) -> float:
        """The fraction of the sampled deals that fit all these facts."""
        return self._fitting_all(facts).bit_count() / self._all.bit_count()

    def _fitting_all(self, facts: Iterable[Fact]) -> int:
        return reduce(and_, map(self._fitting, facts), self._all)

    def _fitting(self, fact: Fact) -> int:
        """The sampled deals that fit a fact, as the bits of an integer."""
        match fact:
            case Holds(holder, card):
                return self._held[holder][card]
            case Lacks(holder, card):
                return ~self._held[holder][card]
            case HoldsOneOf(holder, cards):
                return reduce(or_, (self._held[holder][card] for card in cards))
            case Either(alternatives):
                return reduce(or_, map(self._fitting_all, alternatives))
            case EnvelopeIsNot(trio):
                return ~reduce(and_, (self._held[self.table.envelope][card] for card in trio))
            case _:
                assert_never(fact)
