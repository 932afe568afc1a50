"""Learn a kind for each player from their earlier games, as one seat logged them.

The logs don't show the hands, so this is expectation-maximisation. Weigh deals that fit each log by
the habits so far, fit the habits to those deals, and repeat. Each kind starts as the average
stranger, and moves most freely in the directions in which strangers differ.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from cluedo_cli.game.evidence import fact_set_of
from cluedo_cli.game.game import Game
from cluedo_cli.game.table import Seat
from cluedo_cli.odds.arrays import Floats, Ints
from cluedo_cli.odds.pool import pool_deals
from cluedo_cli.rivals.cues import Onlooker
from cluedo_cli.rivals.fitting import Gaussian, Observed
from cluedo_cli.rivals.kinds import WEIGHT_COUNT
from cluedo_cli.rivals.model import Model, Prior
from cluedo_cli.rivals.notepads import hands_in
from cluedo_cli.rivals.observations import Observation, observe
from cluedo_cli.rivals.posterior import first_turns

_DEALS, _MAX_EDGES = 300, 500_000  # for each game
_ROUNDS = 8


class Studied(NamedTuple):
    """An earlier game, with deals that fit its log and what its players chose in each."""

    game: Game
    hands: Ints  # shaped (holders, deals)
    observations: Mapping[str, list[Observation]]  # by player


class Learned(NamedTuple):
    """What some games say of their players, and of their deals."""

    priors: Mapping[str, Prior]
    deal_weights: Floats  # shaped (games, deals), and each game's add up to 1


def study(game: Game, players: Mapping[Seat, str]) -> Studied:
    """Draw deals for a log, and observe these players in them. An impossible log is an error."""
    rng = np.random.default_rng(0)
    deals = pool_deals([fact_set_of(game)], max_edges=_MAX_EDGES).draw(_DEALS, rng)
    game, hands = first_turns(game), hands_in(game.table, deals)
    cues = dict(Onlooker(game).watch(game))
    observations: dict[str, list[Observation]] = defaultdict(list)
    for seat, observed in observe(game, players, cues, hands, rng).items():
        observations[players[seat]] += observed
    return Studied(game, hands, observations)


def learn(model: Model, games: Sequence[Studied]) -> Learned:
    """Fit a kind to each player who was observed. The more games, the more it is trusted."""
    played = Counter(player for game in games for player in game.observations)
    observed = {p: Observed(game.observations.get(p, ()) for game in games) for p in played}
    belief, shape = _any_stranger(model), (len(games), _DEALS)
    kinds = dict.fromkeys(played, belief.mean)

    def weigh_deals() -> Floats:
        logs = np.zeros(shape)
        for player, kind in kinds.items():
            logs += observed[player].log_likelihoods(kind, model.guesses.whim, shape)
        weights: Floats = np.exp(logs - np.logaddexp.reduce(logs, axis=1, keepdims=True))
        return weights

    for _ in range(_ROUNDS):
        deal_weights = weigh_deals()
        kinds = {p: observed[p].improved(kind, deal_weights, belief) for p, kind in kinds.items()}
    priors = {
        player: Prior(tuple(kinds[player].tolist()), count / (count + model.guesses.games_to_trust))
        for player, count in played.items()
    }
    return Learned(priors, weigh_deals())


def _any_stranger(model: Model) -> Gaussian:
    """The mean and spread of the strangers' kinds, widened so that anyone may have quirks.

    Quick solvers are left out: their weights are so large that they would set the spread.
    """
    usual = [at for at in range(len(model.strangers)) if at not in model.quick]
    kinds, shares = np.array(model.strangers)[usual], np.array(model.shares)[usual]
    mean = np.average(kinds, axis=0, weights=shares)
    covariance = np.cov(kinds, rowvar=False, aweights=shares)
    quirks = model.guesses.individuality**2 * np.eye(WEIGHT_COUNT)
    return Gaussian(mean, np.linalg.inv(covariance + quirks).astype(float))
