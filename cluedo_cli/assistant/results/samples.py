"""The answer of `sample`: whole deals, drawn at random."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from cluedo_cli.assistant.results.base import SAMPLED, Json, Result
from cluedo_cli.game.errors import Remark
from cluedo_cli.odds.pool import BATCH, DealPool


@dataclass(frozen=True, eq=False)
class Samples(Result):
    """Deals that fit the log, drawn a batch at a time when asked for, so that memory stays flat."""

    pool: DealPool
    count: int
    seed: int

    @property
    def method(self) -> str:
        return "exact" if self.pool.graphs else "sample"

    @property
    def samples(self) -> list[dict[str, list[str]]]:
        """All the deals at once, each as every holder's cards."""
        holders, batches = self.pool.table.holder_names, self.batches(self.pool.table.deck.names)
        return [dict(zip(holders, hands, strict=True)) for batch in batches for hands in batch]

    @property
    def batch_count(self) -> int:
        return -(-self.count // BATCH)

    def batches(self, names: Sequence[str]) -> Iterator[Iterator[tuple[list[str], ...]]]:
        """Yield the deals in batches, each deal as every holder's cards under these `names`."""
        words = np.array(names, object)
        for deals in self.pool.batches(self.count, np.random.default_rng(self.seed)):
            by_holder = []
            for holder in self.pool.table.holders:
                held = np.equal(deals.T, holder)
                _, held_cards = np.nonzero(held)  # deal after deal
                cards = words[held_cards].tolist()
                ends = held.sum(axis=1).cumsum().tolist()
                by_holder.append([cards[start:end] for start, end in pairwise([0, *ends])])
            yield zip(*by_holder, strict=True)

    def holders_by_card(self) -> Iterator[list[str]]:
        """Yield the same deals as `batches`, each as the name of every card's holder."""
        holders = np.array(self.pool.table.holder_names, object)
        for deals in self.pool.batches(self.count, np.random.default_rng(self.seed)):
            yield from holders[deals.T].tolist()

    @property
    def caveats(self) -> tuple[Remark, ...]:
        return () if self.pool.graphs else (SAMPLED,)

    def own_keys(self) -> Json:
        return {"method": self.method, "samples": self.samples}
