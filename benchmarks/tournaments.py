"""Win shares, calibration and what each idea adds. Name parts to run, or none for all.

Seeds from 1,000,000 up are kept for this. All tuning uses seeds below that.
"""

import os
import sys
from functools import partial
from math import sqrt

import numpy as np

from benchmarks.tables import head, row, share
from cluedo_cli.advice.tactics import Tactics
from cluedo_cli.arena.advised import Cluedo
from cluedo_cli.arena.roster import BOTS
from cluedo_cli.arena.tournament import in_parallel, play_match
from cluedo_cli.board.files import classic_board
from cluedo_cli.game.events import Suggestion
from cluedo_cli.game.evidence import trusting
from cluedo_cli.odds.chances import exact_odds
from cluedo_cli.odds.pool import pool_deals
from cluedo_cli.rivals.reading import behaviour_odds

FIRST_SEED = 1_000_000
RIVALS = ("pencil", "logic", "greedy", "mixed")
# The race with `pencil` is the closest to its aim, so it gets more games.
GAMES = {"pencil": 4_000, "logic": 2_000, "greedy": 2_000, "mixed": 2_000}
CELL, PAIRED = 500, 300
IDEAS = {
    "reading the rivals": {"read_rivals": False},
    "accusing early": {"accuse_early": False},
    "counting leaks": {"secrecy": 0},
    "looking ahead": {"look_ahead": False},
    "dragging rivals, on the board": {"dragging": 0},
}
PLAYED = {}  # so that the parts share their games


def each_game(work, games):
    return list(in_parallel(work, range(FIRST_SEED, FIRST_SEED + games), os.cpu_count()))


def one_game(names, on_board, changes, number):
    """Whether the first bot won, and its accusations as (stated chance, right)."""
    variant = type("Variant", (Cluedo,), {"tactics": Tactics(**changes)})
    bots = [variant if name == "cluedo" else BOTS[name] for name in names]
    match = play_match(bots, classic_board() if on_board else None, number)
    mine = [(p, right) for seat, p, right in match.result.accusations if seat == match.seats[0]]
    return match.winner == 0, mine


def tournament(names, games, on_board=False, **changes):
    key = names, on_board, *changes.items()
    if len(PLAYED.get(key, ())) < games:
        PLAYED[key] = each_game(partial(one_game, names, on_board, changes), games)
    results = PLAYED[key][:games]
    return [won for won, _ in results], [made for _, mine in results for made in mine]


def main_table():
    head("Against three of", "Games", "`greedy` wins", "`cluedo` wins")
    accusations = []
    for rival, games in GAMES.items():
        greedy, _ = tournament(("greedy", *[rival] * 3), games)
        wins, made = tournament(("cluedo", *[rival] * 3), games)
        accusations += made
        row(f"`{rival}`", f"{games:,}", share(greedy), share(wins))
    head("Stated chance", "Accusations", "Mean stated", "Right")
    for low, high in ((0, 0.4), (0.4, 0.6), (0.6, 0.8), (0.8, 0.95), (0.95, 1)):
        if made := [(p, right) for p, right in accusations if low <= p < high]:
            stated, right = zip(*made, strict=True)
            row(
                f"{low:.0%} to {high:.0%}", f"{len(made):,}", f"{np.mean(stated):.1%}", share(right)
            )


def other_tables():
    head("Table", "`greedy` wins", "`cluedo` wins")
    tables = [("`pencil`, `greedy` and `mixed`", ["pencil", "greedy", "mixed"], False)]
    for title, rivals, on_board in (("3", 2, False), ("6", 5, False), ("4 on the board", 3, True)):
        tables += [(f"{title}, against `{r}`", [r] * rivals, on_board) for r in RIVALS]
    for title, rivals, on_board in tables:
        shares = (
            share(tournament((me, *rivals), CELL, on_board)[0]) for me in ("greedy", "cluedo")
        )
        row(title, *shares)


def ideas():
    """Paired on the same games, a quarter against each rival."""

    def wins(on_board, **changes):
        tables = (("cluedo", *[rival] * 3) for rival in RIVALS)
        return np.array(
            [tournament(names, PAIRED, on_board, **changes)[0] for names in tables], int
        )

    head("Points of win share from", *(f"`{rival}`" for rival in RIVALS), "Mean (95% interval)")
    for idea, changes in IDEAS.items():
        on_board = "dragging" in changes
        gain = 100 * (wins(on_board) - wins(on_board, **changes))
        error = 1.96 * gain.mean(axis=0).std(ddof=1) / sqrt(PAIRED)
        row(idea, *(f"{g:+.1f}" for g in gain.mean(axis=1)), f"{gain.mean():+.1f} ± {error:.1f}")


def losses(rival, number):
    """Each model's surprise, in bits, at the true envelope, at one random point of a game."""
    match = play_match([BOTS["logic"], *[BOTS[rival]] * 3], None, number)
    view, deal = match.result.end.seen_by(match.seats[0]), match.result.end.deal
    turns = [at for at, event in enumerate(view.events) if isinstance(event, Suggestion)]
    last = turns[np.random.default_rng(number).integers(len(turns))]
    case = trusting(view.before(last + 1))
    pool, kinds = pool_deals(case.versions), view.table.deck.categories
    truth = tuple([deal[card] for card in kind].index(view.table.envelope) for kind in kinds)
    models = exact_odds(pool), behaviour_odds(case, pool, seed=0)
    return [-np.log2(odds.envelopes[truth]) for odds in models]


def log_loss():
    head("Against", "Uniform", "Behaviour", "Difference (95% interval)")
    for rival in RIVALS:
        uniform, behaviour = np.array(each_game(partial(losses, rival), 300)).T
        gap = behaviour - uniform
        difference = f"{gap.mean():+.2f} ± {1.96 * gap.std(ddof=1) / sqrt(len(gap)):.2f}"
        row(f"`{rival}`", f"{uniform.mean():.2f}", f"{behaviour.mean():.2f}", difference)


PARTS = {"main": main_table, "loss": log_loss, "tables": other_tables, "ideas": ideas}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
