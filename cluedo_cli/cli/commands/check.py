"""`cluedo check`: whether a log can be read, and can be true."""

from typing import Annotated

import typer

from cluedo_cli.assistant.assistant import Assistant
from cluedo_cli.assistant.results.failure import Check
from cluedo_cli.cli.options import Files, with_shared_options
from cluedo_cli.cli.renderers import Renderers
from cluedo_cli.cli.running import Run
from cluedo_cli.wording.prose import counted


@with_shared_options(also=["follow"])
def check(
    run: Run,
    files: Files = None,
    fix: Annotated[
        bool, typer.Option("--fix", help="Ask about each refused line and clash, and save.")
    ] = False,
) -> int:
    """Whether the log is readable and possible. If not, what clashes and how to mend it."""
    if fix:
        from cluedo_cli.cli.fixing import fix_files

        fix_files(run, files or ())
    return run.answer(files, _ask, Renderers(_text))


def _ask(assistant: Assistant) -> Check:
    """Check the log, and raise any clash so that it is reported like every other error."""
    if clash := (found := assistant.check()).clash:
        raise clash
    return found


def _text(found: Check) -> list[str]:
    verdict = f"with {counted(found.lines_of_play, 'line')} of play"
    return [f"The log is readable and possible, {verdict if found.ok else 'but for a slip'}."]
