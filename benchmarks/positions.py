"""How well a model reads the rivals, judged on positions of games that a cheap bot played."""

import random
from typing import NamedTuple

import numpy as np

from benchmarks.matches import play
from benchmarks.tables import share
from cluedo_cli.advice.adviser import Tactics
from cluedo_cli.arena.bots import Logic
from cluedo_cli.game.events import Suggestion
from cluedo_cli.game.evidence import trusting
from cluedo_cli.logic.solver import is_possible
from cluedo_cli.odds.arrays import totals
from cluedo_cli.odds.chances import envelope_indices, exact_odds
from cluedo_cli.odds.pool import pool_deals
from cluedo_cli.rivals.posterior import Posterior

POSITIONS = 2  # from each game
BOLD = 0.5  # a likeliest envelope with this chance is one that might be gambled on
SMOOTHING = 0.01  # the plain odds' part, lest no deal that is drawn has the true envelope


class Score(NamedTuple):
    bits: float  # gained on the true envelope, over the plain odds
    stated: float  # the likeliest envelope's chance
    is_right: bool  # whether that is the true one


def positions(setting, number):
    """Some of my positions as a turn ends, from my second on, while the envelope is open.

    Each comes with the plain odds of the envelopes, and the index of the true one.
    """
    mine, played = play(Logic, setting, number)
    game = played.end.seen_by(mine)
    (truth,) = envelope_indices(game.table, np.array(played.end.deal, np.int8)[:, None])
    ends = [at for at, e in enumerate(game.events) if isinstance(e, Suggestion) and e.seat == mine]
    found = []
    for at in random.Random(number).sample(ends[1:], len(ends[1:])):
        evidence = trusting(game.before(at + 1))
        if len(found) < POSITIONS and is_possible(evidence.versions[0]):
            plain = exact_odds(pool_deals(evidence.versions)).envelopes.ravel()
            if 0 < plain[truth] < 1 - 1e-9:
                found.append((evidence, plain, truth))
    return found


def score(model, evidence, plain, truth):
    weighed = Posterior(model, evidence).focused(Tactics().deals, np.random.default_rng(0))
    indices = envelope_indices(evidence.game.table, weighed.deals)
    chances = totals(indices, weighed.weights, len(plain))
    bits = np.log2((1 - SMOOTHING) * chances[truth] / plain[truth] + SMOOTHING)
    return Score(float(bits), float(chances.max()), bool(chances.argmax() == truth))


def scores(models, setting, number):
    """For each model, its scores on one game's positions."""
    found = positions(setting, number)
    return [[score(model, *position) for position in found] for model in models]


def bits_by_game(games):
    return np.array([np.mean([one.bits for one in game]) for game in games if game])


def mean_text(bits):
    return f"{bits.mean():+.2f} ± {1.96 * bits.std(ddof=1) / np.sqrt(len(bits)):.2f}"


def bold_text(games):
    """How true the bold chances were. A game counts once, since its positions share an envelope."""
    firsts = (next((one for one in game if one.stated >= BOLD), None) for game in games)
    bold = [one for one in firsts if one]
    stated = np.mean([one.stated for one in bold])
    return f"{len(bold)} at {stated:.0%}, right {share([one.is_right for one in bold])}"
