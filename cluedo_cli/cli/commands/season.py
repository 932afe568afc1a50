"""`cluedo season`: many games at once."""

from typing import Annotated

import typer

from cluedo_cli.assistant import season as seasons
from cluedo_cli.cli.options import with_shared_options
from cluedo_cli.cli.progress import progress
from cluedo_cli.cli.renderers import Renderers
from cluedo_cli.cli.running import Run
from cluedo_cli.cli.text.csv_tables import season_sheet
from cluedo_cli.cli.text.season import season_text


@with_shared_options("assume", "upto", "tolerate", also=["as_csv"])
def season(
    run: Run,
    paths: Annotated[
        list[str], typer.Argument(metavar="PATH...", help="Logs, or folders of them.")
    ],
) -> int:
    """Who won how often, each player's habits, and whether my moves are getting better."""
    files = seasons.season_files(paths)
    # The last step is the habits, which need all the games.
    with progress("Reviewing", len(files) + 1, color=run.color) as advance:
        found = seasons.season(files, run.seed, run.board, advance)
    return run.show(found, Renderers(season_text, sheet=season_sheet))
