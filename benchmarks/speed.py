"""Time and memory, each beside a peer in the same run. Name parts to run, or none for all.

Each time is the least of several runs, taken in turn with the peer's so that drift hits both.
"""

import io
import multiprocessing
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import redirect_stdout
from pathlib import Path
from statistics import median
from time import perf_counter, process_time

from benchmarks.tables import head, row
from cluedo_cli.cli.play.prompt import Prompt
from cluedo_cli.cli.running import Run
from cluedo_cli.game.errors import MAX_STATEMENTS
from cluedo_cli.game.evidence import fact_set_of
from cluedo_cli.live.opening import open_game
from cluedo_cli.log.lines import Source, numbered
from cluedo_cli.log.reader import read_log
from cluedo_cli.logic.dimacs import dimacs_lines
from cluedo_cli.odds.chances import exact_odds
from cluedo_cli.odds.pool import pool_deals
from tests.brute import random_game
from tests.ganak import counter_of
from tests.half_seen import half_seen_game

FLOOR = [sys.executable, "-c", "import typer, lark, pysat.solvers, numpy"]
CLUEDO = str(Path(sys.executable).with_name("cluedo"))
STAGES = {"early": 2, "middle": 12, "late": 24}
GAMES = [(s, random_game(7 * n + t, n, t)) for s, t in STAGES.items() for n in (3, 4, 5, 6)]
GANAK_SECONDS = 20
FOLDER = tempfile.TemporaryDirectory()
# A small go-between, since a child's peak memory starts from its parent's.
METER = """
import os, sys, time
start = time.perf_counter()
pid = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=[
    (os.POSIX_SPAWN_OPEN, fd, os.devnull, os.O_WRONLY, 0) for fd in (1, 2)])
_, status, usage = os.wait4(pid, 0)
seconds = time.perf_counter() - start, usage.ru_utime + usage.ru_stime
print(*seconds, usage.ru_maxrss / 1024, os.waitstatus_to_exitcode(status))
"""


def saved(text):
    descriptor, path = tempfile.mkstemp(".clue", dir=FOLDER.name)
    with open(descriptor, "w", encoding="utf-8") as file:
        file.write(text)
    return path


def users_environment():
    left_out = ("OPENBLAS_NUM_THREADS", "PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")
    return {key: value for key, value in os.environ.items() if key not in left_out}


def measure(command, status=0, stdin=None, clock="wall"):
    """Seconds and peak megabytes, as a user's shell would run it."""
    metered = [sys.executable, "-Sc", METER, *command]
    out = subprocess.check_output(metered, env=users_environment(), stdin=stdin)
    wall, processor, megabytes, code = map(float, out.split())
    assert code == status, command
    return wall if clock == "wall" else processor, megabytes


def beside(peer, command, status=0, runs=5):
    """The ratio of the times, and the command's peak memory."""
    pairs = [(measure(peer)[0], *measure(command, status)) for _ in range(runs)]
    theirs, ours, megabytes = zip(*pairs, strict=True)
    return min(ours) / min(theirs), max(megabytes)


def report(work, peer, results):
    ratios, megabytes = zip(*results, strict=True)
    row(work, peer, f"{median(ratios):.2f}", f"{max(ratios):.2f}", f"{max(megabytes):.0f} MB")


