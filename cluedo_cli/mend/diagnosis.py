"""What is wrong with a log that no deal fits."""

from functools import cached_property

from cluedo_cli.game.evidence import fact_set_of
from cluedo_cli.log.reader import Log
from cluedo_cli.logic.solver import Solver, is_possible
from cluedo_cli.logic.unsat_cores import MANY_SLIPS, clash, lines_to_drop, suspect_lines
from cluedo_cli.mend.repairs import Repair, find_repairs
from cluedo_cli.mend.table_slips import TableSlip, even_splits, swapped_seats, uneven_splits
from cluedo_cli.wording.errors import repairs as reasons
from cluedo_cli.wording.message import Message


class Diagnosis:
    """The lines that clash in an impossible log, why they do, and how to mend them."""

    def __init__(self, log: Log) -> None:
        self.log, self._fact_set = log, fact_set_of(log.game)
        self._solver = Solver(self._fact_set, by_line=True)
        clashing = clash(self._solver, self.log.game.header_lines)
        assert clashing is not None
        self.core = clashing  # without the lines of their replies
        self.lines = log.whole(clashing)  # they can't all be true, and none of them is spare

    @property
    def message(self) -> Message:
        by_count = {1: reasons.LINE_IS_FALSE, 2: reasons.TWO_CLASH}
        return by_count.get(len(self.lines), reasons.MANY_CLASH)(lines=self.lines)

    @cached_property
    def repairs(self) -> list[Repair]:
        return find_repairs(self.log, self._suspects, self._tables)

    @cached_property
    def lines_to_drop(self) -> list[int]:
        """Lines without which the log is possible, for a log with more than one slip."""
        return lines_to_drop(self._solver, self.log.game.header_lines)

    @property
    def has_many_slips(self) -> bool:
        return len(self.lines_to_drop) >= MANY_SLIPS

    @cached_property
    def _suspects(self) -> list[int]:
        return suspect_lines(self._solver, self.core)

    @cached_property
    def _tables(self) -> list[TableSlip]:
        game = self.log.game
        tables = (*even_splits(game), *swapped_seats(game), *uneven_splits(game))
        return [table for table in tables if is_possible(fact_set_of(table.game))]
