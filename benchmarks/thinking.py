"""Games in batches, what more deals do for the advice, and how true its chance to win is."""

import sys
import time
from itertools import cycle, islice, pairwise

import numpy as np
from cluedo_cli.rivals.parameters import kinds_of_rival

from benchmarks.matches import FIRST_SEED, JOBS, Setting, play
from benchmarks.tables import head, row, share
from cluedo_cli.advice.adviser import Adviser, Tactics
from cluedo_cli.advice.reasons import WinsMost
from cluedo_cli.arena.bots import Cluedo
from cluedo_cli.arena.roster import BOTS
from cluedo_cli.arena.strangers import STRANGERS
from cluedo_cli.arena.tournament import in_parallel
from cluedo_cli.game.events import Suggestion
from cluedo_cli.game.puzzle import trusting
from cluedo_cli.logic.deduce import deduce
from cluedo_cli.odds.pool import pool_deals
from cluedo_cli.rivals.cues import Onlooker
from cluedo_cli.rivals.notepads import RivalNotepads, hands_in
from cluedo_cli.rivals.rollouts import Batch

LOGIC = BOTS["logic"]
BATCH, REFEREED, POSITIONS, FORECAST = 4_000, 300, 60, 400
THINKING = 100_000  # deals, which is the most that `--think` draws


def batches():
    start = time.process_time()
    ends = [play(LOGIC, Setting((LOGIC,) * 3), FIRST_SEED + n)[1].end for n in range(REFEREED)]
    refereed = REFEREED / (time.process_time() - start)
    turns = np.mean([sum(isinstance(e, Suggestion) for e in end.game.events) for end in ends])

    game, rng, start = ends[0].game.before(0), np.random.default_rng(0), time.process_time()
    table, cues = game.table, Onlooker(game).cues(0)
    hands = hands_in(table, pool_deals(trusting(game).versions).draw(BATCH, rng))
    logic = [kind["family"] for kind in kinds_of_rival()].index("logic")
    notepads = {seat: RivalNotepads(table, seat, hands) for seat in table.seats}
    kinds = dict.fromkeys(table.seats, np.full(BATCH, logic))
    batch = Batch(table, hands, notepads, kinds, np.zeros(BATCH, bool), rng)
    going_on, played = np.ones(BATCH), 0
    for seat in islice(cycle(table.seats), 200):
        played += going_on.mean()
        going_on *= 1 - batch.turn(seat, cues)
        if going_on.mean() < 0.5 / BATCH:
            break
    batched = BATCH / (time.process_time() - start)
    head("Four `logic` bots", "Games a second, over the referee's", "Turns in a game")
    row("the referee", 1, f"{turns:.1f}")
    row("a batch", f"{batched / refereed:.0f}", f"{played:.1f}")


def deals():
    """Each choice is judged on as many deals as `--think` draws, but on other ones."""
    lost = []
    for number in range(FIRST_SEED, FIRST_SEED + POSITIONS):
        mine, played = play(LOGIC, Setting((BOTS["anyone"],) * 3), number)
        view = played.end.seen_by(mine)
        turns = [
            at for at, e in enumerate(view.events) if isinstance(e, Suggestion) and e.seat == mine
        ]
        evidence = trusting(view.before(turns[number % len(turns)] if turns else 0))
        known = deduce(evidence.versions)
        judge = Adviser(evidence, known, Tactics(deals=THINKING), seed=1)
        advisers = (Adviser(evidence, known, t) for t in (Tactics(), Tactics(deals=THINKING)))
        wins = [judge.weigh([[card] for card in a.options[0].trio])[0].wins for a in advisers]
        lost.append(100 * (wins[1] - wins[0]))
    error = 1.96 * np.std(lost, ddof=1) / np.sqrt(len(lost))
    head("Suggestions", "Points of chance to win that `--think` adds to each")
    row(len(lost), f"{np.mean(lost):+.2f} ± {error:.2f}")


def forecasts(number):
    """Each chance to win that was stated with a suggestion, and if I then won."""
    stated, rivals = [], [BOTS[name] for name in STRANGERS]

    class Noting(Cluedo):
        def act(self, view):
            action = super().act(view)
            if self.advice and isinstance(self.advice.reason, WinsMost):
                stated.append(self.advice.reason.wins)
            return action

    mine, played = play(Noting, Setting((rivals[number // 4 % len(rivals)],) * 3), number)
    return [(p, played.end.winner == mine) for p in stated]


def chances():
    games = list(in_parallel(forecasts, range(FIRST_SEED, FIRST_SEED + FORECAST), JOBS))
    head("Stated chance to win", "Games", "Mean stated", "Won")
    for low, high in pairwise((0, 0.6, 0.7, 0.8, 0.9, 1)):
        # A game counts once in a band, since its forecasts all share one ending.
        firsts = (next(((p, won) for p, won in game if low <= p < high), None) for game in games)
        if band := [first for first in firsts if first]:
            stated, won = zip(*band, strict=True)
            row(f"{low:.0%} to {high:.0%}", len(band), f"{np.mean(stated):.0%}", share(won))


PARTS = {part.__name__: part for part in (batches, deals, chances)}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
