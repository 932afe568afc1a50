"""Weigh deals by how well they explain how the rivals have played.

This is importance sampling. Draw deals, fill in each rival's notepad under each, and weigh the
deal by the chance of what they then named, showed and didn't accuse, over all kinds of player.
"""

from dataclasses import dataclass
from functools import cached_property
from math import ceil

import numpy as np

from cluedo_cli.game.events import Suggestion
from cluedo_cli.game.evidence import Evidence
from cluedo_cli.game.game import Game
from cluedo_cli.game.table import Seat
from cluedo_cli.odds.arrays import Deals, Floats, Ints, totals
from cluedo_cli.odds.chances import Odds, estimate, tally
from cluedo_cli.odds.pool import DealPool, pool_deals
from cluedo_cli.rivals.cues import Onlooker
from cluedo_cli.rivals.likelihood import log_likelihoods, room_habit_priors
from cluedo_cli.rivals.mixture import Mixture, mixture_of
from cluedo_cli.rivals.model import Guesses, Model
from cluedo_cli.rivals.notepads import RivalNotepads, hands_in

_TURNS_WEIGHED = 80  # later turns still count as facts, but not as evidence of habits
_MAX_EDGES = 2_000_000
_SAMPLES, _BATCH = 60_000, 6_000
_REFOCUSINGS = 2
_SHARP_ENOUGH = 0.05  # effective deals for each one drawn
_DOUBT, _MOST_TRUST = 6, 0.95


@dataclass(frozen=True)
class WeighedDeals:
    """A sample of the posterior: weighted deals, with the rivals' notepads in each."""

    deals: Deals
    hands: Ints
    weights: Floats  # they add up to 1
    log_scale: float  # of the weights before that, so that batches can be pooled
    notepads: dict[Seat, RivalNotepads]
    mixture: Mixture

    @cached_property
    def inside(self) -> Floats:
        """Each card's chance of being in the envelope, shaped (cards,)."""
        table = next(iter(self.notepads.values())).table
        inside: Floats = (self.deals == table.envelope) @ self.weights
        return inside

    @property
    def effective_deals(self) -> float:
        """How many equally weighted deals would be as good (the effective sample size)."""
        return float(1 / (self.weights @ self.weights))


def first_turns(game: Game) -> Game:
    """As much of a game as is read for habits."""
    turns = [at for at, event in enumerate(game.events) if isinstance(event, Suggestion)]
    return game.before(turns[_TURNS_WEIGHED]) if len(turns) > _TURNS_WEIGHED else game


