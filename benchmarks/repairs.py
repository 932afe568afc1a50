"""Plant one slip in each of many games, and see whether `check` finds it.

Each clash is checked for a spare line, and each repair by reading the mended log afresh.
"""

import random
import statistics
import sys
from collections import defaultdict
from itertools import count, islice

from benchmarks.tables import head, row, share
from cluedo_cli.game.evidence import fact_set_of
from cluedo_cli.log.lines import Source, numbered
from cluedo_cli.log.reader import read_log
from cluedo_cli.logic.deduce import deduce
from cluedo_cli.logic.solver import is_possible
from cluedo_cli.mend.diagnosis import Diagnosis
from cluedo_cli.proof.explain import explain
from cluedo_cli.wording.proofs import proof_steps
from tests.brute import random_game
from tests.slips import plant_slip


def story_of(seed):
    rng = random.Random(seed)
    return random_game(seed, rng.randint(3, 6), rng.randint(15, 60))


def impossible_logs(first_seed):
    for seed in count(first_seed):
        if slip := plant_slip(story_of(seed), random.Random(f"slip {seed}")):
            text, line, kind = slip
            log = read_log(Source(numbered(text)))
            if not is_possible(fact_set_of(log.game)):
                yield log, line, kind


def place_of_slip(log, line):
    diagnosis, fact_set = Diagnosis(log), fact_set_of(log.game)
    clash = set(diagnosis.lines)
    assert not is_possible(fact_set.only(clash))
    assert all(is_possible(fact_set.only(clash - {spare})) for spare in clash)
    for repair in diagnosis.repairs:
        assert is_possible(fact_set_of(read_log(log.source.changed(repair.changes)).game)), repair
    return [*(repair.line for repair in diagnosis.repairs), *[0] * 3, line].index(line)


def report_repairs(first_seed):
    places = defaultdict(list)
    for log, line, kind in islice(impossible_logs(first_seed), 500):
        place = place_of_slip(log, line)
        places["all"].append(place)
        places[kind].append(place)
    head("Slip", "Games", "Offered first", "In the first three")
    for kind, found in sorted(places.items()):
        row(kind, len(found), *(share([place < top for place in found]) for top in (1, 3)))


def report_proofs(first_seed):
    proofs = []
    for story in map(story_of, range(first_seed, first_seed + 500)):
        game = read_log(Source(numbered(story.text))).game
        for holder, card in deduce([fact_set_of(game)]).placed():
            if holder != game.me and game.table.deck.names[card] not in story.seen:
                proofs.append([step.text for step in proof_steps(game, explain(game, card))])
    steps = sorted(map(len, proofs))
    supposing, searched = (sum(w in " ".join(p) for p in proofs) for w in ("Suppose", "The solver"))
    print(
        f"\n{len(steps):,} proofs of cards placed unseen: a median of {statistics.median(steps):g}"
        f" steps, {steps[len(steps) * 9 // 10]} at the 90th centile and {steps[-1]} at most."
        f" {supposing} suppose something, and {searched} cite the solver."
    )


if __name__ == "__main__":
    seed = int(sys.argv[1]) if sys.argv[1:] else 1_000_000
    report_repairs(seed)
    report_proofs(seed)
