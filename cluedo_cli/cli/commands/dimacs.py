from cluedo_cli.cli.inquiry import Inquiry
from cluedo_cli.cli.options import Files, with_shared_options
from cluedo_cli.cli.reports.report import Report
from cluedo_cli.cli.running import Run
from cluedo_cli.game.facts import puzzle_of
from cluedo_cli.logic.dimacs import dimacs_lines


@with_shared_options()
def dimacs(run: Run, files: Files = None) -> int:
    """The log as CNF, for any SAT solver or model counter."""

    def ask(inquiry: Inquiry) -> Report:
        lines = dimacs_lines(puzzle_of(inquiry.game), inquiry.log.lines)
        return Report(lambda: {"dimacs": "\n".join(lines) + "\n"}, lambda: lines)

    return run.answer(files, ask, mark="c ")
