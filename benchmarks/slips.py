"""Slips that nobody has noticed, and tolerance of those that clash. Name parts, or none for all."""

import os
import random
import sys
from functools import partial

import numpy as np

from benchmarks.matches import FIRST_SEED, JOBS
from benchmarks.tables import head, row, share
from cluedo_cli import Assistant, CluedoError
from cluedo_cli.advice.adviser import Tactics
from cluedo_cli.arena.bots import Cluedo
from cluedo_cli.arena.roster import BOTS
from cluedo_cli.arena.slips import Slips
from cluedo_cli.arena.tournament import in_parallel, play_match
from cluedo_cli.game.evidence import SLIP_RATE
from tests.brute import random_game
from tests.slips import plant_slips

GAMES = int(os.environ.get("GAMES", 1_000))
RIVALS = ("pencil", "logic", "greedy", "mixed")


def each_game(work, games=GAMES):
    return list(in_parallel(work, range(FIRST_SEED, FIRST_SEED + games), JOBS))


class OneSlip(Slips):
    """At a random one of the first 12 suggestions, or the next that allows its kind."""

    wait = None

    def is_due(self):
        self.wait = self.rng.randrange(12) if self.wait is None else self.wait - 1
        return self.wait <= 0 and not self.made


class Wary(Cluedo):
    """As `advise --slips 0.06`, which is about one slip in a game."""

    tactics = Tactics(slips=0.06)


def ending(me, number):
    """Whether I won, and whether I lost to a wrong accusation that the log called solved."""
    match = play_match([me, *[BOTS[RIVALS[number // 4 % 4]]] * 3], None, number, 0, OneSlip)
    mine = [(p, right) for seat, p, right in match.result.accusations if seat == match.seats[0]]
    return match.winner == 0, (1, False) in mine


def losses():
    """`benchmarks.tournaments` has the same rivals with no slips."""
    head(f"{GAMES:,} games with one slip each", "Wins", 'Loses to a wrong "solved"')
    for name, me in (("`cluedo`", Cluedo), ("`cluedo`, with `--slips 0.06`", Wary)):
        won, misled = zip(*each_game(partial(ending, me)), strict=True)
        row(name, share(won), share(misled))


def first_solution(number):
    """What a log with slips at the stated rate says when it is first solved, and if that is so."""
    match = play_match([BOTS["logic"], *[BOTS["pencil"]] * 3], None, number, SLIP_RATE)
    game = match.result.slips.seen_by(match.result.end, match.seats[0])
    accused = [at for at, e in enumerate(game.events) if e.seat == game.me and hasattr(e, "right")]
    if not accused:
        return None
    bot = Cluedo(game.me, random.Random(0))
    bot.act(game.before(accused[0]))
    if not (bot.advice and bot.advice.safety and bot.adviser.known.solved):
        return None
    inside = [
        match.result.end.deal[card] == game.table.envelope for card in bot.adviser.known.envelope
    ]
    return None if bot.adviser.evidence.doubted else (bot.advice.safety.p, all(inside))


def calibration():
    stated = [pair for pair in each_game(first_solution, 8 * GAMES) if pair]
    head("`safety.p`", "Logs", "Mean stated", "Right")
    for low, high in ((0, 0.8), (0.8, 0.9), (0.9, 0.95), (0.95, 0.98), (0.98, 1.01)):
        if band := [(p, right) for p, right in stated if low <= p < high]:
            chances, right = zip(*band, strict=True)
            row(
                f"{low:.0%} to {min(high, 1):.0%}",
                len(band),
                f"{np.mean(chances):.1%}",
                share(right),
            )


def false_certainties(slips, number):
    """Whether the log clashed, and had a false certainty under `--tolerate`, then `--distrust`."""
    rng = random.Random(number)
    story = random_game(number, rng.randint(3, 6), rng.randint(12, 40))
    log = plant_slips(story, rng, slips)

    def is_misled(**options):
        holders = Assistant(log, **options).deduce().holders
        return any(
            holder not in holders[card] for holder, hand in story.truth.items() for card in hand
        )

    try:
        clashes = not Assistant(log).check().ok
    except CluedoError:  # the slip broke a rule, so the reader caught it
        return None
    return clashes, is_misled(tolerate=slips), is_misled(tolerate=slips, distrust=True)


def tolerance():
    head("Slips", "Logs", "Games", "With a false certainty", "With `--distrust` too")
    for slips in (1, 2):
        found = [one for one in each_game(partial(false_certainties, slips), 1_000) if one]
        for title, clashes in (("that clash", True), ("that don't", False)):
            some = np.array([one[1:] for one in found if one[0] == clashes])
            row(slips, title, len(some), *some.sum(axis=0))


PARTS = {part.__name__: part for part in (losses, calibration, tolerance)}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
