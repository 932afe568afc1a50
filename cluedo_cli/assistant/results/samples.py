from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from cluedo_cli.assistant.results.base import SAMPLED, Json, Result
from cluedo_cli.game.errors import Remark
from cluedo_cli.odds.pool import BATCH, DealPool


@dataclass(frozen=True, eq=False)
class Samples(Result):
    """The deals are drawn a batch at a time, as they are asked for, so memory stays flat."""

    pool: DealPool
    count: int
    seed: int

    @property
    def method(self) -> str:
        return "exact" if self.pool.graphs else "sample"

    @property
    def samples(self) -> list[dict[str, list[str]]]:
        """Each deal, as every holder's cards."""
        holders, batches = self.pool.table.holder_names, self.batches(self.pool.table.deck.names)
        return [dict(zip(holders, hands, strict=True)) for batch in batches for hands in batch]

    @property
    def batch_count(self) -> int:
        return -(-self.count // BATCH)

    def batches(self, names: Sequence[str]) -> Iterator[Iterator[tuple[list[str], ...]]]:
        """Each deal as a list for each holder, with the cards under these names."""
        words = np.array(names, object)
        for deals in self.pool.batches(self.count, np.random.default_rng(self.seed)):
            by_holder = []
            for holder in self.pool.table.holders:
                held = np.equal(deals.T, holder)
                cards, ends = (
                    words[np.nonzero(held)[1]].tolist(),
                    held.sum(axis=1).cumsum().tolist(),
                )
                by_holder.append([cards[a:b] for a, b in pairwise([0, *ends])])
            yield zip(*by_holder, strict=True)

    def holders_by_card(self) -> Iterator[list[str]]:
        """The same deals, each as a holder for every card."""
        holders = np.array(self.pool.table.holder_names, object)
        for deals in self.pool.batches(self.count, np.random.default_rng(self.seed)):
            yield from holders[deals.T].tolist()

    @property
    def caveats(self) -> tuple[Remark, ...]:
        return () if self.pool.graphs else (SAMPLED,)

    def own_keys(self) -> Json:
        return {"method": self.method, "samples": self.samples}
