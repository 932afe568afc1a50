"""The reading of rivals, on games that people recorded. Give the folder that holds their logs.

One kind of rival is fitted on these games, and each game is scored by a fit that
left it out. With `--save`, the fit to them all goes into cluedo_cli/rivals/numbers.json.

After each suggestion, the score is the bits gained on the true envelope over the plain odds. Where
a log never settles the envelope, the gain is on those that its end leaves open.
"""

import sys
from pathlib import Path

import numpy as np
from cluedo_cli.rivals.parameters import parameters

from benchmarks.first_release import first_release_odds
from benchmarks.fitting import derivatives, log_chances, newton_step, save
from benchmarks.tables import head, row
from cluedo_cli import Assistant
from cluedo_cli.advice.adviser import Adviser, Tactics
from cluedo_cli.game.actions import Accuse
from cluedo_cli.game.deck import ROOM
from cluedo_cli.game.events import Suggestion
from cluedo_cli.game.puzzle import trusting
from cluedo_cli.odds.arrays import totals
from cluedo_cli.odds.chances import exact_odds
from cluedo_cli.odds.pool import pool_deals
from cluedo_cli.rivals.cues import Onlooker
from cluedo_cli.rivals.habits import CARDS, HABITS, WALKED_ROOM, habit_weights
from cluedo_cli.rivals.likelihood import choices_in
from cluedo_cli.rivals.mixture import tables_of_kinds
from cluedo_cli.rivals.notepads import RivalNotepads, follow_game, hands_in
from cluedo_cli.rivals.posterior import behaviour_odds
from cluedo_cli.rivals.win_chance import win_chances

DEALS, FITTING_DEALS = 10_000, 500
RIDGE, SHARE = 4, 0.6  # guesses: the pull toward simulated people, and the kind's share of tables


def plain_odds(game):
    return exact_odds(pool_deals(trusting(game).versions))


def choices_of(game):
    """All that the rivals named, as they saw it in deals that fit the whole log."""
    rng, table = np.random.default_rng(0), game.table
    hands = hands_in(table, pool_deals(trusting(game).versions).draw(FITTING_DEALS, rng))
    notepads = {seat: RivalNotepads(table, seat, hands) for seat in table.seats if seat != game.me}
    cues, found = dict(Onlooker(game).watch(game)), []
    for at, event, is_over in follow_game(game, notepads, hands, rng):
        if isinstance(event, Suggestion) and event.seat in notepads and not is_over:
            notepads[event.seat].think()
            found += choices_in(event, notepads[event.seat], cues[at])
    return found


def fit_kind(games):
    """EM: weigh each game's deals by the habits so far, and fit the habits to those."""
    simulated = [kind for kind in parameters()["rivals"]["kinds"] if not kind["is_bot"]]

    def usual(key):
        return np.average([k[key] for k in simulated], 0, [k["share"] for k in simulated])

    start = [usual(HABITS[CARDS]), usual(HABITS[WALKED_ROOM])]
    weights = list(start)
    for _ in range(8):
        sums = [[0, 0], [0, 0]]
        for choices in games:
            logs = sum(
                log_chances(c.features, weights[at == ROOM])[c.view, n] for at, c, n in choices
            )
            shares = np.exp(logs - np.logaddexp.reduce(logs))
            for category, choice, named in choices:
                counts, habit = totals(choice.view, shares), int(category == ROOM)
                more = derivatives(choice.features, [named] * len(counts), weights[habit], counts)
                sums[habit] = [old + new for old, new in zip(sums[habit], more, strict=True)]
        weights = [newton_step(weights[at], *sums[at], RIDGE, start[at]) for at in range(2)]
    cards, rooms = (habit.round(2).tolist() for habit in weights)
    habits = dict(zip(HABITS, (cards, rooms, rooms), strict=True))
    win_chance = usual("finishing").round(2).tolist()
    return {
        "family": "recorded",
        "is_bot": False,
        "share": SHARE,
        **habits,
        "finishing": win_chance,
    }


def read_with(kind):
    parameters()["people"]["kinds"] = [kind]
    for table in (habit_weights, win_chances, tables_of_kinds):
        table.cache_clear()


def moments(game):
    """The game after each suggestion, while the envelope is still open."""
    for at, event in enumerate(game.events):
        if isinstance(event, Suggestion):
            odds = plain_odds(game.before(at + 1))
            if not odds.known.solved:
                yield game.before(at + 1), odds


def gains(log):
    """Of 1.0 and of today: the mean over the game."""
    game, found = log.game, []
    truth = plain_odds(game).envelopes
    for then, odds in moments(game):
        evidence = trusting(then)
        now = behaviour_odds(evidence, pool_deals(evidence.versions), 0, DEALS).envelopes
        lines = {at: line for at, line in log.lines.items() if at <= then.events[-1].line}
        ratios = np.array([first_release_odds(lines, DEALS), now]) / np.maximum(
            odds.envelopes, 1e-99
        )
        found.append(np.log2((ratios * truth).sum(axis=(1, 2, 3))))
    return np.mean(found, axis=0)


def gambles(game):
    """Each that is advised: its stated chance, and its chance by the end of the log."""
    truth = dict(plain_odds(game).likeliest())
    for then, odds in moments(game):
        advice = Adviser(trusting(then), odds.known, Tactics()).advice()
        if isinstance(advice.action, Accuse):
            yield advice.chance, truth.get(advice.action.trio, 0)


if __name__ == "__main__":
    paths = sorted(Path(sys.argv[1]).glob("*.clue"))
    logs = [Assistant(path.read_bytes()).log for path in paths]
    choices, scores = [choices_of(log.game) for log in logs], []
    head("Game", "1.0", "Now", "Gambles: stated, and by the end of the log")
    for at, log in enumerate(logs):
        read_with(fit_kind(choices[:at] + choices[at + 1 :]))
        scores.append(gains(log))
        made = "; ".join(f"{stated:.0%}, {right:.0%}" for stated, right in gambles(log.game))
        row(paths[at].stem, *(f"{score:+.2f}" for score in scores[-1]), made)
    errors = np.std(scores, axis=0, ddof=1) / np.sqrt(len(scores))
    means = map("{:+.2f} ± {:.2f}".format, np.mean(scores, axis=0), errors)
    row("Mean ± one standard error", *means, "")
    if "--save" in sys.argv:
        save("people", __file__, kinds=[fit_kind(choices)])
