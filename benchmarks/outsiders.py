"""Other programs against our own answers: CaDiCaL's proofs, and `advise` as an outside bot."""

import shlex
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from benchmarks.tables import head, row
from cluedo_cli.assistant.simulation import simulate
from cluedo_cli.board.file_format import classic_board
from tests.solvers import questions

ADVISE = f"exec:{shlex.quote(sys.executable)} -m cluedo_cli advise --json --follow"
TABLES = (("logic,mixed,pencil", None, 40), ("greedy,logic", None, 15))
TABLES += (("pencil,logic,mixed,logic,pencil", None, 12), ("logic,mixed,pencil", "classic", 12))


def proofs():
    """Each pair's `has` and `lacks` goes through `dimacs`, the program `cadical` and `decode`."""
    tally = Counter()
    for seed in range(20):
        assistant, asked = questions(seed)
        for fact, forced in asked.items():
            cnf = assistant.dimacs(fact).dimacs
            ran = subprocess.run(["cadical", "-q"], input=cnf, capture_output=True, text=True)
            agrees = (ran.returncode == 20) == assistant.decode(ran.stdout, fact).forced == forced
            tally.update(facts=1, forced=forced, agreed=agrees)
    head("Facts of 20 games", "Forced", "CaDiCaL agrees with `deduce`")
    row(*(f"{tally[key]:,}" for key in ("facts", "forced", "agreed")))


def games_of(bot, rivals, board, games):
    with tempfile.TemporaryDirectory() as folder:
        text = board and classic_board()
        found = simulate(f"{bot},{rivals}", range(games), text, folder, seconds=120)
        assert not found.warnings
        # The first line names the bots.
        return [path.read_text().split("\n", 1)[1] for path in sorted(Path(folder).iterdir())]


def bots():
    head("Against", "Board", "Games", "`advise` plays the game of `cluedo`")
    for rivals, board, games in TABLES:
        inside, outside = (games_of(bot, rivals, board, games) for bot in ("cluedo", ADVISE))
        row(rivals, board or "none", games, sum(map(str.__eq__, inside, outside)))


PARTS = {part.__name__: part for part in (proofs, bots)}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
