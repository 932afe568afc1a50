"""Live games for tests, with no terminal."""

import random
from itertools import cycle, product

from cluedo_cli.arena.roster import BOTS
from cluedo_cli.live.opening import open_game
from tests import brute
from tests.helpers import TABLE, keys_for, sized

BOTS_AND_BOARDS = list(sized(zip(BOTS, cycle([False, True])), product(BOTS, [False, True])))


def typed_at_table(folder, *texts, log=TABLE):
    """A game after these texts, and the lines that they left below the log that it began with."""
    path = folder / "game.clue"
    path.write_text(log)
    game = open_game(str(path))
    for text in texts:
        game.do(text)
    return game, path.read_text().splitlines()[len(log.splitlines()) :]


def spoilt_stream(seed):
    """A game's turns in shorthand, some with their player's name, and with one line spoilt."""
    rng, story = random.Random(seed), brute.random_game(seed, 3 + seed % 3, 9, spectator=True)
    headers = "".join(f"{line}\n" for line in story.lines if ":" in line)
    turns = [line for line in story.lines if ":" not in line]
    typed = [
        f"{line.split()[0]} {keys_for(line)}" if rng.random() < 0.25 else keys_for(line)
        for line in turns
    ]
    at = rng.randrange(len(typed) - 2)
    words = typed[at].split()
    words[rng.randrange(len(words) - 1)] = rng.choice(["zq", "xx yy", "maybe"])
    typed[at] = rng.choice([" ".join(words), "qq", "Zed suggests Plum, Rope, Hall"])
    askers = {}
    for line in turns:
        askers.setdefault(line.split(" suggests ")[1].split(";")[0], set()).add(line.split()[0])
    return headers, typed, askers, at
