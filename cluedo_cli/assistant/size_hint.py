"""Tell the user when the hand sizes that the log leaves out are worth counting."""

from collections.abc import Iterator
from contextlib import suppress

from cluedo_cli.assistant.inquiry import Inquiry
from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.game.table import Table
from cluedo_cli.log.reader import Log
from cluedo_cli.logic.deduce import possible_pairs
from cluedo_cli.logic.solver import Solver
from cluedo_cli.wording.errors import headers


def size_hint(log: Log, inquiry: Inquiry) -> tuple[Remark, ...]:
    """A warning if more would be certain with some sizes that a dealer may have given out.

    Whoever wrote `(?)` needs no telling, and nor does one who has solved the case.
    """
    game, seats, table = log.game, log.setup.value("players"), log.game.table
    if (
        not game.events
        or table.is_in_doubt
        or all(seats[s].get("size_unknown") for s in table.unsure)
    ):
        return ()
    with suppress(CluedoError):  # a clash, or a limit, is the question's to report
        known, (fact_set,) = inquiry.certainties, inquiry.versions
        for split in () if known.solved else _splits(table):
            pairs = possible_pairs(Solver(fact_set._replace(table=split)), table.holders)
            if pairs and pairs < known.possible:
                seat, line = table.unsure[0], game.players_line
                what = headers.SIZES_MAY_TELL(player=table.players[seat], size=table.sizes[seat])
                return (Remark(what, (line,) if line else ()),)
    return ()


def _splits(table: Table) -> Iterator[Table]:
    """The table as each dealer would leave it: the odd cards go to seats that follow each other."""
    unsure = table.unsure
    for start in range(len(unsure)):
        larger = (unsure + unsure)[start : start + table.extra]
        yield table.with_sizes(
            [size + 1 if seat in larger else size for seat, size in enumerate(table.hand_sizes)]
        )
