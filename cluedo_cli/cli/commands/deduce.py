from typing import Annotated

import typer

from cluedo_cli.cli.inquiry import Inquiry
from cluedo_cli.cli.options import Files, with_shared_options
from cluedo_cli.cli.reports.failure import UNSOLVED
from cluedo_cli.cli.reports.notepad import deduce_report
from cluedo_cli.cli.reports.report import Report
from cluedo_cli.cli.running import Run


@with_shared_options()
def deduce(
    run: Run,
    files: Files = None,
    require_solved: Annotated[
        bool, typer.Option("--require-solved", help="Exit with 4 unless the case is solved.")
    ] = False,
) -> int:
    """Everything that is certain, as the detective's notepad."""

    def ask(inquiry: Inquiry) -> Report:
        falls_short = require_solved and not inquiry.known.solved
        return deduce_report(inquiry)._replace(status=UNSOLVED if falls_short else 0)

    return run.answer(files, ask)
