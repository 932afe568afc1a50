"""Win shares beside 1.0's on the same deals, and how often gambles are right.

Name parts to run, or none for all. `benchmarks/matches.py` has the settings for seeds and cores.
"""

import sys

import numpy as np

from benchmarks.first_release import FirstRelease
from benchmarks.matches import Setting, endings
from benchmarks.tables import difference, head, row, share
from cluedo_cli.arena.bots import Cluedo
from cluedo_cli.arena.roster import BOTS
from cluedo_cli.arena.strangers import STRANGERS

GAMES, FEWER = 1_000, 400
COMPANY = [BOTS[name] for name in ("mixed", "aunt", "logic", "nephew", "vicar")]


def three(name, on_board=False):
    return Setting((BOTS[name],) * 3, on_board)


def compare(title, settings, games):
    head(f"{title}, {games:,} games each", "1.0 wins", "`cluedo` wins", "Difference, points")
    gains = []
    for name, setting in settings.items():
        old, new = (
            [won for won, _ in endings(me, setting, games)] for me in (FirstRelease, Cluedo)
        )
        gains.append(np.subtract(new, old, dtype=int))
        row(name, share(old), share(new), difference(gains[-1:]))
    row("Mean", "", "", difference(gains))


def gambles_text(found, least=0):
    if not (made := [(p, won) for won, p in found if p and least <= p < 1]):
        return "none"
    stated, right = zip(*made, strict=True)
    return f"{len(made)} at {np.mean(stated):.0%}, right {share(right)}"


def strangers():
    compare("Against three of", {f"`{name}`": three(name) for name in STRANGERS}, GAMES)
    head("Gambles against", "1.0", "`cluedo`", "`cluedo`, stated at 90% or more")
    for name in STRANGERS:
        old, new = (endings(me, three(name), GAMES) for me in (FirstRelease, Cluedo))
        row(f"`{name}`", gambles_text(old), gambles_text(new), gambles_text(new, 0.9))


def bots():
    names = "pencil", "logic", "greedy", "mixed"
    compare("Against three of", {f"`{name}`": three(name) for name in names}, FEWER)


def copies():
    head("Against three of", "Games", "`cluedo` wins")
    row(
        "1.0",
        GAMES,
        share([won for won, _ in endings(Cluedo, Setting((FirstRelease,) * 3), GAMES)]),
    )


def board():
    settings = {f"`{name}`": three(name, True) for name in ("logic", "greedy", "mixed")}
    compare("On the board, against three of", settings, FEWER)


def sizes():
    settings = {f"{count + 1} players": Setting(tuple(COMPANY[:count])) for count in (1, 2, 5)}
    settings["`master-detective`"] = Setting(tuple(COMPANY[:3]), edition="master-detective")
    compare("In mixed company", settings, FEWER)


PARTS = {part.__name__: part for part in (strangers, bots, copies, board, sizes)}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
