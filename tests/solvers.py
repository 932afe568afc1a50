"""Outside SAT solvers, and questions to put to them."""

import subprocess

from cluedo_cli import Assistant
from tests import brute

# Debian's `sat4j` is this jar, which runs by itself only where the kernel is set up for that.
SAT4J = ["java", "-jar", "/usr/share/java/org.ow2.sat4j.core.jar"]


def solved_by(program, cnf, folder):
    (path := folder / "game.cnf").write_text(cnf)
    if program == "minisat":
        subprocess.run([program, path, folder / "answer"], capture_output=True)
        return (folder / "answer").read_text()
    command = SAT4J if program == "sat4j" else [program]
    return subprocess.run([*command, path], capture_output=True, text=True).stdout


def clauses_in(lines):
    return [list(map(int, line.split()[:-1])) for line in lines if line[0] not in "cp"]


def questions(seed):
    """A random game, and whether `deduce` says that each pair's `has` and `lacks` are forced."""
    story = brute.random_game(seed, 3 + seed % 4, 4 + seed, odd=seed % 3 == 0, down=seed % 5 // 4)
    assistant, asked = Assistant(story.text), {}
    for card, holders in assistant.deduce().holders.items():
        for holder in story.truth:
            asked[f"{holder} has {card}"] = holders == (holder,)
            asked[f"{holder} lacks {card}"] = holder not in holders
    return assistant, asked
