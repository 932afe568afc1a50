"""`cluedo suggest`: my suggestions, ranked by a score."""

from typing import Annotated, Literal

import typer

from cluedo_cli.cli.options import Files, with_shared_options
from cluedo_cli.cli.renderers import Renderers
from cluedo_cli.cli.running import Run
from cluedo_cli.cli.text.csv_tables import scores_sheet
from cluedo_cli.cli.text.suggestions import scores_text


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
        Renderers(scores_text, sheet=scores_sheet),
    )
