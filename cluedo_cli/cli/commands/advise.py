from typing import Annotated

import typer

from cluedo_cli.cli.options import Files, with_shared_options
from cluedo_cli.cli.reports.advice import advice_report
from cluedo_cli.cli.running import Run


@with_shared_options()
def advise(
    run: Run,
    files: Files = None,
    with_map: Annotated[bool, typer.Option("--map", help="Draw the board and the path.")] = False,
    think: Annotated[
        float, typer.Option(metavar="SECONDS", min=0, max=3600, help="Weigh more deals.")
    ] = 0,
) -> int:
    """What is known, the odds, and what to do now."""
    return run.answer(files, lambda inquiry: advice_report(inquiry, with_map, think))
