"""What is wrong with a log that no deal fits."""

from functools import cached_property

from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.game.evidence import fact_set_of
from cluedo_cli.log.reader import Log
from cluedo_cli.logic.solver import Solver, is_possible
from cluedo_cli.logic.unsat_cores import MANY_SLIPS, clash, lines_to_drop, suspect_lines
from cluedo_cli.mend.repairs import Repair, find_repairs
from cluedo_cli.mend.table_slips import TableSlip, even_splits, swapped_seats, uneven_splits
from cluedo_cli.proof.explain import explain_clash
from cluedo_cli.proof.wording import Sentence
from cluedo_cli.wording.prose import on_lines


class Diagnosis:
    """The lines that clash in an impossible log, why they do, and how to mend them."""

    def __init__(self, log: Log) -> None:
        self.log, self._fact_set = log, fact_set_of(log.game)
        self._solver = Solver(self._fact_set, by_line=True)
        clashing = clash(self._solver, self.log.game.header_lines)
        assert clashing is not None
        self._clashing = clashing
        self.lines = log.whole(clashing)  # they can't all be true, and none of them is spare

    @property
    def error(self) -> CluedoError:
        """The error that names the clashing lines."""
        each = {1: "", 2: "both "}.get(len(self.lines), "all ")
        message = f"{on_lines(self.lines)} can't {each}be true"
        return CluedoError("contradiction", Remark(message, tuple(self.lines)))

    @cached_property
    def steps(self) -> list[Sentence]:
        """The proof that the clashing lines can't all be true."""
        return explain_clash(self.log.game, self._clashing)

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
        return suspect_lines(self._solver, self._clashing)

    @cached_property
    def _tables(self) -> list[TableSlip]:
        game = self.log.game
        tables = (*even_splits(game), *swapped_seats(game), *uneven_splits(game))
        return [table for table in tables if is_possible(fact_set_of(table.game))]