class Posterior:
    """Draws deals that fit the evidence, and weighs them by the rivals' play."""

    def __init__(self, model: Model, evidence: Evidence) -> None:
        game = first_turns(evidence.game.without(evidence.doubted))
        self.model, self.game = model, game
        self.onlooker = Onlooker(game)
        self._cues = dict(self.onlooker.watch(game))
        self._steer = np.ones((len(game.table.holders), len(game.table.deck.cards)))
        named_and_held = model.guesses.named_and_held
        self._steer[game.table.seats] = np.where(self.onlooker.named, named_and_held, 1)
        if game.me is not None:
            self._steer[game.me] = 1
        self.pool: DealPool = pool_deals(evidence.versions, self._steer, max_edges=_MAX_EDGES)

    def focused(self, count: int, rng: "np.random.Generator") -> WeighedDeals:
        """Sample the posterior, and again if few deals carry the weight, drawing more like those.

        This is adaptive importance sampling. Later samples keep the new steering.
        """
        weighed_deals = self.sample(count, rng)
        for _ in range(_REFOCUSINGS):
            is_sharp = weighed_deals.effective_deals >= _SHARP_ENOUGH * count
            if is_sharp or not self._steer_by(weighed_deals):
                break
            weighed_deals = self.sample(count, rng)
        return weighed_deals

    def _steer_by(self, weighed_deals: WeighedDeals) -> bool:
        """Draw more of each pair that weighs more than its share, and say if that worked."""
        deals, weights = weighed_deals.deals, weighed_deals.weights
        holders = len(self.game.table.holders)
        drawn = np.array([totals(row, None, holders) for row in deals]).T / len(weights)
        weighed = np.array([totals(row, weights, holders) for row in deals]).T
        # The fewer deals the posterior rests on, the less of it we believe.
        effective = weighed_deals.effective_deals
        trust = min(effective / (effective + _DOUBT), _MOST_TRUST)
        steer = self._steer * (1 - trust + trust * (weighed + 1e-9) / (drawn + 1e-9))
        pool = self.pool.reweighted(steer, _MAX_EDGES // 4)
        if pool:
            self.pool, self._steer = pool, steer
        return pool is not None

    def sample(self, count: int, rng: "np.random.Generator") -> WeighedDeals:
        """Draw deals, and weigh each by the likelihood of the play, undoing the steering."""
        model, game, table = self.model, self.game, self.game.table
        deals = self.pool.draw(count, rng)
        hands = hands_in(table, deals)
        rivals = [seat for seat in table.seats if seat != game.me]
        notepads = {seat: RivalNotepads(table, seat, hands) for seat in rivals}
        by_rival, plain = log_likelihoods(model, game, self._cues, notepads, hands, rng)
        for card in np.flatnonzero((self._steer != 1).any(axis=0)):
            plain -= np.log(self._steer[:, card]).take(deals[card])
        for notepad in notepads.values():
            notepad.think()
        room_habits = np.array(list(room_habit_priors(model, game).values()))
        mixture = mixture_of(model, by_rival, room_habits)
        weights, log_scale = _hedged(plain, mixture.log_likelihood, model.guesses)
        return WeighedDeals(deals, hands, weights, log_scale, notepads, mixture)

    def chances(self, samples: int, rng: "np.random.Generator") -> tuple[Floats, float]:
        """Estimate the shares of a `tally` in batches, with the largest standard error of any."""
        batches = max(min(samples, 10), ceil(samples / _BATCH))
        weighed = (self.sample(ceil(samples / batches), rng) for _ in range(batches))
        table = self.game.table
        rows = [(batch.log_scale, tally(table, batch.deals, batch.weights)) for batch in weighed]
        scales, tallies = (np.array(column) for column in zip(*rows, strict=True))
        shares, _ = _shares(scales)
        chances = shares @ tallies
        # The spread between independent batches gives the error of their weighted mean.
        spread = np.sqrt(shares**2 @ (tallies - chances) ** 2 / max(1 - shares @ shares, 1e-9))
        error = min(max(float(spread.max()), 0.5 / samples), 0.5) if batches > 1 else 0.5
        return chances, error


def _hedged(plain: Floats, by_habits: Floats, guesses: Guesses) -> tuple[Floats, float]:
    """Each deal's weight, and the log of their sum, hedged against people who play oddly.

    `plain` has the log weights without any habits. The habits' likelihood is tempered, and mixed
    with the chance that their play tells nothing.
    """
    tempered, log_scale = _shares(plain + guesses.trust * by_habits)
    uninformative = guesses.uninformative
    return (1 - uninformative) * tempered + uninformative * _shares(plain)[0], log_scale


def _shares(logs: Floats) -> tuple[Floats, float]:
    """Weights that add up to 1 (softmax), and the log of what they added up to (log-sum-exp)."""
    weights = np.exp(logs - logs.max())
    return weights / weights.sum(), float(logs.max() + np.log(weights.sum()))


def behaviour_odds(
    model: Model, evidence: Evidence, pool: DealPool, seed: int, samples: int | None = None
) -> Odds:
    """Estimate the odds with the rivals' play taken as evidence.

    `pool` is the uniform one, which says what is possible at all.
    """
    posterior, rng = Posterior(model, evidence), np.random.default_rng(seed)
    samples = samples or _SAMPLES
    posterior.focused(_BATCH, rng)
    return estimate(pool, *posterior.chances(samples, rng), 0.5 / samples, "behaviour")
