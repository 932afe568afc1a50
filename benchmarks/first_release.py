"""Version 1.0 as a bot in today's arena. Its package is taken from git, under another name."""

import io
import subprocess
import sys
import tarfile
import tempfile
from dataclasses import replace
from functools import cache
from importlib import import_module
from pathlib import Path

from cluedo_cli.arena.bots import Pencil
from cluedo_cli.arena.logs import log_lines
from cluedo_cli.game.actions import Accuse, RollDice, Show, Suggest, TakePassage, Wait, Walk
from cluedo_cli.game.board import NOWHERE
from cluedo_cli.game.events import Move, Roll, Skip
from cluedo_cli.game.turns import current_turn

COMMIT = "156bbf6"
FOLDER = tempfile.TemporaryDirectory()


def unpack():
    archive = subprocess.check_output(["git", "archive", COMMIT, "cluedo_cli", "grammar"])
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(FOLDER.name, filter="data")
    package = Path(FOLDER.name, "cluedo_cli").rename(Path(FOLDER.name, "cluedo_1"))
    for path in package.rglob("*.py"):
        path.write_text(path.read_text().replace("cluedo_cli", "cluedo_1"))
    sys.path.append(FOLDER.name)


unpack()


@cache
def old(module):
    return import_module(f"cluedo_1.{module}")


def first_release_odds(lines, samples):
    """Of each envelope, going by the rivals' play. `lines` go by their numbers."""
    case = old("game.case").trusting(old("log.reader").read_log(lines).game)
    space = old("odds.space").survey(case.stories)
    return old("odds.behaviour").behaviour_odds(case, space, 0, samples).envelopes


class FirstRelease(Pencil):
    """Does what `advise --tolerate 1` said in 1.0. Where that gave up, it takes a pencil."""

    player, heard = None, None

    def act(self, view):
        events = [Move(0, e.seat, NOWHERE) if isinstance(e, Skip) else e for e in view.events]
        heard = [event for event in events if not isinstance(event, Roll | Move)]
        rules = ["edition: master-detective"] * view.table.all_answer
        lines = dict(enumerate([*rules, *log_lines(replace(view, events=tuple(events)))], 1))
        log = old("log.reader").read_log({n: line for n, line in lines.items() if line})
        try:
            inquiry, known = old("cli.inquiry").inquire(log, lambda asked: asked.known, True)
        except old("game.errors").CluedoError:
            self.confidence = 0.0
            return super().act(view)
        if heard == self.heard:
            self.player.after_moves(inquiry.case)
        else:
            tactics = old("strategy.tactics").Tactics()
            self.player = old("strategy.player").Player(inquiry.case, known, tactics)
        self.heard, action = heard, self.player.action()
        self.confidence = action.chance or 0.0
        if current_turn(view).replier == self.seat:
            return Show(action.card) if action.card in view.hand else super().act(view)
        if action.kind == "move":
            return TakePassage(action.path[0]) if action.passage else Walk(action.path)
        kinds = {"suggest": Suggest, "accuse": Accuse}
        return (
            kinds[action.kind](action.trio)
            if action.trio
            else RollDice()
            if action.kind == "roll"
            else Wait()
        )
