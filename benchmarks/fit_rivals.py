"""Fit the kinds of rival: what each names, and when it wins. `benchmarks.fit` runs it.

Each player's notepad is filled in just as the reading does it, but on the true deal. A crowd of
simulated people is split into kinds by stochastic EM: draw each player's kind by how well it
fits, and fit again. So is a crowd of quick solvers.
"""

import random
from dataclasses import replace
from functools import partial

import numpy as np

from benchmarks.matches import Setting, kept, play
from cluedo_cli.arena.bots import Logic
from cluedo_cli.arena.person_bot import PEOPLE, Person
from cluedo_cli.arena.personalities import Personality
from cluedo_cli.arena.roster import BOTS
from cluedo_cli.game.actions import Accuse, Wait
from cluedo_cli.game.deck import ROOM
from cluedo_cli.game.evidence import fact_set_of
from cluedo_cli.odds.chances import exact_odds
from cluedo_cli.odds.pool import pool_deals
from cluedo_cli.rivals.cues import Onlooker
from cluedo_cli.rivals.fitting import Gaussian, Observed
from cluedo_cli.rivals.guessing_right import WINNING
from cluedo_cli.rivals.kinds import SPANS, WEIGHT_COUNT
from cluedo_cli.rivals.learning import learn, study
from cluedo_cli.rivals.notepads import hands_in
from cluedo_cli.rivals.observations import observe

KINDS, ROUNDS = 8, 30
CROWD_GAMES, BOT_GAMES = 1_500, 140
FITTED_BOTS = ("pencil", "logic", "greedy", "mixed")
# Some people play much as the bots do.
CROWD = [*PEOPLE, *["anyone"] * 15, "pencil", "logic", "logic", "greedy", "mixed", "mixed"]
QUICK_KINDS, QUICK_GAMES = 5, 520
SIZES = (4, 4, 3, 4, 5, 4, 6)
MOST_CHOICES = 75  # of one player, so that a long game doesn't outweigh the rest
# The pull toward zero keeps people from being taken for as exact as bots are.
PEOPLE_RIDGE, BOT_RIDGE = 1.0, 0.2


class QuickPerson(Person):
    """Somebody who deduces all that they can and wastes no question, but has habits too."""

    def __init__(self, seat, rng):
        super().__init__(seat, rng)
        self.personality = Personality(
            deduces=True,
            bluffs=rng.uniform(0, 0.3),
            repeats=rng.choice((0, 0, 0.5)),
            chases=rng.uniform(0.3, 1),
            singles=rng.choice((0, 0, 0.3)),
            hides=rng.choice((0.2, 0.8, 1)),
            dull_room=rng.uniform(0.2, 0.6),
            gambles=rng.choice((1, 1, 2, 3)),
        )


class OddsPlayer(Logic):
    """Somebody with the exact odds, who names the likeliest cards but hides a nearly sure one."""

    def __init__(self, seat, rng):
        super().__init__(seat, rng)
        self.hides_from, self.gambles_from = rng.uniform(0.4, 1.2), rng.uniform(0.5, 1.5)

    def odds(self, game):
        return exact_odds(pool_deals([fact_set_of(game)]))

    def plans(self, game, candidates):
        chances, named = self.odds(game).cards[game.table.envelope], []
        for category in game.table.deck.categories:
            best = max(category, key=lambda card: chances[card] * self.rng.uniform(1, 1.1))
            own = [card for card in game.hand if card in category]
            hides = own and chances[best] >= min(self.hides_from, 1)
            named.append(self.rng.choice(own) if hides else best)
        gains = {room: 0.3 + chances[room] for room in game.table.deck.categories[ROOM]}
        return gains, lambda room: (*named[:ROOM], named[ROOM] if room is None else room)

    def act(self, game):
        if (action := super().act(game)) != Wait():
            return action
        ((trio, chance),) = self.odds(game).likeliest(1)
        return Accuse(trio) if chance >= self.gambles_from else action


QUICK_CROWD = [*[QuickPerson, OddsPlayer, BOTS["greedy"]] * 3, BOTS["cluedo"]]


def observed_players(bots, number):
    """What each player chose, in a game among bots drawn from these."""
    me, *rivals = random.Random(number).choices(bots, k=SIZES[number % 7])
    _, played = play(me, Setting(tuple(rivals), on_board=number % 5 == 0), number * 60)
    if played.slips.made:  # a false pass leaves notepads that no player would have
        return []
    game = played.end.game
    hands = hands_in(game.table, np.array(played.end.deal, np.int8)[:, None])
    cues = dict(Onlooker(game).watch(game))
    if number % 2:  # half of the walks are seen as in a log that has no board
        for cue in cues.values():
            cue[:, -1] = 0
    found = observe(game, game.table.seats, cues, hands, np.random.default_rng(number))
    return [observations[:MOST_CHOICES] for observations in found.values()]


def players_of(title, bots, games):
    tables = kept(f"observed-{title}", partial(observed_players, bots), range(games))
    return [player for table in tables for player in table]


def clustered(players, count, ridge, whim):
    """The weights of each of so many kinds, and each kind's share of the players."""
    rng, observed, shape = np.random.default_rng(0), Observed(players), (len(players), 1)
    belief = Gaussian(np.zeros(WEIGHT_COUNT), ridge * np.eye(WEIGHT_COUNT))
    kinds, kind_of = np.zeros((count, WEIGHT_COUNT)), rng.integers(count, size=shape)
    for _ in range(ROUNDS):
        kinds = [observed.improved(w, 1.0 * (kind_of == at), belief) for at, w in enumerate(kinds)]
        shares = np.bincount(kind_of[:, 0], minlength=count) / len(players)
        fits = np.hstack([observed.log_likelihoods(weights, whim, shape) for weights in kinds])
        kind_of = (fits + np.log(shares) + rng.gumbel(size=fits.shape)).argmax(1, keepdims=True)
    return kinds, shares


def fit_simulated(model, count=KINDS):
    crowd = players_of("crowd", [BOTS[name] for name in CROWD], CROWD_GAMES)
    return clustered(crowd, count, PEOPLE_RIDGE, model.guesses.whim)


def fit_quick(model, count=QUICK_KINDS):
    crowd = players_of("quick", QUICK_CROWD, QUICK_GAMES)
    return clustered(crowd, count, PEOPLE_RIDGE, model.guesses.whim)


def fit_bot(model, name):
    (kind,), _ = clustered(
        players_of(name, [BOTS[name]], BOT_GAMES), 1, BOT_RIDGE, model.guesses.whim
    )
    return kind


def study_rivals(game):
    return study(game, {seat: "anyone" for seat in game.table.seats if seat != game.me})


def fit_recorded(model, studied):
    """One kind for all the rivals in some recorded games, learned as a regular is.

    It starts from the crowd's kinds alone, so that it owes nothing to the last such fit. When
    it wins is left as they have it, since such logs often stop short of the end.
    """
    count = model.quick.start
    simulated = replace(model, strangers=model.strangers[:count], shares=model.shares[:count])
    kind = np.array(learn(simulated, studied).priors["anyone"].kind)
    usual = np.average(simulated.strangers, axis=0, weights=simulated.shares)
    kind[SPANS[WINNING]] = usual[SPANS[WINNING]]
    return kind
