"""The odds of a case: exact where we can count, else estimated with a standard error."""

from dataclasses import dataclass
from functools import cached_property
from itertools import product
from math import ceil

import numpy as np

from cluedo_cli.game.certainties import Certainties
from cluedo_cli.game.deck import Trio, as_trio
from cluedo_cli.game.table import Table
from cluedo_cli.odds.arrays import Deals, Floats, Ints, entropy, how_many, totals
from cluedo_cli.odds.marginals import chances_in
from cluedo_cli.odds.pool import BATCH, DealPool

SAMPLES = 100_000
_CROWDS = 20  # independent runs of the particle sampler, whose spread gives its error
_ALMOST_ONE = 1 - 1e-12


@dataclass(frozen=True)
class Odds:
    """The chance of each card with each holder, and of each whole envelope.

    A chance is 0 or 1 only where logic says so.
    """

    table: Table
    cards: Floats  # shaped (holders, cards)
    envelopes: Floats  # shaped (suspects, weapons, rooms)
    deals: int | None = None  # None for an estimate
    standard_error: float = 0.0  # the largest of any chance
    model: str = "uniform"
    is_countable: bool = True

    @property
    def bits_left(self) -> float:
        """How much is left to learn about the envelope: its entropy in bits."""
        return float(entropy(self.envelopes))

    @cached_property
    def known(self) -> Certainties:
        """What is certain, read off from the chances that are not 0."""
        holders, cards = (axis.tolist() for axis in np.nonzero(self.cards))
        return Certainties(self.table, frozenset(zip(holders, cards, strict=True)))

    def likeliest(self, count: int | None = None) -> list[tuple[Trio, float]]:
        """The possible envelopes, likeliest first, then in deck order."""
        flat, kinds = self.envelopes.ravel(), self.table.deck.categories
        possible = np.flatnonzero(flat)
        ranked = possible[np.argsort(-flat[possible].round(13), kind="stable")][:count]
        places = zip(np.unravel_index(ranked, self.envelopes.shape), kinds, strict=True)
        trios = zip(*((at + kind.start).tolist() for at, kind in places), strict=True)
        return list(zip(trios, flat[ranked].tolist(), strict=True))


def trio_at(table: Table, index: int) -> Trio:
    """The trio at an index into the flattened `Odds.envelopes`."""
    suspects, weapons, rooms = table.deck.categories
    suspect, rest = divmod(index, len(weapons) * len(rooms))
    return as_trio((suspects[suspect], weapons[rest // len(rooms)], rooms[rest % len(rooms)]))


def envelope_indices(table: Table, deals: Deals) -> Ints:
    """Each deal's envelope, as an index into the flattened `Odds.envelopes`."""
    index = np.zeros(deals.shape[1], np.intp)
    for kind in table.deck.categories:
        index *= len(kind)
        for place, card in enumerate(kind):
            index += (deals[card] == table.envelope) * np.int8(place)
    return index


def odds_of(pool: DealPool, seed: int = 0) -> Odds:
    """The odds over a pool: exact if it can be counted, and otherwise sampled."""
    return exact_odds(pool) if pool.graphs else sampled_odds(pool, seed)


def exact_odds(pool: DealPool) -> Odds:
    """Count the odds over a pool of graphs, weighing each version by its number of deals."""
    by_card, by_envelope = np.zeros(1), np.zeros(1)
    for part, total in zip(pool.graphs, pool.totals, strict=True):
        cards, envelopes = chances_in(part)
        by_card = by_card + total / pool.total * cards
        by_envelope = by_envelope + total / pool.total * envelopes
    deals = sum(part.count() for part in pool.graphs)
    return Odds(pool.table, _firm(by_card, 0), _firm(by_envelope, None), deals)


def sampled_odds(pool: DealPool, seed: int, samples: int | None = None) -> Odds:
    """Estimate the odds from drawn deals (Monte Carlo), with their standard error."""
    samples = samples or SAMPLES
    rng = np.random.default_rng(seed)
    batches = pool.batches(samples, rng, BATCH if pool.graphs else ceil(samples / _CROWDS))
    tallies = np.array([tally(pool.table, deals) for deals in batches])
    chances = tallies.sum(axis=0) / samples
    # Shrinking toward a half keeps the error above zero when a few samples all agree.
    hedged = (chances * samples + 0.5) / (samples + 1)
    error = float(np.sqrt(hedged * (1 - hedged) / samples).max())
    if not pool.graphs and len(tallies) > 1:
        crowds = tallies / tallies[:, : len(pool.table.holders)].sum(axis=1, keepdims=True)
        error = max(error, float(crowds.std(axis=0, ddof=1).max() / np.sqrt(len(crowds))))
    return estimate(pool, chances, error, floor=0.5 / samples)


def tally(table: Table, deals: Deals, weights: Floats | None = None) -> Floats:
    """How often each (card, holder) occurs, then each envelope, in one flat array."""
    counts = [totals(holders, weights, len(table.holders)) for holders in deals]
    counts.append(totals(envelope_indices(table, deals), weights, table.deck.trio_count))
    return np.concatenate(counts)


def estimate(
    pool: DealPool, chances: Floats, error: float, floor: float, model: str = "uniform"
) -> Odds:
    """Odds from the shares in a `tally`. What is possible but was never drawn gets `floor`."""
    table = pool.table
    pairs = len(table.holders) * len(table.deck.cards)
    cards = chances[:pairs].reshape(-1, len(table.holders)).T
    envelopes = chances[pairs:].reshape(table.deck.category_sizes)
    may_hold, may_be = _possible(pool, cards, envelopes)
    missed = max(how_many(may_be & (envelopes == 0)), 1)
    cards = np.where(may_hold & (cards == 0), floor, cards)
    envelopes = np.where(may_be & (envelopes == 0), floor / missed, envelopes)
    return Odds(
        table, _firm(cards, 0), _firm(envelopes, None), None, error, model, bool(pool.graphs)
    )


def _possible(pool: DealPool, cards: Floats, envelopes: Floats) -> tuple[Ints, Ints]:
    """Which pairs and envelopes occur in any deal. Those that were drawn need no asking."""
    if pool.graphs:
        exact = exact_odds(pool)
        return exact.cards > 0, exact.envelopes > 0
    from cluedo_cli.logic.deduce import deduce, possible_envelopes

    table, known = pool.table, deduce(pool.versions)
    may_hold, may_be = np.zeros(cards.shape, bool), envelopes > 0
    may_hold[tuple(np.array(list(known.possible)).T)] = True
    firsts = np.array([kind.start for kind in table.deck.categories])
    trios = (as_trio(trio) for trio in product(*map(known.candidates, range(3))))
    undrawn = [trio for trio in trios if not may_be[tuple(trio - firsts)]]
    for trio in possible_envelopes(pool.versions, undrawn):
        may_be[tuple(trio - firsts)] = True
    return may_hold, may_be


def _firm(chances: Floats, axis: int | None) -> Floats:
    """Scale chances to add up to 1 along an axis, so that only a certain one is exactly 1."""
    alone = np.count_nonzero(chances, axis=axis, keepdims=True) == 1
    shares = chances / chances.sum(axis=axis, keepdims=True)
    return np.where(alone, chances > 0, np.minimum(shares, _ALMOST_ONE))