def commands():
    head("Whole command", "Beside", "Median ratio", "Worst", "Peak memory")
    paths = [saved(story.text) for _, story in GAMES]
    for command in ("deduce", "odds", "advise", "suggest"):
        report(f"`{command}`", "the floor", [beside(FLOOR, [CLUEDO, command, p]) for p in paths])
    stories = [random_game(players, players, 60) for players in (3, 4, 5, 6)]
    checks, proofs, replays = [], [], []
    for story in stories:
        path, card = saved(story.text), min(story.truth["envelope"])
        slipped = saved(f"{story.text}{story.after(story.me)[0]} has {card}\n")
        checks.append(beside([CLUEDO, "deduce", path], [CLUEDO, "check", slipped], status=3))
        proofs.append(beside([CLUEDO, "deduce", path], [CLUEDO, "explain", path, "--card", card]))
        replays.append(beside([CLUEDO, "advise", path], [CLUEDO, "replay", path], runs=2))
    report("`check`, 60 turns and a clash", "`deduce`", checks)
    report("`explain`, 60 turns", "`deduce`", proofs)
    report("`replay`, 60 turns", "`advise`", replays)
    short, long = (saved(random_game(1, 6, lines).text) for lines in (600, 6_000))
    for command in ("deduce", "advise", "replay"):
        growth = beside([CLUEDO, command, short], [CLUEDO, command, long], runs=2)
        report(f"`{command}`, 6,000 lines", "600 lines", [growth])


def doubts():
    """Unknown hand sizes with half-seen turns, and the behaviour model on the longest log."""
    head("Whole command", "Beside", "Median ratio", "Worst", "Peak memory")
    kinds = "sizes", "someone", "either", "lost", "skipped"
    for most, turns, runs in ((3, 12, 5), (20, 24, 2)):
        for who in ("player", "spectator"):
            stories = [
                half_seen_game(n, kinds, players, turns, most=most, spectator=who == "spectator")
                for n, players in enumerate((4, 4, 4, 5, 5, 5))  # who can't split 18 cards evenly
            ]
            results = [beside(FLOOR, [CLUEDO, "odds", saved(s.text)], runs=runs) for s in stories]
            report(f"`odds`, `(?)` and {most} half-seen turns, a {who}", "the floor", results)
    paths = [saved(random_game(1, n, MAX_STATEMENTS - 3).text) for n in (3, 6)]
    results = [beside(FLOOR, [CLUEDO, "odds", "--model", "behaviour", p], runs=2) for p in paths]
    report(f"`odds --model behaviour`, {MAX_STATEMENTS:,} lines", "the floor", results)


def puzzles():
    """Each seed is run once, by processor time, since it is the seeds that differ most."""

    def puzzle(*options):
        return measure([CLUEDO, "puzzle", "--answer", *map(str, options)], clock="processor")

    # By processor time, numpy's idle threads would flatter us.
    one_thread = [shutil.which("env"), "OPENBLAS_NUM_THREADS=1", *FLOOR]
    head("Whole command", "Beside", "Median ratio", "Worst", "Peak memory")
    for level in ("easy", "medium", "hard", "expert"):
        floors, runs = [], []
        for seed in range(1_000_000, 1_000_025):
            floors.append(measure(one_thread, clock="processor")[0])
            runs.append(puzzle("--level", level, "--seed", seed))
        results = [(seconds / median(floors), megabytes) for seconds, megabytes in runs]
        report(f"`puzzle --answer --level {level}`", "the floor", results)
    (few, small), (many, large) = (puzzle("--level", "hard", "--count", n) for n in (30, 300))
    print(f"\n300 hard puzzles take {many / few:.1f} times as long as 30.")
    print(f"They peak at {large:.0f} MB, and 30 at {small:.0f} MB.")


def prompt():
    """From a typed line to the answer on the screen, with the line saved."""

    def seconds(story):
        path, times = saved("\n".join(story.lines[:3])), []
        with redirect_stdout(io.StringIO()):
            session = Prompt(Run().terminal, open_game(path))
            for line in story.lines[3:]:
                start = perf_counter()
                session.enter(line)
                times.append(perf_counter() - start)
        return times

    floor = min(measure(FLOOR)[0] for _ in range(10))
    stories = [random_game(players, players, 40) for players in (3, 4, 5, 6)]
    runs = [[time for story in stories for time in seconds(story)] for _ in range(3)]
    ratios = [min(times) / floor for times in zip(*runs, strict=True)]
    head("In process", "Beside", "Median ratio", "Worst")
    row("a line in `play`", "the floor", f"{median(ratios):.2f}", f"{max(ratios):.2f}")
    print(f"\nThe floor took {floor * 1000:.0f} ms and {measure(FLOOR)[1]:.0f} MB.")


