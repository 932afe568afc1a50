"""Weigh deals by how well they explain the way that the rivals have played.

This is importance sampling. Draw deals, fill in each rival's notepad under each, and weigh the
deal by the chance of what they then named, showed and didn't accuse, over all kinds of player.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cluedo_cli.game.events import Suggestion
from cluedo_cli.game.puzzle import Evidence
from cluedo_cli.game.table import Seat
from cluedo_cli.odds.arrays import Deals, Floats, Ints, totals
from cluedo_cli.odds.chances import Odds, estimate, tally
from cluedo_cli.odds.pool import DealPool, pool_deals
from cluedo_cli.rivals.cues import Onlooker
from cluedo_cli.rivals.likelihood import log_likelihoods, ways_of_choosing_rooms
from cluedo_cli.rivals.mixture import Mixture, mixture_of
from cluedo_cli.rivals.notepads import RivalNotepads, hands_in
from cluedo_cli.rivals.parameters import guess

_TURNS_READ = 80  # later turns still count as facts, but not as evidence of habits
_MAX_EDGES = 2_000_000
_SAMPLES, _BATCH = 60_000, 6_000
_REFOCUSINGS = 2
_SHARP_ENOUGH = 0.05  # effective deals for each one drawn
_DOUBT, _MOST_TRUST = 6, 0.95


@dataclass(frozen=True)
class WeighedDeals:
    """Weighted deals, with the rivals' notepads in each."""

    deals: Deals
    hands: Ints
    weights: Floats  # they add up to 1
    log_scale: float  # of the weights before that, so that readings can be pooled
    notepads: dict[Seat, RivalNotepads]
    mixture: Mixture

    @cached_property
    def inside(self) -> Floats:
        """By card: its chance of being in the envelope."""
        table = next(iter(self.notepads.values())).table
        inside: Floats = (self.deals == table.envelope) @ self.weights
        return inside

    @property
    def effective_deals(self) -> float:
        """How many equally weighted deals would be as good."""
        return float(1 / (self.weights @ self.weights))


class Posterior:
    """Draws deals that fit the evidence, and weighs them by the rivals' play."""

    def __init__(self, evidence: Evidence) -> None:
        game = evidence.game.without(evidence.doubted)
        turns = [at for at, event in enumerate(game.events) if isinstance(event, Suggestion)]
        self.game = game = game.before(turns[_TURNS_READ]) if turns[_TURNS_READ:] else game
        self.onlooker = Onlooker(game)
        self._cues = dict(self.onlooker.watch(game))
        self._steer = np.ones((len(game.table.holders), len(game.table.deck.cards)))
        self._steer[game.table.seats] = np.where(self.onlooker.named, guess("named_and_held"), 1)
        if game.me is not None:
            self._steer[game.me] = 1
        self.pool: DealPool = pool_deals(evidence.versions, self._steer, max_edges=_MAX_EDGES)

    def focused(self, count: int, rng: "np.random.Generator") -> WeighedDeals:
        """Read again while few deals carry the weight, each time drawing more like those."""
        weighed_deals = self.read(count, rng)
        for _ in range(_REFOCUSINGS):
            if weighed_deals.effective_deals >= _SHARP_ENOUGH * count or not self._steer_by(
                weighed_deals
            ):
                break
            weighed_deals = self.read(count, rng)
        return weighed_deals

    def _steer_by(self, weighed_deals: WeighedDeals) -> bool:
        """Raise each pair that weighs more than its share of the deals. Says if that worked."""
        holders, count = len(self.game.table.holders), len(weighed_deals.weights)
        drawn = np.array([totals(row, None, holders) for row in weighed_deals.deals]).T / count
        weighed = np.array(
            [totals(row, weighed_deals.weights, holders) for row in weighed_deals.deals]
        ).T
        # The fewer deals the reading rests on, the less of it we believe.
        trust = min(
            weighed_deals.effective_deals / (weighed_deals.effective_deals + _DOUBT), _MOST_TRUST
        )
        steer = self._steer * (1 - trust + trust * (weighed + 1e-9) / (drawn + 1e-9))
        pool = self.pool.reweighted(steer, _MAX_EDGES // 4)
        if pool:
            self.pool, self._steer = pool, steer
        return pool is not None

    def read(self, count: int, rng: "np.random.Generator") -> WeighedDeals:
        game, table = self.game, self.game.table
        deals = self.pool.draw(count, rng)
        hands = hands_in(table, deals)
        rivals = [seat for seat in table.seats if seat != game.me]
        notepads = {seat: RivalNotepads(table, seat, hands) for seat in rivals}
        fits, plain = log_likelihoods(game, self._cues, notepads, hands, rng)
        for card in np.flatnonzero((self._steer != 1).any(axis=0)):
            plain -= np.log(self._steer[:, card]).take(deals[card])
        for notepad in notepads.values():
            notepad.think()
        mixture = mixture_of(fits, np.array(list(ways_of_choosing_rooms(game).values())))
        weights, log_scale = _hedged(plain, mixture)
        return WeighedDeals(deals, hands, weights, log_scale, notepads, mixture)

    def chances(self, samples: int, rng: "np.random.Generator") -> tuple[Floats, float]:
        """The shares of a `tally`, and the largest standard error of any."""
        batches = max(min(samples, 10), -(-samples // _BATCH))
        batches_weighed = (self.read(-(-samples // batches), rng) for _ in range(batches))
        rows = [(r.log_scale, tally(self.game.table, r.deals, r.weights)) for r in batches_weighed]
        scales, tallies = (np.array(column) for column in zip(*rows, strict=True))
        shares, _ = _shares(scales)
        chances = shares @ tallies
        # The spread between independent batches gives the error of their weighted mean.
        spread = np.sqrt(shares**2 @ (tallies - chances) ** 2 / max(1 - shares @ shares, 1e-9))
        return chances, min(max(float(spread.max()), 0.5 / samples), 0.5) if batches > 1 else 0.5


def _hedged(plain: Floats, mixture: Mixture) -> tuple[Floats, float]:
    """Each deal's weight, and the log of their sum. `plain` has the logs without any habits."""
    with_bots, bots = _shares(plain + mixture.bots)
    people, unreadable = mixture.people, guess("unreadable")
    with_people = (1 - unreadable) * _shares(plain + guess("trust") * people)[0]
    with_people += unreadable * _shares(plain)[0]
    shares, log_scale = _shares(np.array([bots, _shares(plain + people)[1]]))
    return shares[0] * with_bots + shares[1] * with_people, log_scale


def _shares(logs: Floats) -> tuple[Floats, float]:
    """Weights that add up to 1, and the log of what they added up to."""
    weights = np.exp(logs - logs.max())
    return weights / weights.sum(), float(logs.max() + np.log(weights.sum()))


def behaviour_odds(
    evidence: Evidence, pool: DealPool, seed: int, samples: int | None = None
) -> Odds:
    """`pool` is the uniform one, which says what is possible at all."""
    posterior, rng = Posterior(evidence), np.random.default_rng(seed)
    samples = samples or _SAMPLES
    posterior.focused(_BATCH, rng)
    return estimate(pool, *posterior.chances(samples, rng), 0.5 / samples, "behaviour")
