"""Hold this checkout against an earlier release: the same certainties, odds and exports.

Give that release's `cluedo` command, and then any logs to try beside 500 generated ones.
"""

import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from tests import brute
from tests.helpers import COMMAND
from tests.test_format1 import assert_honours


def generated(seed):
    rng = random.Random(seed)
    if seed % 2:
        return brute.small_game(seed).text
    options = {name: rng.random() < 0.3 for name in ("spectator", "everyone", "odd", "up", "down")}
    return brute.random_game(seed, rng.randint(2, 6), rng.randint(0, 40), **options).text


def documents(program, command, paths):
    ran = subprocess.run([*program, command, "--json", *paths], capture_output=True, text=True)
    return [json.loads(line) for line in ran.stdout.splitlines()]


def is_honoured(then, now):
    try:
        assert_honours(now, {k: v for k, v in then.items() if k not in ("warnings", "error")})
    except (AssertionError, KeyError, ValueError):
        return False
    return True


def compared(earlier, command, paths):
    """By log, whether the answer stands. Those with statements new to that release are left out."""
    both = (documents(program, command, paths) for program in ([earlier], COMMAND))
    return {
        then["source"]: is_honoured(then, now)
        for then, now in zip(*both, strict=True)
        if then.get("error", {}).get("kind") not in ("syntax", "rules")
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{seed}.clue") for seed in range(500)]
        for seed, path in enumerate(paths):
            path.write_text(generated(seed))
        paths += sys.argv[2:]
        for command in ("deduce", "odds", "fmt"):
            stands = compared(sys.argv[1], command, paths)
            found = [log for log in stands if not stands[log]]
            print(f"`{command}` differs on {len(found)} of {len(stands)} logs", *found)
