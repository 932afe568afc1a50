"""`cluedo odds`: the chances of each card and each envelope."""

from typing import Annotated, Literal

import typer

from cluedo_cli.assistant.assistant import check_odds_options
from cluedo_cli.cli.options import Files, with_shared_options
from cluedo_cli.cli.renderers import Renderers
from cluedo_cli.cli.running import Run
from cluedo_cli.cli.text.csv_tables import odds_sheet
from cluedo_cli.cli.text.errors import warning_lines
from cluedo_cli.cli.text.odds import odds_text
from cluedo_cli.game.errors import Remark
from cluedo_cli.wording.errors import command_line


@with_shared_options(also=["as_csv", "follow", "past"])
def odds(
    run: Run,
    files: Files = None,
    method: Annotated[
        Literal["exact", "sample"] | None,
        typer.Option(help="By default, exact unless the table is too large."),
    ] = None,
    samples: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Deals to draw, where sampling.")
    ] = None,
    model: Annotated[
        Literal["uniform", "behaviour"],
        typer.Option(help="`behaviour` weighs deals by how the rivals play."),
    ] = "uniform",
    top: Annotated[int, typer.Option(metavar="N", min=0, help="Envelopes to list; 0 is all.")] = 10,
) -> int:
    """Each card's chance with each holder, and each envelope's."""
    check_odds_options(method, samples, model)
    if run.past is not None and model != "behaviour":
        run.terminal.tell(warning_lines(None, [Remark(command_line.PAST_UNUSED)]))
    return run.answer(
        files,
        lambda assistant: assistant.odds(method, samples, model),
        Renderers(lambda found: odds_text(found.arrays, top), sheet=odds_sheet),
    )
