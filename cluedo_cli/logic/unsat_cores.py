"""Which lines are to blame: minimal sets that admit no deal."""

from bisect import bisect
from collections.abc import Sequence

from cluedo_cli.game.facts import Holds, Lacks
from cluedo_cli.logic.solver import Solver

MANY_SLIPS = 8  # past this, stop counting them


def minimal_lines(
    solver: Solver,
    lines: Sequence[int],
    always: Sequence[int] = (),
    given: Sequence[Holds | Lacks] = (),
) -> list[int] | None:
    """Find lines that rule out every deal, none of them spare (a minimal unsatisfiable core).

    It shrinks the solver's core by deletion, and gives None if all the lines together allow a deal.
    The `always` lines and the `given` facts are in force throughout and are not listed.
    """
    if solver.deal(given, [*always, *lines]):
        return None
    core = set(solver.core)
    # Invariant: `needed` and `untried` together rule out every deal.
    needed: list[int] = []
    untried = [line for line in lines if line in core]
    chunk = 1 if len(untried) < 40 else len(untried) // 2
    while untried:
        if solver.deal(given, [*always, *untried[:-chunk], *needed]) is None:
            core = set(solver.core)
            untried = [line for line in untried[:-chunk] if line in core]
        elif chunk > 1:
            chunk //= 2
        else:
            needed.append(untried.pop())
    return sorted(needed)


def clash(solver: Solver, headers: Sequence[int]) -> list[int] | None:
    """A minimal set of lines that can't all be true, with a header only if it is needed."""
    headers = [line for line in solver.lines if line in headers]
    turns = minimal_lines(solver, [line for line in solver.lines if line not in headers], headers)
    if turns is None:
        return None
    return sorted(turns + (minimal_lines(solver, headers, turns) or []))


def lines_to_drop(solver: Solver, headers: Sequence[int]) -> list[int]:
    """Lines without which the log is possible, and none of which could be kept."""
    kept = [line for line in solver.lines if line in headers]
    rest = [line for line in solver.lines if line not in headers]
    dropped: list[int] = []
    if not solver.deal(lines=kept):  # my hand has a card that lies face up
        dropped.append(kept.pop())
    while rest and len(dropped) < MANY_SLIPS and not solver.deal(lines=kept + rest):
        # The first line that can't be added to those before it.
        ends = range(1, len(rest) + 1)
        at = bisect(ends, False, key=lambda end: not solver.deal(lines=kept + rest[:end]))
        dropped.append(rest[at])
        kept, rest = kept + rest[:at], rest[at + 1 :]
    return dropped


def corrections(solver: Solver, most: int) -> list[tuple[int, ...]]:
    """Each minimal set of up to `most` lines without which the log is possible.

    These are the minimal correction sets, found by Reiter's hitting set tree.
    """
    found: list[tuple[int, ...]] = []
    tries: set[tuple[int, ...]] = {()}
    for _ in range(most + 1):
        larger: set[tuple[int, ...]] = set()
        for dropped in sorted(tries):
            if any(set(fewer) <= set(dropped) for fewer in found):
                continue
            if solver.deal(lines=[line for line in solver.lines if line not in dropped]):
                found.append(dropped)
            else:  # any correction has a line of this clash
                larger |= {tuple(sorted((*dropped, line))) for line in solver.core}
        tries = larger
    return found


def suspect_lines(solver: Solver, clashing: Sequence[int]) -> list[int]:
    """The lines that could each be dropped alone to make the log possible.

    Such a line is in every clash, so only the `clashing` lines need be tried.
    """
    lines = solver.lines
    return [line for line in clashing if solver.deal(lines=[n for n in lines if n != line])]
