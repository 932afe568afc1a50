"""How many freely written lines get their meaning first, and how many get a false offer.

Give files with a JSON object a line. With `-v`, each miss is printed.

- `typed`: the line. `meant`: the clean lines of all that it makes sure, or "" for nothing.
- `kind`: "misleading" for a line that isn't expected to get its meaning. All others are plain.
- `before`: any clean lines above it.
- `edition`: another box, for Ann (me), Bob, Cyd and Dee. Without one, the table is
  `tests.helpers.TABLE`, unless the case has a `players:` line of its own.

An offer is false if one of its facts fails in some deal that fits the meant log.
"""

import json
import sys
from pathlib import Path

from benchmarks.tables import head, row, share
from tests.mend.guess.written import fate_of


def counted(hits):
    return f"{sum(hits)} of {len(hits)}, {share(hits)}" if hits else "none"


def measure(path, is_verbose):
    cases = [json.loads(line) for line in Path(path).read_text("utf-8").splitlines() if line]
    fates, plain = [], []
    for case in cases:
        fates.append(fate := fate_of(case))
        is_plain = case.get("kind") != "misleading"
        is_first = fate.as_meant[:1] == [True]
        plain += [is_first] if is_plain else []
        if is_verbose and (any(fate.false) or (is_plain and not is_first)):
            print(
                "false" if any(fate.false) else "missed", "as read:" if fate.is_read else "offer:"
            )
            print("", case["typed"], f"meant: {case['meant']}", *fate.outcomes, sep="\n    ")
    offered = [fate for fate in fates if fate.outcomes and not fate.is_read]
    read = [fate for fate in fates if fate.is_read]
    return (
        len(fates),
        counted(plain),
        counted([fate.false[0] for fate in offered]),
        sum(any(fate.false[1:]) for fate in offered),
        f"{sum(fate.false[0] for fate in read)} of {len(read)}",
    )


if __name__ == "__main__":
    rows = [(Path(p).name, *measure(p, "-v" in sys.argv)) for p in sys.argv[1:] if p != "-v"]
    head(
        "File",
        "Lines",
        "Plain, and read or offered first as meant",
        "First offers that are false",
        "Lines with a later one that is false",
        "Read as something false",
    )
    for cells in rows:
        row(*cells)
