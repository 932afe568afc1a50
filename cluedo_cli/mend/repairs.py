"""Changes to one line that make a log possible, ranked by how well each explains it.

By Bayes' rule, a repair's chance goes as the chance of its slip times the deals that then fit.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Event, Suggestion
from cluedo_cli.game.facts import Holds, Puzzle, facts_of_event, puzzle_of
from cluedo_cli.log.reader import Log, read_log
from cluedo_cli.log.records import events_text, record_text, with_comment_of
from cluedo_cli.logic.solver import is_possible
from cluedo_cli.mend.fits import Fits, graph_of
from cluedo_cli.mend.slips import misnamed, misnaming, rewrites
from cluedo_cli.mend.tables import Retable
from cluedo_cli.odds.automata import TooLarge

_OFFERED = 8
_EDGES = 4_000_000  # of counting, for all the suspect lines together
_UNEXPLAINED = 1e-4  # the weight of a slip of no kind that we know
_HEADER_CARE = 0.3  # a header is written with more care than a turn
_REREADS = 20_000  # lines read again to check repairs


class Repair(NamedTuple):
    line: int
    text: str | None  # None deletes the line
    reason: str
    also_delete: tuple[int, ...] = ()  # lines of replies, which the new text takes over

    @property
    def changes(self) -> dict[int, str | None]:
        return {**dict.fromkeys(self.also_delete), self.line: self.text}


def find_repairs(log: Log, suspects: Sequence[int], tables: Sequence[Retable]) -> list[Repair]:
    """The best repair of each line, likeliest line first, and then the rest by their own chance."""
    puzzle, edges = puzzle_of(log.game), _EDGES // max(len(suspects) + len(tables), 1)
    fits = {line: Fits(puzzle.without({line}), edges) for line in suspects}
    totals = [fits[line].total for line in suspects] + [_total(t.puzzle, edges) for t in tables]
    # Counts can't be set against guesses, so if one is missing the slips' weights decide alone.
    sizes = iter([total if total and None not in totals else 1.0 for total in totals])
    scored: list[tuple[float, Repair]] = []
    for line, size in zip(suspects, sizes, strict=False):
        scored += [(size * weight, repair) for weight, repair in _of_line(log, line, fits[line])]
    players_line = log.setup.headers["players"][0] or max(log.lines) + 1
    for table, size in zip(tables, sizes, strict=True):
        scored.append((size * table.weight, Repair(players_line, table.text, table.reason)))
    return _checked(log, [_with_comment(log, repair) for repair in _ranked(scored)])


def _total(puzzle: Puzzle, max_edges: int) -> float | None:
    try:
        graph = graph_of(puzzle, max_edges)
    except TooLarge:
        return None
    return graph.total if graph else None


def _of_line(log: Log, line: int, fits: Fits) -> Iterator[tuple[float, Repair]]:
    game, table = log.game, log.game.table
    if line in game.header_lines:
        yield from _of_header(log, line, fits)
        return
    more = tuple(log.continued.get(line, ()))
    events = [event for event in game.events if event.line == line]
    for at, event in enumerate(events):
        for rewrite in rewrites(game, event):
            mended = [*events[:at], *rewrite.events, *events[at + 1 :]]
            if share := fits.share(f for event in mended for f in facts_of_event(event, table)):
                repair = Repair(line, events_text(mended, table), rewrite.reason, more)
                yield rewrite.weight * share, repair
    yield _UNEXPLAINED, Repair(line, None, _dropping(events), more)


def _dropping(events: list[Event]) -> str:
    what = "turn" if any(isinstance(event, Suggestion) for event in events) else "line"
    return f"Something else in this {what} is wrong."


def _of_header(log: Log, line: int, fits: Fits) -> Iterator[tuple[float, Repair]]:
    game, table = log.game, log.game.table
    key, holder, cards = "face up", table.holders[-1], table.face_up
    if line == game.hand_line and game.me is not None:
        key, holder, cards = "hand", game.me, game.hand
        yield 0.0, Repair(line, None, "Your hand is noted wrongly.")
    for noted, meant, weight in misnamed(game, cards):
        mended = sorted({*cards, meant} - {noted})
        if share := fits.share(Holds(holder, card) for card in mended):
            text = record_text({"header": key, "value": table.deck.named(mended)})
            yield _HEADER_CARE * weight * share, Repair(line, text, misnaming(game, noted, meant))


def _ranked(scored: list[tuple[float, Repair]]) -> list[Repair]:
    by_line: dict[int, float] = defaultdict(float)
    by_change: dict[tuple[int, str | None], float] = defaultdict(float)
    repairs: dict[tuple[int, str | None], Repair] = {}
    for score, repair in sorted(scored, key=lambda entry: -entry[0]):
        by_line[repair.line] += score
        by_change[repair[:2]] += score
        repairs.setdefault(repair[:2], repair)
    ranked = [repairs[change] for change in sorted(by_change, key=lambda key: -by_change[key])]
    best = {repair.line: repair for repair in reversed(ranked)}
    firsts = [best[line] for line in sorted(by_line, key=lambda line: -by_line[line])]
    rest = [repair for repair in ranked if repair not in firsts]
    # Dropping the likeliest line is always on offer, since it asks nothing of one's memory.
    drop = [repair for repair in rest if repair.text is None and repair.line == firsts[0].line]
    others = [repair for repair in rest if repair not in drop]
    return [*firsts, *others[: max(_OFFERED - len(firsts) - len(drop), 0)], *drop]


def _with_comment(log: Log, repair: Repair) -> Repair:
    text = repair.text and with_comment_of(log.lines.get(repair.line, ""), repair.text)
    return repair._replace(text=text)


def _checked(log: Log, repairs: list[Repair]) -> list[Repair]:
    """Some deal fits each repair already. But one that may change how other lines read is tried."""
    header_lines = {line for line, _ in log.setup.headers.values()}
    kept, budget = [], _REREADS
    for repair in repairs:
        if repair.line in header_lines or not log.setup.headers["players"][0] or log.shorthand:
            budget -= len(log.lines)
            if budget < 0 or not _reads_and_fits(log, repair):
                continue
        kept.append(repair)
    return kept


def _reads_and_fits(log: Log, repair: Repair) -> bool:
    try:
        return is_possible(
            puzzle_of(read_log(log.source.changed(repair.changes), log.board_text).game)
        )
    except CluedoError:
        return False
