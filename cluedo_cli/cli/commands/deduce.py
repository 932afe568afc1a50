from typing import Annotated

import typer

from cluedo_cli.assistant.assistant import Assistant
from cluedo_cli.cli.options import Files, with_shared_options
from cluedo_cli.cli.running import Forms, Run
from cluedo_cli.cli.text.failure import UNSOLVED
from cluedo_cli.cli.text.notepad import deduction_text


@with_shared_options()
def deduce(
    run: Run,
    files: Files = None,
    require_solved: Annotated[
        bool, typer.Option("--require-solved", help="Exit with 4 unless the case is solved.")
    ] = False,
) -> int:
    """Everything that is certain, as the detective's notepad."""

    forms = Forms(
        deduction_text, status=lambda found: UNSOLVED * (require_solved and not found.solved)
    )
    return run.answer(files, Assistant.deduce, forms)
