"""`cluedo replay`: the review of a game, and a lesson's move tried again."""

from collections.abc import Iterator
from typing import Annotated

import typer

from cluedo_cli.assistant.assistant import Assistant
from cluedo_cli.assistant.results.replay import Replay
from cluedo_cli.assistant.results.retry import Retry
from cluedo_cli.cli.options import Files, with_shared_options
from cluedo_cli.cli.renderers import Renderers
from cluedo_cli.cli.running import Run
from cluedo_cli.cli.terminal import Line, painted, wrapped
from cluedo_cli.cli.text.csv_tables import replay_sheet
from cluedo_cli.cli.text.replay import retry_text, review_text, whole_review_text
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.wording.errors import command_line


@with_shared_options(also=["as_csv", "past"])
def replay(
    run: Run,
    files: Files = None,
    whole: Annotated[
        bool, typer.Option("--all", help="Go over every line, with what it taught.")
    ] = False,
    lesson: Annotated[
        int | None,
        typer.Option(
            "--try", metavar="N", min=1, help="Try lesson N again. Give the new move after FILE."
        ),
    ] = None,
    plot: Annotated[
        str | None, typer.Option(metavar="FILE", help="Draw the odds over time, as PNG or SVG.")
    ] = None,
) -> int:
    """Who won, how close I came, and up to three lessons from my moves."""
    if lesson is not None:
        if whole or plot is not None or run.as_csv:
            raise CluedoError("usage", command_line.TRY_WITH_OTHERS)
        return _try_again(run, files or [], lesson)
    if plot is not None:
        from cluedo_cli.cli.text.plot import check_can_plot, plot_review

        if len(files or ()) > 1:
            raise CluedoError("usage", command_line.PLOT_OF_MANY)
        check_can_plot(plot)

    def ask(assistant: Assistant) -> Replay:
        found = assistant.replay(by_line=whole or plot is not None or run.as_json or run.as_csv)
        if plot is not None:
            plot_review(found.review, plot)
        return found

    return run.answer(
        files, ask, Renderers(whole_review_text if whole else _text, sheet=replay_sheet)
    )


def _text(found: Replay) -> Iterator[Line]:
    yield from review_text(found)
    if found.lessons:
        yield ""
        hint = "`--try 1` puts you back at that move, and `--all` goes over every line."
        yield from painted(wrapped(hint), "dim")


def _try_again(run: Run, arguments: list[str], lesson: int) -> int:
    """Show a lesson's position, or judge the move that the arguments give after the file."""
    move = " ".join(arguments[1:])

    def ask(assistant: Assistant) -> Retry:
        found = assistant.try_again(lesson)
        return found.after(found.move_typed(move)) if move else found

    def text(found: Retry) -> Iterator[Line]:
        yield from retry_text(found)
        if not found.attempt:
            yield from wrapped(f"Give your move after `--try {lesson}`, as in {found.examples}.")

    return run.answer(arguments[:1], ask, Renderers(text))
