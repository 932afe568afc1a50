"""All that a log may stand for, if it has some slips in it and we can't tell where."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, groupby

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.evidence import Evidence, FactSet, fact_set_of
from cluedo_cli.game.game import Game
from cluedo_cli.logic.notepad import fill_notepad
from cluedo_cli.logic.solver import Solver
from cluedo_cli.logic.unsat_cores import corrections
from cluedo_cli.mend.table_slips import (
    miscounts,
    swapped_seats,
    uneven_splits,
    unknown_sizes,
    with_room_for_a_pile,
)
from cluedo_cli.wording.errors import repairs

_MOST_VERSIONS = 6_000


def tolerating(game: Game, slips: int) -> Evidence | None:
    """Every version of a log with up to so many slips, or None if they can't explain it.

    A slip is a line that is wrong for any reason, two seats swapped, the wrong hand sizes, or a
    miscounted `hand:`. One that no clash needs may be anywhere, so each line makes a version.
    """
    game = with_room_for_a_pile(game)
    versions: dict[object, FactSet] = {}
    needed: list[tuple[int, set[int]]] = []  # for each correction: how many slips, and where
    for headers, table in _tables(game, slips):
        used, fact_set = len(headers), fact_set_of(table)
        if used == slips and fill_notepad(fact_set) is None:
            continue
        for dropped in corrections(Solver(fact_set, by_line=True), slips - used):
            needed.append((used + len(dropped), {*headers, *dropped}))
            spare = slips - used - len(dropped)
            telling = _telling_lines(fact_set, slips) if spare else []
            lines = [line for line in telling if line not in dropped]
            for more in combinations(lines, min(spare, len(lines))):
                version = fact_set.without({*dropped, *more})
                # With a spare slip, many lines make no difference, and each would count again.
                key = repr(fill_notepad(version)) if more else (table.table, table.events, dropped)
                versions.setdefault(key, version)
                if len(versions) > _MOST_VERSIONS:
                    raise CluedoError("limit", repairs.TOO_MANY_VERSIONS)
    if not needed:
        return None
    fewest = min(count for count, _ in needed)
    doubted = sorted({line for count, lines in needed if count == fewest for line in lines})
    return Evidence(game, tuple(versions.values()), tuple(doubted))


def _tables(game: Game, slips: int) -> list[tuple[list[int], Game]]:
    """The game as it is written, and with the slips in its table that we can afford.

    Each comes with the line of each of its slips.
    """
    tables: list[tuple[list[int], Game]] = [([], game)]
    for line, slipped in (
        (game.players_line, _reseated),
        (game.hand_line, _recounted),
        (game.players_line, _resized),
    ):
        affordable = [(lines, table) for lines, table in tables if len(lines) < slips]
        tables += [([*lines, line], new) for lines, table in affordable for new in slipped(table)]
    return tables


def _reseated(game: Game) -> list[Game]:
    return [slip.game for slip in swapped_seats(game)]


def _recounted(game: Game) -> list[Game]:
    """The game with each other size for my hand. A wrong line proves nothing, so its cards go."""
    tables = dict.fromkeys(miscount.game.table for miscount in miscounts(game))
    return [replace(game, table=table, hand=()) for table in tables]


def _resized(game: Game) -> list[Game]:
    return [slip.game for slip in (*unknown_sizes(game), *uneven_splits(game))]


def _telling_lines(fact_set: FactSet, slips: int) -> list[int]:
    """The lines with a fact that so many slips could take away.

    A fact is safe if more lines say it than there are slips.
    """
    by_line = {
        line: {replace(fact, line=0) for fact in facts}
        for line, facts in groupby(fact_set.facts, lambda fact: fact.line)
    }
    times = Counter(fact for facts in by_line.values() for fact in facts)
    return [line for line, facts in by_line.items() if any(times[fact] <= slips for fact in facts)]
