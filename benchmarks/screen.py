"""The full screen, through a real pseudo-terminal. Name parts to run, or none for all."""

import re
import signal
import sys
from itertools import product
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter, sleep

from benchmarks.speed import FLOOR, FOLDER, measure, saved
from benchmarks.tables import head, row
from cluedo_cli import Assistant
from tests.emulator import Emulator
from tests.helpers import GAME, ROOT
from tests.whole_games import entries_for, hand_keys, headers_of, play_whole, story_for

SIZES = [(45, 20), (80, 24), (140, 45)]
PLAYERS = (2, 4, 6)
TURNS = 40
KILLS = 100
RUNS = 3
QUIET = 0.2  # seconds
SHOW_CURSOR = b"\x1b[?25h"  # ends each drawing


def games():
    head("Size", "Then", "Players", "Turns", "Keys in a rival's turn: median", "Most", "Next game")
    for (at, size), players in product(enumerate(SIZES), PLAYERS):
        story = story_for(players, players, TURNS)
        later = SIZES[at - 2 if players == 4 else at - 1]
        path = Path(FOLDER.name, f"{size[0]}x{players}.clue")
        keys = play_whole(path, story, size, later)
        with Emulator(path.with_suffix(".next"), "--like", path, size=size) as table:
            table.answer("Your .* cards", hand_keys(story))
            table.until("Ann's turn>")
        sizes = (f"{columns}×{rows}" for columns, rows in (size, later))
        row(*sizes, players, TURNS, f"{median(keys):g}", max(keys), table.keys)


def arrivals(table):
    """What is drawn, and when, until it goes quiet. Emulating it meanwhile would slow it."""
    wait = 60
    while data := table.read(wait):
        yield perf_counter(), data
        wait = QUIET if data.endswith(SHOW_CURSOR) else 60


def times_of_entry(table, keys):
    """From Enter to the new odds; and to the echo of a key, typed as the advice is begun."""
    table.send(keys)
    table.until(f"> {keys}$")
    start, typed, odds, echo = perf_counter(), None, None, None
    table.send("\r")
    while not (odds and echo):
        chunks = []
        for when, data in arrivals(table):
            chunks.append((when, data))
            if not typed and data.endswith(SHOW_CURSOR):
                typed = perf_counter()
                table.send("#")
        assert chunks, table.text
        for when, data in chunks:
            table.feed(data)
            if not table.screen.cursor.hidden:
                is_new = re.search("Saved line|saves: #", table.text)
                odds = odds or (when - start if is_new else None)
                echo = echo or (when - typed if table.rows[-1].endswith("#") else None)
    table.send("\x7f")
    table.until("Saved line[\\s\\S]*>$")
    table.until("move:")
    return odds, echo


def times_in(story, size):
    headers = headers_of(story)
    with Emulator(saved("\n".join([*headers, "first: Ann\n"])), size=size) as table:
        table.until("move:")
        entries = (
            keys for line in story.lines[len(headers) :] for keys in entries_for(story, line)
        )
        return [times_of_entry(table, keys) for keys in entries]


def redraw():
    """Each time is the least of several runs, as a share of the floor's between those runs."""
    head("Size", "Lines", "New odds: median", "9 in 10", "Worst", "A key's echo: median", "Worst")
    stories, floors = [story_for(players, players, 20) for players in PLAYERS], []
    for size in SIZES:
        runs = []
        for _ in range(RUNS):
            floors += [measure(FLOOR)[0] for _ in range(3)]
            runs.append([times for story in stories for times in times_in(story, size)])
        floor = min(floors[-3 * RUNS :])
        odds, echoes = (
            [min(times[part] for times in line) / floor for line in zip(*runs, strict=True)]
            for part in (0, 1)
        )
        ratios = median(odds), quantiles(odds, n=10)[-1], max(odds), median(echoes), max(echoes)
        row("{}×{}".format(*size), len(odds), *(f"{ratio:.2f}" for ratio in ratios))
    print(f"\nThe floor took {min(floors) * 1000:.0f} ms.")


def killed_amid_writers(rng):
    """How many lines were promised to be in the file, and how many of those are not."""
    path, promised = Path(saved(GAME + "# to edit\n")), []
    with Emulator(path) as table:
        table.until("turn>")
        for number in range(rng.randrange(5, 40)):
            table.send(f"edit 8 # edit {number}\r" if number % 3 == 0 else f"# typed {number}.\r")
            sleep(rng.uniform(0, 0.02))
            with path.open("a") as file:  # with no lock, as `echo >>` does
                print(line := f"# outside {number}.", file=file)
            promised.append(line)
            table.feed(table.read(0) or b"")
            promised += re.findall(r"Saved line \d+: (# typed \d+\.)", table.text)
        table.child.kill(signal.SIGKILL)
    text = path.read_text()
    assert text.startswith(GAME) and Assistant(text).check().clash is None
    return len(set(promised)), sum(line not in text for line in set(promised))


def kills():
    counts = [killed_amid_writers(Random(seed)) for seed in range(KILLS)]
    head("Kills", "Lines saved, or appended from outside", "Lost")
    row(KILLS, *map(sum, zip(*counts, strict=True)))


def picture():
    """The screen in the README."""
    with Emulator(saved((ROOT / "examples/friday.clue").read_text())) as table:
        table.enter("pe re ba b ba", "Saved line[\\s\\S]*> *$")
        table.until("move:")
        table.send("wh ca li d")
        table.until("> wh ca li d")
        print(f"\n```text\n{table.text}\n```")


PARTS = {part.__name__: part for part in (games, redraw, kills, picture)}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
