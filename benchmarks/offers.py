"""How many freely written lines are read, or have their meaning among the offers.

Give files with a JSON object a line: `typed`, `meant`, and any lines `before`, for the table of
`tests.helpers.TABLE`. With `-v`, each miss is printed.
"""

import json
import sys
from collections import Counter
from pathlib import Path

from benchmarks.tables import head, row, share
from tests.mend.guess.written import fate_of


def measure(path, is_verbose):
    fates = Counter()
    for case in map(json.loads, Path(path).read_text("utf-8").splitlines()):
        fate, offers = fate_of(case)
        fates[fate] += 1
        if is_verbose and fate not in ("read", "first"):
            print(fate, case["typed"], f"meant: {case['meant']}", *offers, sep="\n    ")
    refused = fates["first"] + fates["later"] + fates["missed"]
    good = fates["read"] + fates["first"]
    offered = fates["first"] + fates["later"]
    return (
        fates.total(),
        fates["read"],
        fates["misread"],
        fates["warned"],
        share([True] * good + [False] * (fates.total() - good)),
        share([True] * offered + [False] * (refused - offered)),
    )


if __name__ == "__main__":
    rows = [(Path(p).name, *measure(p, "-v" in sys.argv)) for p in sys.argv[1:] if p != "-v"]
    head(
        "File",
        "Lines",
        "Read",
        "Silently misread",
        "Otherwise, with a warning",
        "Read, or the first offer",
        "Of those refused, offered",
    )
    for cells in rows:
        row(*cells)
