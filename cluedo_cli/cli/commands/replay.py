"""`cluedo replay`: a game gone over line by line."""

from typing import Annotated

import typer

from cluedo_cli.assistant.assistant import Assistant
from cluedo_cli.assistant.results.replay import Replay
from cluedo_cli.cli.options import Files, with_shared_options
from cluedo_cli.cli.renderers import Renderers
from cluedo_cli.cli.running import Run
from cluedo_cli.cli.text.csv_tables import replay_sheet
from cluedo_cli.cli.text.replay import review_text
from cluedo_cli.game.errors import CluedoError


@with_shared_options(also=["as_csv", "past"])
def replay(
    run: Run,
    files: Files = None,
    plot: Annotated[
        str | None, typer.Option(metavar="FILE", help="Draw the odds over time, as PNG or SVG.")
    ] = None,
) -> int:
    """The game turn by turn: what each line taught, and what each of my moves won or lost."""
    if plot is not None:
        from cluedo_cli.cli.text.plot import check_can_plot, plot_review

        if len(files or ()) > 1:
            raise CluedoError("usage", "--plot draws one log at a time")
        check_can_plot(plot)

    def ask(assistant: Assistant) -> Replay:
        found = assistant.replay()
        if plot is not None:
            plot_review(found.review, plot)
        return found

    return run.answer(files, ask, Renderers(review_text, sheet=replay_sheet))
