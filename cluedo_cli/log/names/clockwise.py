"""Who plays and in what order, for a log with no `players:` line."""

from collections.abc import Iterator, Sequence
from itertools import combinations, groupby, islice
from typing import NamedTuple

Clockwise = tuple[str, str, str]  # going round from the first, the second comes before the third

_EFFORT = 2_000  # partial seatings to try for each set of clues


class Round(NamedTuple):
    """One suggestion: who made it, who replied in the order written, and who ended it."""

    suggester: str
    repliers: list[str]
    shower: str | None


def infer_seating(
    preferred: Sequence[str], rounds: Sequence[Round], avoid_gaps: bool
) -> list[str] | None:
    """The seating nearest to `preferred` that fits the replies, or None if none does.

    The order of the turns and of the written replies are clues too, unless they can't be met.
    """
    replies = {
        (asker, other, shower) for asker, repliers, shower in rounds if shower for other in repliers
    }
    askers = [name for name, _ in groupby(round_.suggester for round_ in rounds)]
    turns = set(zip(askers, askers[1:], askers[2:], strict=False))
    written = {(r.suggester, a, b) for r in rounds for a, b in combinations(r.repliers, 2)}
    # Whoever sits in a gap is taken to have passed, so leave none without a reason.
    no_gaps = {
        (asker, repliers[-1], other)
        for asker, repliers, _ in rounds
        if repliers and avoid_gaps
        for other in preferred
        if other not in repliers
    }
    for clues in (
        replies | turns | written | no_gaps,
        replies | turns | written,
        replies | turns,
        replies,
    ):
        real = [clue for clue in clues if len(set(clue)) == 3]
        tries = islice(_seatings([preferred[0]], preferred, real), _EFFORT)
        if seating := next((seats for seats in tries if len(seats) == len(preferred)), None):
            return seating
    return None


def _seatings(
    seated: list[str], names: Sequence[str], clues: list[Clockwise]
) -> Iterator[list[str]]:
    """This partial seating and all that extend it without breaking a clue."""
    yield seated
    for name in names:
        if name not in seated:
            seats = {player: seat for seat, player in enumerate([*seated, name])}
            if all(_may_hold(clue, seats) for clue in clues if name in clue):
                yield from _seatings([*seated, name], names, clues)


def _may_hold(clue: Clockwise, seats: dict[str, int]) -> bool:
    # Whoever is not yet seated will come after all those who are.
    a, b, c = (seats.get(name, len(seats)) for name in clue)
    return len({a, b, c}) < 3 or a < b < c or b < c < a or c < a < b
