from typing import Annotated, Literal

import typer

from cluedo_cli.cli.forms import Forms
from cluedo_cli.cli.options import Files, with_shared_options
from cluedo_cli.cli.running import Run
from cluedo_cli.cli.text.scores import scores_text
from cluedo_cli.cli.text.sheets import scores_sheet


@with_shared_options(also=["as_csv", "follow"])
def suggest(
    run: Run,
    files: Files = None,
    room: Annotated[
        list[str] | None, typer.Option(metavar="R", help="Only in this room. Repeatable.")
    ] = None,
    top: Annotated[int, typer.Option(metavar="N", min=0, help="How many; 0 is all.")] = 10,
    by: Annotated[
        Literal["information", "entropy", "envelopes"], typer.Option(help="The score to rank by.")
    ] = "information",
) -> int:
    """My suggestions with their scores, best first."""

    return run.answer(
        files,
        lambda assistant: assistant.suggest(room or (), top, by),
        Forms(scores_text, sheet=scores_sheet),
    )
