"""The reading of rivals, on games that people recorded. Give the folder that holds their logs.

One kind of rival is fitted on these games, so each game is scored by a fit that left it out.

After each suggestion, the score is the bits gained on the true envelope over the plain odds. Where
a log never settles the envelope, the gain is on those that its end leaves open.
"""

import sys
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.fit_rivals import fit_recorded, study_rivals
from benchmarks.positions import SMOOTHING, mean_text
from benchmarks.tables import head, row
from cluedo_cli import Assistant
from cluedo_cli.advice.adviser import Adviser, Tactics
from cluedo_cli.game.actions import Accuse
from cluedo_cli.game.events import Suggestion
from cluedo_cli.game.evidence import trusting
from cluedo_cli.odds.arrays import totals
from cluedo_cli.odds.chances import envelope_indices, exact_odds
from cluedo_cli.odds.pool import pool_deals
from cluedo_cli.rivals.model import load_model
from cluedo_cli.rivals.posterior import Posterior

DEALS = 4_000


def recorded_games(folder):
    return {path.stem: Assistant(path.read_bytes()).game for path in sorted(folder.glob("*.clue"))}


def plain_odds(game):
    return exact_odds(pool_deals(trusting(game).versions))


def moments(game):
    """The game after each suggestion, while the envelope is still open."""
    for at, event in enumerate(game.events):
        if isinstance(event, Suggestion):
            odds = plain_odds(game.before(at + 1))
            if not odds.known.solved:
                yield game.before(at + 1), odds


def gain(model, game):
    """The mean over the game."""
    truth, found = plain_odds(game).envelopes, []
    for then, odds in moments(game):
        weighed = Posterior(model, trusting(then)).focused(DEALS, np.random.default_rng(0))
        chances = totals(envelope_indices(game.table, weighed.deals), weighed.weights, truth.size)
        ratios = chances / np.maximum(odds.envelopes.ravel(), 1e-99)
        found.append(np.log2((1 - SMOOTHING) * ratios @ truth.ravel() + SMOOTHING))
    return np.mean(found)


def gambles(model, game):
    """Each that is advised: its stated chance, and its chance by the end of the log."""
    truth = dict(plain_odds(game).likeliest())
    for then, odds in moments(game):
        if then.events[-1].seat == game.me:
            advice = Adviser(trusting(then), odds.known, Tactics(), model=model).advice()
            if isinstance(advice.action, Accuse):
                yield advice.chance, truth.get(advice.action.trio, 0)


if __name__ == "__main__":
    games, shipped, gains = recorded_games(Path(sys.argv[1])), load_model(), []
    studied = {name: study_rivals(game) for name, game in games.items()}
    head("Game", "Bits gained", "Gambles: stated, and by the end of the log")
    for name, game in games.items():
        kind = fit_recorded(shipped, [one for other, one in studied.items() if other != name])
        model = replace(shipped, strangers=(*shipped.strangers[:-1], tuple(kind)))
        gains.append(gain(model, game))
        made = "; ".join(f"{stated:.0%}, {right:.0%}" for stated, right in gambles(model, game))
        row(name, f"{gains[-1]:+.2f}", made)
    row("Mean", mean_text(np.array(gains)), "")
