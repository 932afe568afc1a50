"""Games in batches, and what more deals do for the advice."""

import sys
import time
from dataclasses import replace
from itertools import cycle, islice

import numpy as np

from benchmarks.matches import FIRST_SEED, Setting, play
from benchmarks.positions import mean_text
from benchmarks.tables import head, row
from cluedo_cli.advice.adviser import MARGIN_ERRORS, Adviser, Tactics
from cluedo_cli.advice.suggesting import best_by_room
from cluedo_cli.arena.roster import BOTS
from cluedo_cli.game.deck import ROOM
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
JUDGING = 30_000  # deals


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


def position(number, in_turn):
    """The evidence before one of my suggestions, or before the suggestion ahead of mine."""
    mine, played = play(LOGIC, Setting((BOTS["anyone"],) * 3), number)
    game = played.end.seen_by(mine)
    turns = [at for at, e in enumerate(game.events) if isinstance(e, Suggestion) and e.seat == mine]
    at = turns[number % len(turns)] if turns else 0
    return trusting(game.before(at if in_turn else max(at - 1, 0)))


def against_a_judge(evidence):
    """What the best suggestion and each room's lose, and how far out the rooms' gaps are."""
    known = deduce(evidence.versions)
    adviser = Adviser(evidence, known, Tactics())
    if not (plans := adviser.plans()):
        return None
    judge = Adviser(evidence, known, Tactics(deals=JUDGING), seed=1)
    trios = [plan.trio for plan in plans]
    worths = np.array([judge.weigh([[card] for card in trio])[0].wins for trio in trios])
    best = best_by_room(judge.options)
    bests = np.array([best[trio[ROOM]].wins for trio in trios])
    misses = np.array([plan.wins for plan in plans]) - worths
    gaps = np.abs(misses - misses[:, None])[np.triu_indices(len(plans), 1)]
    margin = MARGIN_ERRORS * adviser.error_between(trios)
    return bests.max() - worths[0], np.mean(bests - worths), margin, np.mean(gaps <= margin)


def deals():
    """The judge has ten times the deals, and other ones. Its luck counts as the advice's loss."""
    titles = "Points lost by the best", "By a room's best", "Margin", "Gaps right to within it"
    head("Positions", *titles)
    for title, in_turn in (("in turn", True), ("out of turn", False)):
        numbers = range(FIRST_SEED, FIRST_SEED + POSITIONS)
        found = [against_a_judge(position(number, in_turn)) for number in numbers]
        best, each, margins, covered = 100 * np.array([one for one in found if one]).T
        figures = (
            mean_text(best),
            mean_text(each),
            f"{margins.mean():.2f}",
            f"{covered.mean():.0f}%",
        )
        row(f"{len(best)} {title}", *figures)


PARTS = {part.__name__: part for part in (batches, deals)}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
