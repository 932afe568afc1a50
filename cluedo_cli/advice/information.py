"""The three scores of a suggestion, from a table of replies against envelopes."""

from collections.abc import Sequence
from functools import cache, cached_property, partial

import numpy as np

from cluedo_cli.advice.predicted_replies import cross_tally, reply_batches, reply_count
from cluedo_cli.game.deck import Trio
from cluedo_cli.game.game import Game
from cluedo_cli.game.table import Seat
from cluedo_cli.odds.arrays import Deals, Floats, Ints, entropy, how_many
from cluedo_cli.odds.chances import envelope_indices

_DEALS_PER_CELL = 5  # with so many, no table is sparse enough to need a look
_SMALL_TABLE = 6_000
# Information comes out too high by about a third of the share of deals that are alone in a cell.
_MOST_ALONE = 0.04


@cache
def _n_log_n(size: int, exact: bool) -> Floats:
    """For each count n, n·log2(n), or Grassberger's (2003) form of it for a sample.

    The plain form makes a sample's entropy too low, and so its information too high.
    """
    counts: Floats = np.arange(size, dtype=float)
    if exact:
        return counts * np.log2(np.maximum(counts, 1))
    steps = np.zeros(size)
    steps[2::2] = 2 / (counts[2::2] - 1)
    terms: Floats = counts * (np.cumsum(steps) - np.euler_gamma - np.log(2)) / np.log(2)
    return terms


class Scorer:
    """Scores trios on one set of deals. Each row is information, entropy and envelopes left.

    `exact` says that the deals are all there are, once with each tie-break. Otherwise they are a
    sample, and knowing each envelope's true chance takes most of the noise out of it.
    """

    def __init__(
        self,
        game: Game,
        me: Seat,
        deals: Deals,
        tie_breaks: Ints,
        exact: bool = False,
        envelopes: Floats | None = None,
    ) -> None:
        self._replies = partial(reply_batches, game, me, deals, tie_breaks)
        self._game, self._exact = game, exact
        self._inside = deals == game.table.envelope
        indices = envelope_indices(game.table, deals)
        sizes = np.bincount(indices)
        drawn = np.flatnonzero(sizes)
        self._envelope = (np.cumsum(sizes > 0) - 1)[indices]
        self._sizes = sizes[drawn]
        chances = self._sizes if envelopes is None else envelopes.ravel()[drawn]
        self._chances = chances / chances.sum()
        self._possible = len(drawn) if envelopes is None else np.count_nonzero(envelopes)
        self._support = envelopes
        self._terms = _n_log_n(1 << len(indices).bit_length(), exact)
        self.is_sparse = False  # whether the deals were few for the size of any table

    def scores(self, trios: Sequence[Trio]) -> Floats:
        replies, envelopes = reply_count(self._game), len(self._sizes)
        if replies * envelopes <= max(len(self._envelope) / _DEALS_PER_CELL, _SMALL_TABLE):
            batches = self._replies(trios)
            tables = (cross_tally(batch, self._envelope, (replies, envelopes)) for batch in batches)
            return np.vstack([self._from_tables(table) for table in tables])
        rows = (row for batch in self._replies(trios) for row in batch)
        return np.vstack([self._wide(trio, row) for trio, row in zip(trios, rows, strict=True)])

    def _from_tables(self, tables: Ints) -> Floats:
        """`tables` is by trio, reply and envelope."""
        terms, sizes = self._terms, self._sizes
        per_deal = self._chances / sizes
        replies = tables @ per_deal
        spread = entropy(replies, axis=1)
        noise = (terms[sizes] - terms.take(tables).sum(axis=1)) @ per_deal
        left = np.count_nonzero(tables, axis=2)
        if not self._exact:
            spread += (np.count_nonzero(replies, axis=1) - 1) / (2 * np.log(2) * sizes.sum())
            # Chao's estimate of how many more envelopes a larger sample would have turned up.
            once, twice = (np.count_nonzero(tables == n, axis=2) for n in (1, 2))
            left = np.minimum(left + once * (once - 1) / (2 * twice + 2), self._possible)
        information = np.clip(spread - noise, 0, spread)
        return np.column_stack([information, spread, (replies * left).sum(axis=1)])

    def _wide(self, trio: Trio, replies: Ints) -> Floats:
        """With many players or cards, most replies are impossible for any one trio."""
        occurs = np.bincount(replies) > 0
        replies, kinds = (np.cumsum(occurs) - 1).take(replies), how_many(occurs)
        self.is_sparse = True
        if self._exact or kinds * len(self._sizes) <= 2 * len(replies):
            table = cross_tally(replies[None].copy(), self._envelope, (kinds, len(self._sizes)))
            if self._exact or how_many(table == 1) <= _MOST_ALONE * len(replies):
                return self._from_tables(table)
        return self._by_category(trio, replies, kinds)

    def _by_category(self, trio: Trio, replies: Ints, kinds: int) -> Floats:
        """A reply tells mostly which of its own three cards are in the envelope: their pattern.

        Add what it then tells of each category's card, leaving out only how those go together.
        """
        count = len(replies)
        first, second, third = (self._inside[card].view(np.uint8) for card in trio)
        cells = replies * 8 + (first * 4 + second * 2 + third)
        by_pattern = np.bincount(cells, minlength=kinds * 8).reshape(kinds, 8)
        spread = self._noise(by_pattern.sum(axis=1, keepdims=True))
        given_pattern = self._noise(by_pattern)
        information = spread - given_pattern
        for places, size in self._places:
            if np.count_nonzero(by_pattern) * size * 2 <= count:
                table = np.bincount(cells * size + places, minlength=kinds * 8 * size)
                information += given_pattern - self._noise(table.reshape(kinds, -1))
        left = (by_pattern > 0) @ self._envelopes_by_pattern(trio) @ by_pattern.sum(axis=1) / count
        return np.array([[np.clip(information, 0, spread), spread, left]])

    def _noise(self, table: Ints) -> float:
        """The entropy of the row, given the column."""
        terms = self._terms
        return float(terms[table.sum(axis=0)].sum() - terms.take(table).sum()) / len(self._envelope)

    @cached_property
    def _places(self) -> list[tuple[Ints, int]]:
        kinds = self._game.table.deck.categories
        return [(self._inside[kind].argmax(axis=0), len(kind)) for kind in kinds]

    def _envelopes_by_pattern(self, trio: Trio) -> Floats:
        assert self._support is not None
        counts = (self._support > 0).astype(float)
        for card, kind in zip(trio, self._game.table.deck.categories, strict=True):
            named = counts[card - kind.start]
            counts = np.stack([counts.sum(axis=0) - named, named], axis=-1)
        return counts.ravel()
