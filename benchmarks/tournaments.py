"""Win shares beside `greedy`'s on the same deals, and how often gambles are right.

Name parts to run, or none for all. `benchmarks/matches.py` has the settings for seeds and cores.
"""

import os
import random
import sys
from functools import cached_property, partial

import numpy as np

from benchmarks.contestant import Contestant
from benchmarks.matches import FIRST_SEED, Setting, endings, kept, three
from benchmarks.positions import bits_by_game, bold_text, mean_text, scores
from benchmarks.sleuth import Sleuth
from benchmarks.tables import difference, gambles_text, head, row, share
from cluedo_cli.arena.bots import Cluedo, Greedy, Logic, Mixed
from cluedo_cli.arena.roster import BOTS
from cluedo_cli.arena.strangers import STRANGERS
from cluedo_cli.arena.tournament import play_match
from cluedo_cli.game.actions import Accuse, Wait
from cluedo_cli.game.evidence import SLIP_RATE
from cluedo_cli.game.turns import current_turn
from cluedo_cli.rivals.model import load_model

GAMES = int(os.environ.get("GAMES", 100))
COMPANY = [BOTS[name] for name in ("mixed", "aunt", "logic", "nephew", "vicar")]


def compare(title, settings):
    titles = "`greedy` wins", "`cluedo` wins", "Difference, points", "`cluedo`'s gambles"
    head(f"{title}, {GAMES:,} games each", *titles)
    found = {
        name: [endings(me, s, GAMES) for me in (Greedy, Cluedo)] for name, s in settings.items()
    }
    rows = {name: [both] for name, both in found.items()}
    if len(found) > 1:
        rows["All"] = list(found.values())
    for name, tables in rows.items():
        theirs, ours = np.array(
            [[[won for won, _ in games] for games in both] for both in tables], int
        ).swapaxes(0, 1)
        gambles = gambles_text([game for _, games in tables for game in games])
        row(name, share(theirs.ravel()), share(ours.ravel()), difference(ours - theirs), gambles)


def strangers():
    compare("Against three of", {f"`{name}`": three(name) for name in STRANGERS})


def bots():
    compare("Against three of", {f"`{name}`": three(name) for name in ("logic", "greedy")})


def solvers():
    settings = {f"`{bot.__name__.lower()}`": Setting((bot,) * 3) for bot in (Contestant, Sleuth)}
    compare("Against three of", settings)


def board():
    compare("On the board", {"4 players": Setting(tuple(COMPANY[:3]), on_board=True)})


def sizes():
    settings = {f"{count + 1} players": Setting(tuple(COMPANY[:count])) for count in (1, 2, 5)}
    settings["`master-detective`"] = Setting(tuple(COMPANY[:3]), edition="master-detective")
    compare("In mixed company", settings)


class HeavyBluffer(Mixed):
    """Nothing is fitted on this very bot, though `trickster` bluffs as much."""

    @cached_property
    def rate(self):
        return self.rng.uniform(0.6, 0.95)


def bluffers():
    setting, games = Setting((HeavyBluffer,) * 3), 2 * GAMES
    numbers = range(FIRST_SEED, FIRST_SEED + 5 * games, 5)
    read = [
        one for (one,) in kept("read-bluffers", partial(scores, [load_model()], setting), numbers)
    ]
    played = endings(Cluedo, setting, games)
    head("Games", "Wins", "Gambles", "Bits gained", "Likeliest envelopes at 50% or more")
    wins = share([won for won, _ in played])
    row(games, wins, gambles_text(played), mean_text(bits_by_game(read)), bold_text(read))


class Finisher(Logic):
    """Plays as `logic` until it would accuse, and from then on as `advise` says."""

    advised, waited = None, False

    def act(self, game):
        if self.advised is None:
            if not isinstance(action := super().act(game), Accuse):
                return action
            self.advised = Cluedo(self.seat, random.Random(0))
        action = self.endgame(game)
        self.waited |= action == Wait()
        return action

    def endgame(self, game):
        return self.advised.act(game)


class Tester(Finisher):
    """Waits a round to test a solution that its own suggestion has just found."""

    def endgame(self, game):
        action, is_turn_over = super().endgame(game), current_turn(game).seat != self.seat
        return Wait() if isinstance(action, Accuse) and is_turn_over and self.just_found else action

    def act(self, game):
        self.just_found = self.advised is None
        return super().act(game)


def finish(me, rival, number):
    """Whether I won, and whether I let a turn end with the log solved."""
    seated = []

    def seat_me(seat, rng):
        seated.append(me(seat, rng))
        return seated[0]

    match = play_match([seat_me, *[BOTS[rival]] * 3], None, number, SLIP_RATE)
    return match.winner == 0, getattr(seated[0], "waited", False)


def waiting():
    """Once the log is solved, with slips at the usual rate: accuse, or wait a round to test it."""
    numbers = range(FIRST_SEED, FIRST_SEED + 4 * GAMES)
    endgames = {"accuses at once": Logic, "as advised": Finisher, "waits to test it": Tester}
    head(
        f"{len(numbers)} games against three of `magpie`", "Waits in", "Wins", "Difference, points"
    )
    for title, me in endgames.items():
        found = kept(f"finish-{me.__name__}", partial(finish, me, "magpie"), numbers)
        won, waited = np.array(found, int).T
        if me is Logic:
            at_once = won
        row(title, waited.sum(), share(won), difference([won - at_once]))


PARTS = {
    part.__name__: part for part in (strangers, bots, solvers, board, sizes, bluffers, waiting)
}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
