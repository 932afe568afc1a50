"""Fit the kinds of rival in cluedo_cli/rivals/numbers.json: what each names, and when it wins.

Each player's notepad is filled in just as the reading does it, but on the true deal. A family of
several kinds is split by stochastic EM: draw each player's kind by how well it fits, and fit again.
"""

import random
from collections import defaultdict

import numpy as np

from benchmarks.first_release import FirstRelease
from benchmarks.fitting import fit_choices, log_chances, save
from benchmarks.matches import JOBS, Setting, play
from cluedo_cli.arena.people import PEOPLE
from cluedo_cli.arena.roster import BOTS
from cluedo_cli.arena.tournament import in_parallel
from cluedo_cli.game.deck import ROOM, mask_of
from cluedo_cli.game.events import Accusation, Suggestion
from cluedo_cli.rivals import win_chance
from cluedo_cli.rivals.cues import Onlooker
from cluedo_cli.rivals.habits import CARDS, FEATURES, FREE_ROOM, HABITS, WALKED_ROOM
from cluedo_cli.rivals.likelihood import choices_in
from cluedo_cli.rivals.notepads import RivalNotepads, follow_game, hands_in

# Each family's player, its games, its kinds, and its share of a mixed table.
FAMILIES = {name: (bot, 200, 1, 0.025) for name, bot in PEOPLE.items()}
FAMILIES |= {"anyone": (PEOPLE["anyone"], 2_400, 14, 0.45), "reader": (FirstRelease, 400, 1, 0.04)}
FAMILIES |= {name: (BOTS[name], 400, 1, 0.04) for name in ("pencil", "logic", "greedy")}
FAMILIES |= {"mixed": (BOTS["mixed"], 600, 3, 0.04)}
SIZES = (4, 4, 3, 4, 5, 4, 6)


def observe(job):
    """For each player: (habit, features, card named) and (situation, whether they won then)."""
    family, number = job
    bot = FAMILIES[family][0]
    on_board = number % 3 == 0
    _, played = play(bot, Setting((bot,) * (SIZES[number % 7] - 1), on_board), number * 60)
    game, table = played.end.game, played.end.game.table
    hands = hands_in(table, np.array(played.end.deal, np.int8)[:, None])
    notepads = {seat: RivalNotepads(table, seat, hands) for seat in table.seats}
    cues = dict(Onlooker(game).watch(game))
    named, ended = defaultdict(list), defaultdict(list)
    for at, event, is_over in follow_game(game, notepads, hands, np.random.default_rng(number)):
        seat, notepad = event.seat, notepads[event.seat]
        notepad.think()
        moment, won = win_chance.START, isinstance(event, Accusation) and event.right
        before = game.events[at - 1]
        if is_over:
            trio, envelope = mask_of(event.cards), hands[table.envelope]
            moment = win_chance.moment_after(trio, bool(event.shows), envelope)
            won = seat == played.end.winner and at == len(game.events) - 2
        elif isinstance(event, Suggestion):
            # Half of the walks are seen as in a log that has no board.
            if number % 2:
                cues[at][:, -1] = 0
            for category, choice, card in choices_in(event, notepad, cues[at]):
                habit = CARDS if category != ROOM else WALKED_ROOM if on_board else FREE_ROOM
                named[seat].append((habit, choice.features[0], card))
        elif isinstance(before, Suggestion) and before.seat == seat:
            continue
        ended[seat].append((win_chance.situation(notepad, moment)[0], won))
    return [(named[seat][:45], ended[seat]) for seat in named]


def by_habit(players):
    """For each habit: the features, the cards named, and whose choices they were."""
    for habit in range(len(HABITS)):
        rows = [
            (features, card, player)
            for player, (named, _) in enumerate(players)
            for of, features, card in named
            if of == habit
        ]
        yield tuple(map(np.array, zip(*rows, strict=True)))


def fit_habits(players, kinds, ridge):
    """The weights by kind and habit, and each player's kind."""
    rng, habits = np.random.default_rng(0), list(by_habit(players))
    weights = np.zeros((kinds, len(HABITS), FEATURES))
    kind_of = rng.integers(kinds, size=len(players))
    for _ in range(40 if kinds > 1 else 6):
        fits = np.zeros((len(players), kinds))
        for habit, (features, named, whose) in enumerate(habits):
            for kind in range(kinds):
                own = kind_of[whose] == kind
                start = weights[kind, habit]
                weights[kind, habit] = fit_choices(features[own], named[own], start, ridge, 2)
            logs = log_chances(features, weights[:, habit].T.astype(np.float32))
            np.add.at(fits, whose, logs[np.arange(len(named)), named])
        kind_of = (fits + rng.gumbel(size=fits.shape)).argmax(axis=1)
    return weights, kind_of


def fit_finishing(players):
    situations, won = np.array([row for _, ended in players for row in ended]).T
    winning = win_chance.situation_features()[situations].astype(np.float32)
    features = np.stack([np.zeros_like(winning), winning], axis=1)
    return fit_choices(features, won, np.zeros(winning.shape[1]), 0.3, 25)


def fit_family(index):
    family = list(FAMILIES)[index]
    _, games, kinds, share = FAMILIES[family]
    parameters = random.Random(family).sample(range(1_600), min(games, 1_600))
    parameters += range(1_600, games)
    players = [player for number in parameters for player in observe((family, number))]
    is_bot = family not in PEOPLE
    # A stronger pull toward zero keeps people from being taken for as exact as bots are.
    weights, kind_of = fit_habits(players, kinds, 0.1 if is_bot else 1.0)
    found = []
    for kind in range(kinds):
        members = [player for player, of in zip(players, kind_of, strict=True) if of == kind]
        found.append(
            {
                "family": f"{family} {kind + 1}" if family == "anyone" else family,
                "is_bot": is_bot,
                "share": round(share * len(members) / len(players), 4),
                **dict(zip(HABITS, weights[kind].round(2).tolist(), strict=True)),
                "finishing": fit_finishing(members).round(2).tolist(),
            }
        )
    return found


if __name__ == "__main__":
    families = in_parallel(fit_family, range(len(FAMILIES)), JOBS)
    save("rivals", __file__, kinds=[kind for kinds in families for kind in kinds])
