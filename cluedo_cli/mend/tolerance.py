"""All that a log may stand for, if it has some slips in it and we can't tell where."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, groupby

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.game import Game
from cluedo_cli.game.puzzle import Evidence, Puzzle, puzzle_of
from cluedo_cli.logic.notepad import fill_notepad
from cluedo_cli.logic.solver import Solver
from cluedo_cli.logic.unsat_cores import corrections
from cluedo_cli.mend.table_slips import swapped_seats, uneven_splits, unknown_sizes

_MOST_VERSIONS = 6_000


def tolerating(game: Game, slips: int) -> Evidence | None:
    """Every version of a log with up to so many slips, or None if they can't explain it.

    A slip is a line that is wrong for any reason, two seats swapped, or the wrong hand sizes. One
    that no clash needs may be anywhere, so it makes a version of every line.
    """
    versions: dict[object, Puzzle] = {}
    needed: list[tuple[int, set[int]]] = []  # for each correction: how many slips, and where
    for used, table in _tables(game, slips):
        puzzle = puzzle_of(table)
        if used == slips and fill_notepad(puzzle) is None:
            continue
        for dropped in corrections(Solver(puzzle, by_line=True), slips - used):
            blamed = {*dropped, game.players_line} if used else set(dropped)
            needed.append((used + len(dropped), blamed))
            spare = slips - used - len(dropped)
            telling = _telling_lines(puzzle, slips) if spare else []
            lines = [line for line in telling if line not in dropped]
            for more in combinations(lines, min(spare, len(lines))):
                version = puzzle.without({*dropped, *more})
                # With a spare slip, many lines make no difference, and each would count again.
                key = repr(fill_notepad(version)) if more else (table.table, table.events, dropped)
                versions.setdefault(key, version)
                if len(versions) > _MOST_VERSIONS:
                    raise CluedoError(
                        "limit", "this log is past the limit of effort for so many slips"
                    )
    if not needed:
        return None
    fewest = min(count for count, _ in needed)
    doubted = sorted({line for count, lines in needed if count == fewest for line in lines})
    return Evidence(game, tuple(versions.values()), tuple(doubted))


def _tables(game: Game, slips: int) -> Iterator[tuple[int, Game]]:
    """The game as it is written, and with each slip in its table that we can afford."""
    seatings = [(0, game), *((1, other.game) for other in swapped_seats(game))]
    for used, seated in seatings:
        yield used, seated
        if used < slips:
            resized = (*unknown_sizes(seated), *uneven_splits(seated))
            yield from ((used + 1, other.game) for other in resized)


def _telling_lines(puzzle: Puzzle, slips: int) -> list[int]:
    """The lines with a fact that so many slips could take away.

    A fact is safe if more lines say it than there are slips.
    """
    by_line = {
        line: {replace(fact, line=0) for fact in facts}
        for line, facts in groupby(puzzle.facts, lambda fact: fact.line)
    }
    times = Counter(fact for facts in by_line.values() for fact in facts)
    return [line for line, facts in by_line.items() if any(times[fact] <= slips for fact in facts)]
