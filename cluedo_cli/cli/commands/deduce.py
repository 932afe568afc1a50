"""`cluedo deduce`: everything that is certain."""

from typing import Annotated

import typer

from cluedo_cli.assistant.assistant import Assistant
from cluedo_cli.cli.options import Files, with_shared_options
from cluedo_cli.cli.renderers import Renderers
from cluedo_cli.cli.running import Run
from cluedo_cli.cli.text.csv_tables import deduction_sheet
from cluedo_cli.cli.text.errors import UNSOLVED
from cluedo_cli.cli.text.notepad import deduction_text


@with_shared_options(also=["as_csv", "follow"])
def deduce(
    run: Run,
    files: Files = None,
    require_solved: Annotated[
        bool, typer.Option("--require-solved", help="Exit with 4 unless the case is solved.")
    ] = False,
) -> int:
    """Everything that is certain, as the detective's notepad."""
    renderers = Renderers(
        deduction_text,
        sheet=deduction_sheet,
        status=lambda found: UNSOLVED if require_solved and not found.solved else 0,
    )
    return run.answer(files, Assistant.deduce, renderers)
