"""What `--past` does to the reading of rivals, to wins and to time. Name parts, or none for all.

A circle is three strangers of one family, who keep their seats. Its past is 20 games, as one seat
logged them. To stand for other people under the same names, it gets the next family's past.
"""

import os
import resource
import subprocess
import sys
import tempfile
from functools import cache, partial
from pathlib import Path

import numpy as np

from benchmarks.matches import FIRST_SEED, ending, endings, kept, play, three
from benchmarks.positions import bits_by_game, bold_text, mean_text, scores
from benchmarks.tables import difference, gambles_text, head, row, share
from cluedo_cli.arena.bots import Cluedo, Logic
from cluedo_cli.arena.logs import log_lines
from cluedo_cli.arena.referee import NAMES
from cluedo_cli.arena.strangers import STRANGERS
from cluedo_cli.assistant.regulars import regulars_in
from cluedo_cli.rivals.model import Prior, load_model

FAMILIES = list(STRANGERS)
PAST_GAMES, PAST_SEED = 20, FIRST_SEED + 500_000
READ_GAMES, GAMES = int(os.environ.get("READ_GAMES", 60)), int(os.environ.get("GAMES", 50))
PRACTICE_GAMES = 20
LONG_PAST, RUNS = 200, 5
STRAYS = 1_000  # files in the folder that are no games


def past_of(family, mine, games):
    """Earlier games as I saw them, in each of which I had this seat."""
    numbers = range(PAST_SEED + mine, PAST_SEED + 4 * games, 4)
    # Each of my seats gets deals of its own, so that the circles are independent.
    return [play(Logic, three(family), n + 4_000 * mine)[1].end.seen_by(mine) for n in numbers]


def priors_from_past(family, mine):
    rivals = {name: seat for seat, name in enumerate(NAMES[:4]) if seat != mine}
    regulars, _ = regulars_in(load_model(), rivals, past_of(family, mine, PAST_GAMES))
    return {rivals[name]: regular.prior for name, regular in regulars.items()}


@cache
def model_after(family, mine):
    (priors,) = kept(f"priors-{family}-{PAST_SEED}", partial(priors_from_past, family), [mine])
    return load_model().expecting(priors)


def readings(family, number):
    """One game's scores with no past, with the circle's own, and with other people's."""
    others = FAMILIES[(FAMILIES.index(family) + 1) % len(FAMILIES)]
    models = load_model(), model_after(family, number % 4), model_after(others, number % 4)
    return scores(models, three(family), number)


def bits():
    # Five apart, so that no two games share a deal, and my seat still goes round.
    numbers = range(FIRST_SEED, FIRST_SEED + 5 * READ_GAMES, 5)
    games = {f"`{f}`": kept(f"read-{f}", partial(readings, f), numbers) for f in FAMILIES}
    games["All"] = [game for of_family in games.values() for game in of_family]
    head("Three of", "Games", "No past", "Their past adds", "Other people's adds")
    for name, found in games.items():
        without, own, wrong = map(bits_by_game, zip(*found, strict=True))
        row(name, len(without), *map(mean_text, (without, own - without, wrong - without)))
    head("Likeliest envelopes at 50% or more", "Stated, and right")
    titles = "No past", "Their past", "Other people's"
    for title, found in zip(titles, zip(*games["All"], strict=True), strict=True):
        row(title, bold_text(found))


def ending_with_past(family, number):
    class Knowing(Cluedo):
        model = model_after(family, number % 4)

    return ending(Knowing, three(family), number)


def wins():
    numbers, without, knowing = range(FIRST_SEED, FIRST_SEED + GAMES), [], []
    for family in FAMILIES:
        without.append(endings(Cluedo, three(family), GAMES))
        knowing.append(kept(f"knowing-{family}", partial(ending_with_past, family), numbers))
    head(f"{GAMES * len(FAMILIES)} games", "Wins", "Gambles")
    for title, found in (("No past", without), ("Their past", knowing)):
        every = [game for games in found for game in games]
        row(title, share([won for won, _ in every]), gambles_text(every))
    old, new = (np.array([[won for won, _ in g] for g in f], int) for f in (without, knowing))
    row("Difference, points", difference(new - old), "")


def practice():
    """What it adds to know which of our bots are seated, as a practice log's title tells."""
    model, numbers = load_model(), range(FIRST_SEED, FIRST_SEED + 5 * PRACTICE_GAMES, 5)

    def readings(name, number):
        told = model.expecting(dict.fromkeys(range(4), Prior(model.bots[name], 1)))
        return scores([model, told], three(name), number)

    games = [readings(name, number) for name in model.bots for number in numbers]
    without, told = map(bits_by_game, zip(*games, strict=True))
    head("Games", "As strangers", "The title adds")
    row(len(told), mean_text(without), mean_text(told - without))


def seconds(*arguments, cache_folder):
    """The processor time of a whole command."""
    command = [sys.executable, "-m", "cluedo_cli", *map(str, arguments)]
    environment = os.environ | {"XDG_CACHE_HOME": str(cache_folder)}
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True, capture_output=True, env=environment)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def speed():
    with tempfile.TemporaryDirectory() as folder:
        past, log = Path(folder, "past"), Path(folder, "tonight.clue")
        past.mkdir()
        tonight, *earlier = past_of("lodger", 0, LONG_PAST + 2)
        texts = ["\n".join(log_lines(game)) for game in earlier]
        for at, text in enumerate(texts[:LONG_PAST]):
            Path(past, f"{at:03}.clue").write_text(text)
        log.write_text("\n".join(log_lines(tonight.before(8))))
        advise = partial(seconds, "advise", log, cache_folder=folder)
        advise()  # the parser's tables are cached too
        first = advise("--past", past)
        without, again = np.min([(advise(), advise("--past", past)) for _ in range(RUNS)], axis=0)
        Path(past, "latest.clue").write_text(texts[-1])
        one_more = advise("--past", past)
        for at in range(STRAYS):
            Path(past, f"list-{at}{('.txt', '.csv')[at % 2]}").write_text("eggs, milk, tea\n" * 30)
        with_strays = min(advise("--past", past) for _ in range(RUNS))
    head(f"`advise` with {LONG_PAST} past games", "Seconds", "Times as long as with none")
    times = {"First reading": first, "Once read": again, "After one more game": one_more}
    times[f"Once read, beside {STRAYS:,} stray `.txt` and `.csv` files"] = with_strays
    for title, time in times.items():
        row(title, f"{time:.2f}", f"{time / without:.2f}")


PARTS = {part.__name__: part for part in (bits, wins, practice, speed)}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