def batch():
    paths = [saved(random_game(seed, 3 + seed % 4, seed % 25).text) for seed in range(1_000)]
    apart = sum(measure([CLUEDO, "odds", "--json", path])[0] for path in paths)
    (_, few), (together, many) = (
        min(measure([CLUEDO, "odds", "--json", *some]) for _ in range(3))
        for some in (paths[:100], paths)
    )
    print(f"\n`odds` on 1,000 logs in one call is {apart / together:.1f} times faster than 1,000")
    print(f"calls. It peaks at {many:.0f} MB, and at {few:.0f} MB on 100 logs.")


def count_with_ganak(lines, results):
    counter = counter_of(lines)
    signal.setitimer(signal.ITIMER_PROF, GANAK_SECONDS)  # which ends this process
    start = process_time()
    results.put((counter.count(), process_time() - start))


def times_faster_than_ganak(story):
    """The ratio of processor times, and whether ganak finished. If not, the true one is higher."""
    log = read_log(Source(numbered(story.text)))
    times = []
    for _ in range(5):
        start = process_time()
        odds = exact_odds(pool_deals([fact_set_of(log.game)]))
        times.append(process_time() - start)
    results, cnf = (
        multiprocessing.SimpleQueue(),
        list(dimacs_lines(fact_set_of(log.game), log.lines)),
    )
    ganak = multiprocessing.Process(target=count_with_ganak, args=(cnf, results))
    ganak.start()
    ganak.join()
    if ganak.exitcode == -signal.SIGPROF:
        return GANAK_SECONDS / min(times), False
    assert ganak.exitcode == 0
    deals, seconds = results.get()
    assert deals == odds.deals
    return seconds / min(times), True


def counting():
    head("Games", "Times faster than ganak: median", "Least", "ganak timed out")
    results = [(stage, *times_faster_than_ganak(story)) for stage, story in GAMES]
    for stage in (*STAGES, "all"):
        ratios, done = zip(*(r[1:] for r in results if stage in (r[0], "all")), strict=True)
        timeouts = f"{done.count(False)} of {len(done)}"
        row(stage, f"{median(ratios):,.0f}", f"{min(ratios):,.1f}", timeouts)


def extremes():
    """The stated limits are in seconds, so these are too."""
    master, huge = (10, 8, 12), (20, 20, 24)
    tables = {
        "30 cards, 8 to 10 players, all answer, a spectator": [
            random_game(n, n, turns, master, True, True) for n, turns in ((8, 4), (9, 12), (10, 8))
        ],
        "64 cards, 12 players": [
            random_game(turns, 12, turns, huge, everyone=everyone)
            for turns, everyone in ((0, True), (10, True), (10, False), (30, False), (60, False))
        ],
        "9,990 turns, 6 players": [random_game(1, 6, 9_990)],
    }
    head("Table", "Slowest command", "Seconds", "Peak memory")
    for title, stories in tables.items():
        runs = [
            (*measure([CLUEDO, command, saved(story.text)]), command)
            for story in stories
            for command in ("deduce", "odds", "sample", "advise", "replay", "suggest")
            if story.me or command != "suggest"
        ]
        row(title, f"`{max(runs)[2]}`", f"{max(runs)[0]:.1f}", f"{max(r[1] for r in runs):.0f} MB")
    from tests.test_hostile_input import PAST_A_LIMIT

    runs = [measure([CLUEDO, "odds", saved(log)], 5) for log in PAST_A_LIMIT.values()]
    row("past each limit", "`odds`", f"{max(runs)[0]:.1f}", f"{max(r[1] for r in runs):.0f} MB")


PARTS = {
    part.__name__: part for part in (commands, doubts, puzzles, prompt, counting, batch, extremes)
}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
