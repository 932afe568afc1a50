"""One player's games at one kind of table, so that two players can be set on the same deals."""

import os
import pickle
import random
from functools import partial
from pathlib import Path
from typing import NamedTuple

from cluedo_cli.arena.referee import deal_game, play_game
from cluedo_cli.arena.roster import BOTS
from cluedo_cli.arena.slips import Slips
from cluedo_cli.arena.tournament import board_of, in_parallel
from cluedo_cli.board.file_format import classic_board
from cluedo_cli.log.names.cards import edition_cards

# Seeds from 1,000,000 are kept for measuring. All fitting and tuning uses those below.
FIRST_SEED = int(os.environ.get("FIRST_SEED", 1_000_000))
JOBS = int(os.environ.get("JOBS", os.cpu_count()))
KEEP = os.environ.get("KEEP")  # a folder for the results, so that a run can be taken up again
_SAVE_EVERY = 20


class Setting(NamedTuple):
    rivals: tuple[type, ...]
    on_board: bool = False
    edition: str = "classic"


def three(name, on_board=False):
    return Setting((BOTS[name],) * 3, on_board)


def play(me, setting, number):
    """My seat, and the game. The seats rotate over the same deal."""
    bots, deck = [me, *setting.rivals], edition_cards(setting.edition).deck
    board = board_of(classic_board()) if setting.on_board else None
    deal_number, mine = divmod(number, len(bots))
    dealing = random.Random(f"deal {deal_number}")
    start = deal_game(deck, len(bots), board, dealing, setting.edition == "master-detective")
    seated = [
        bots[seat - mine](seat, random.Random(f"bot {number} {seat}"))
        for seat in start.game.table.seats
    ]
    slips = Slips(mine, 0, random.Random(f"slips {number}"))
    return mine, play_game(start, seated, random.Random(f"dice {number}"), slips)


def ending(me, setting, number):
    """Whether I won, and the chance that I gave my accusation, if I made one."""
    mine, played = play(me, setting, number)
    stated = next((p for seat, p, _ in played.accusations if seat == mine), None)
    return played.end.winner == mine, stated


def kept(name, work, numbers):
    """The result of `work` for each number. With `KEEP`, none is worked out twice."""
    path = KEEP and Path(KEEP, name)
    found = pickle.loads(path.read_bytes()) if path and path.exists() else {}
    missing = [number for number in numbers if number not in found]
    for number, result in zip(missing, in_parallel(work, missing, JOBS), strict=True):
        found[number] = result
        if path and (len(found) % _SAVE_EVERY == 0 or number == missing[-1]):
            (draft := path.with_name(f"{name}.tmp")).write_bytes(pickle.dumps(found))
            draft.replace(path)
    return [found[number] for number in numbers]


def endings(me, setting, games):
    names = [me.__name__, *(rival.__name__ for rival in setting.rivals), *setting[1:]]
    numbers = range(FIRST_SEED, FIRST_SEED + games)
    return kept("-".join(map(str, names)), partial(ending, me, setting), numbers)
