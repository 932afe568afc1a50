"""What is still certain while an unsettled entry clashes with the log."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.evidence import Evidence, FactSet, fact_set_of
from cluedo_cli.log.reader import Log
from cluedo_cli.log.unsettled import unsettled_in, with_entries
from cluedo_cli.logic.solver import is_possible
from cluedo_cli.mend.diagnosis import Diagnosis
from cluedo_cli.mend.table_slips import with_room_for_a_pile
from cluedo_cli.mend.tolerance import tolerating

_MOST_TOLERATED = 4  # entries. Past these, each only takes its clash's lines out of the log.


def clashing_entries(log: Log, entered: Log) -> dict[int, Log]:
    """By line, each entry that clashes with a possible log, and the log as it is with that entry.

    `entered` has all the entries that can be read. Those that fit are taken in from the top.
    """
    if entered is log or _fits(entered) or not _fits(log):
        return {}
    still_unread, clashing = unsettled_in(entered.lines), {}
    fitting: dict[int, str] = {}
    for line, entry in unsettled_in(log.lines).items():
        if line in still_unread:
            continue
        with suppress(CluedoError):  # it reads only along with an entry that clashed
            if _fits(supposed := with_entries(log, {**fitting, line: entry})):
                fitting[line] = entry
            else:
                clashing[line] = supposed
    return clashing


def doubting(log: Log, entered: Log, clashing: Sequence[Log], slips: int) -> Evidence:
    """Every version of the log in which a line of each clash is wrong, be it the entry or another.

    The log without its entries is always among them, so no entry is ever taken for a fact.
    """
    game = with_room_for_a_pile(entered.game)
    found = [tolerating(one.game, slips) for one in islice(clashing, _MOST_TOLERATED)]
    versions = [version for evidence in found if evidence for version in evidence.versions]
    doubted = {line for evidence in found if evidence for line in evidence.doubted}
    if len(unsettled_in(log.lines)) > 1 or not all(found):
        doubted |= {line for one in clashing for line in Diagnosis(one).lines}
        settled = fact_set_of(with_room_for_a_pile(log.game))
        versions.append(settled)
        if clashing[1:]:
            versions.append(_without_turns(settled, log, doubted))
    alike = [one for one in versions if one.table.holder_names == game.table.holder_names]
    if not alike:  # the entry is a header that adds a holder
        game, alike = log.game, [_without_turns(fact_set_of(log.game), log, doubted)]
    return Evidence(game, tuple(dict.fromkeys(alike)), tuple(sorted(doubted)))


def _without_turns(fact_set: FactSet, log: Log, lines: set[int]) -> FactSet:
    return fact_set.without(lines - log.setup.header_lines)


def _fits(log: Log) -> bool:
    return is_possible(fact_set_of(log.game))
