"""`--follow`, through real pipes: how soon a line is answered, and whether memory grows.

Each time is the least of several runs. The first answer of a stream also pays for the imports, as a
whole command does, so it is left out.
"""

import json
import subprocess
import sys
from statistics import median
from time import perf_counter

from benchmarks.speed import CLUEDO, FLOOR, measure, saved, users_environment
from benchmarks.tables import head, row
from cluedo_cli import Assistant
from tests.brute import random_game

COMMANDS = ("deduce", "odds", "advise")
HEADERS = 3
RUNS = 5


def seconds_by_line(command, story):
    """From writing each turn to having read its answer."""
    times = []
    with subprocess.Popen(
        [CLUEDO, command, "--json", "--follow"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=users_environment(),
        text=True,
    ) as follower:
        print(*story.lines[:HEADERS], sep="\n", file=follower.stdin)
        for line in story.lines[HEADERS:]:
            start = perf_counter()
            print(line, file=follower.stdin, flush=True)
            document = follower.stdout.readline()
            times.append(perf_counter() - start)
            assert "error" not in json.loads(document)
    assert follower.returncode == 0
    return times


def least_by_line(command, story, runs=RUNS):
    return list(map(min, *(seconds_by_line(command, story) for _ in range(runs))))


def latency():
    head("A line of", "Median, in floors", "19 in 20", "Worst")
    stories = [random_game(players, players, 40) for players in (3, 4, 5, 6)]
    for command in COMMANDS:
        floor = min(measure(FLOOR)[0] for _ in range(10))
        ratios = sorted(t / floor for story in stories for t in least_by_line(command, story)[1:])
        figures = median(ratios), ratios[len(ratios) * 19 // 20], ratios[-1]
        row(f"`{command}`", *(f"{figure:.3f}" for figure in figures))


def growth():
    """A line's cost depends on whose turn it is, so each figure is of the twelve lines round it."""
    head("The 600th line over the 30th", *(f"{players} players" for players in (3, 4, 5, 6)))
    for command in COMMANDS:
        runs = (least_by_line(command, random_game(n, n, 606), 3) for n in (3, 4, 5, 6))
        row(f"`{command}`", *(f"{sum(times[594:]) / sum(times[24:36]):.2f}" for times in runs))


def memory():
    """A hundred games go round, since a harder game has a higher peak however early it comes.

    Each has new names, so that whatever is kept for a table must be let go.
    """
    stories = [random_game(seed, 3 + seed % 4, 2 + seed % 25).text for seed in range(100)]
    games = []
    for number in range(1_000):
        name = "Ann" + "".join(chr(ord("a") + int(digit)) for digit in str(number))
        text = stories[number % 100].replace("Ann", name)
        *earlier, last = text.splitlines()
        export = Assistant("\n".join(earlier)).export().to_json()
        games.append(f"{json.dumps(export)}\n{last}\n")
    counts = (100, 500, 1_000)
    head("Peak memory of one stream", *(f"{count:,} games" for count in counts))
    for command in COMMANDS:
        peaks = []
        for count in counts:
            with open(saved("".join(games[:count]))) as stream:
                peaks.append(measure([CLUEDO, command, "--json", "--follow"], stdin=stream)[1])
        row(f"`{command}`", *(f"{peak:.1f} MB" for peak in peaks))


PARTS = {part.__name__: part for part in (latency, growth, memory)}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
