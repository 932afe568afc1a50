"""The three scores of a suggestion, from a contingency table of replies against envelopes.

They are the mutual information between the reply and the envelope, the entropy of the reply, and
the expected number of envelopes that the reply leaves possible.
"""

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
    """A table of n·log2(n) for each n below `size`, or of Grassberger's (2003) form for a sample.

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
    """Scores trios on one set of deals.

    `exact` says that the deals are all there are, once with each tie-break. Otherwise they are a
    sample, and `envelopes`, the true chance of each, takes most of the noise out of it.
    Without them, only the envelopes that were drawn count as possible.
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
        deck = game.table.deck
        sizes = np.bincount(indices, minlength=deck.trio_count)
        weights = sizes.reshape(deck.category_sizes) if envelopes is None else envelopes
        drawn = np.flatnonzero(sizes)
        self._envelope = (np.cumsum(sizes > 0) - 1)[indices]
        self._sizes = sizes[drawn]
        chances = weights.ravel()[drawn]
        self._chances = chances / chances.sum()
        self._is_possible = weights > 0
        self._terms = _n_log_n(1 << len(indices).bit_length(), exact)
        self.is_sparse = False  # whether the deals were few for the size of any table

    def scores(self, trios: Sequence[Trio]) -> Floats:
        """Each trio's information, reply entropy and envelopes left, shaped (trios, 3)."""
        replies, envelopes = reply_count(self._game), len(self._sizes)
        if replies * envelopes <= max(len(self._envelope) / _DEALS_PER_CELL, _SMALL_TABLE):
            batches = self._replies(trios)
            tables = (cross_tally(batch, self._envelope, (replies, envelopes)) for batch in batches)
            return np.vstack([self._from_tables(table) for table in tables])
        rows = (row for batch in self._replies(trios) for row in batch)
        pairs = zip(trios, rows, strict=True)
        return np.vstack([self._from_occurring_replies(trio, row) for trio, row in pairs])

    def _from_tables(self, tables: Ints) -> Floats:
        """The scores, from counts of deals that are shaped (trios, replies, envelopes)."""
        terms, sizes = self._terms, self._sizes
        per_deal = self._chances / sizes
        replies = tables @ per_deal
        reply_entropy = entropy(replies, axis=1)
        given_envelope = (terms[sizes] - terms.take(tables).sum(axis=1)) @ per_deal
        left = np.count_nonzero(tables, axis=2)
        if not self._exact:
            # The Miller-Madow correction, for the entropy that a sample misses.
            occurring = np.count_nonzero(replies, axis=1)
            reply_entropy += (occurring - 1) / (2 * np.log(2) * sizes.sum())
            # Chao's estimate of how many more envelopes a larger sample would have turned up.
            once, twice = (np.count_nonzero(tables == n, axis=2) for n in (1, 2))
            left = np.minimum(
                left + once * (once - 1) / (2 * twice + 2), how_many(self._is_possible)
            )
        information = np.clip(reply_entropy - given_envelope, 0, reply_entropy)
        return np.column_stack([information, reply_entropy, (replies * left).sum(axis=1)])

    def _from_occurring_replies(self, trio: Trio, replies: Ints) -> Floats:
        """One trio's scores, shaped (1, 3), from a table of only the replies that occur.

        With many players or cards, most replies are impossible for any one trio.
        """
        occurs = np.bincount(replies) > 0
        replies, occurring = (np.cumsum(occurs) - 1).take(replies), how_many(occurs)
        self.is_sparse = True
        if self._exact or occurring * len(self._sizes) <= 2 * len(replies):
            table = cross_tally(replies[None].copy(), self._envelope, (occurring, len(self._sizes)))
            if self._exact or how_many(table == 1) <= _MOST_ALONE * len(replies):
                return self._from_tables(table)
        return self._by_category(trio, replies, occurring)

    def _by_category(self, trio: Trio, replies: Ints, occurring: int) -> Floats:
        """Approximate one trio's scores, where the deals are too few for a whole table.

        A reply tells mostly which of the trio's own cards are in the envelope: their pattern. By
        the chain rule, add what it then tells of each category's card. That leaves out only how the
        categories go together.
        """
        count = len(replies)
        first, second, third = (self._inside[card].view(np.uint8) for card in trio)
        cells = replies * 8 + (first * 4 + second * 2 + third)
        by_pattern = np.bincount(cells, minlength=occurring * 8).reshape(occurring, 8)
        reply_entropy = self._conditional_entropy(by_pattern.sum(axis=1, keepdims=True))
        given_pattern = self._conditional_entropy(by_pattern)
        information = reply_entropy - given_pattern
        for indices, size in self._envelope_cards:
            if np.count_nonzero(by_pattern) * size * 2 <= count:
                table = np.bincount(cells * size + indices, minlength=occurring * 8 * size)
                given_card_too = self._conditional_entropy(table.reshape(occurring, -1))
                information += given_pattern - given_card_too
        left = (by_pattern > 0) @ self._envelopes_by_pattern(trio) @ by_pattern.sum(axis=1) / count
        return np.array([[np.clip(information, 0, reply_entropy), reply_entropy, left]])

    def _conditional_entropy(self, table: Ints) -> float:
        """The conditional entropy of a table's row given its column, in bits."""
        terms = self._terms
        return float(terms[table.sum(axis=0)].sum() - terms.take(table).sum()) / len(self._envelope)

    @cached_property
    def _envelope_cards(self) -> list[tuple[Ints, int]]:
        """For each category: the index in it of each deal's envelope card, and its size."""
        categories = self._game.table.deck.categories
        return [(self._inside[cards].argmax(axis=0), len(cards)) for cards in categories]

    def _envelopes_by_pattern(self, trio: Trio) -> Floats:
        """How many possible envelopes have each of the 8 patterns of this trio's cards."""
        counts = self._is_possible.astype(float)
        for card, category in zip(trio, self._game.table.deck.categories, strict=True):
            named = counts[card - category.start]
            counts = np.stack([counts.sum(axis=0) - named, named], axis=-1)
        return counts.ravel()
