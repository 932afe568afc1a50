"""Games in batches, and what more deals do for the advice."""

import sys
import time
from dataclasses import replace
from itertools import cycle, islice

import numpy as np

from benchmarks.matches import FIRST_SEED, Setting, play
from benchmarks.tables import head, row
from cluedo_cli.advice.adviser import Adviser, Tactics
from cluedo_cli.arena.roster import BOTS
from cluedo_cli.game.events import Suggestion
from cluedo_cli.game.evidence import trusting
from cluedo_cli.logic.deduce import deduce
from cluedo_cli.odds.pool import pool_deals
from cluedo_cli.rivals.cues import Onlooker
from cluedo_cli.rivals.model import load_model
from cluedo_cli.rivals.notepads import RivalNotepads, hands_in
from cluedo_cli.rivals.rollouts import Batch

LOGIC = BOTS["logic"]
BATCH, REFEREED, POSITIONS = 4_000, 300, 60
THINKING = 100_000  # deals, which is the most that `--think` draws


def batches():
    start = time.process_time()
    ends = [play(LOGIC, Setting((LOGIC,) * 3), FIRST_SEED + n)[1].end for n in range(REFEREED)]
    refereed = REFEREED / (time.process_time() - start)
    turns = np.mean([sum(isinstance(e, Suggestion) for e in end.game.events) for end in ends])

    game, rng, start = ends[0].game.before(0), np.random.default_rng(0), time.process_time()
    table, cues = game.table, Onlooker(game).cues(0)
    hands = hands_in(table, pool_deals(trusting(game).versions).draw(BATCH, rng))
    model = replace(load_model(), strangers=(load_model().bots["logic"],), shares=(1,))
    notepads = {seat: RivalNotepads(table, seat, hands) for seat in table.seats}
    kinds = dict.fromkeys(table.seats, np.zeros(BATCH, int))
    batch = Batch(model, table, hands, notepads, kinds, np.zeros(BATCH, bool), rng)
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
        game = played.end.seen_by(mine)
        turns = [
            at for at, e in enumerate(game.events) if isinstance(e, Suggestion) and e.seat == mine
        ]
        evidence = trusting(game.before(turns[number % len(turns)] if turns else 0))
        known = deduce(evidence.versions)
        judge = Adviser(evidence, known, Tactics(deals=THINKING), seed=1)
        advisers = (Adviser(evidence, known, t) for t in (Tactics(), Tactics(deals=THINKING)))
        wins = [judge.weigh([[card] for card in a.options[0].trio])[0].wins for a in advisers]
        lost.append(100 * (wins[1] - wins[0]))
    error = 1.96 * np.std(lost, ddof=1) / np.sqrt(len(lost))
    head("Suggestions", "Points of chance to win that `--think` adds to each")
    row(len(lost), f"{np.mean(lost):+.2f} ± {error:.2f}")


PARTS = {part.__name__: part for part in (batches, deals)}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
