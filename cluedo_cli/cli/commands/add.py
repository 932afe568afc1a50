"""`cluedo add`: check one line and append it, for a script."""

from typing import Annotated

import typer

from cluedo_cli.assistant.question import failure_with_offers
from cluedo_cli.cli.inputs import STDIN
from cluedo_cli.cli.options import KeptFile, with_shared_options
from cluedo_cli.cli.renderers import Renderers
from cluedo_cli.cli.running import Run
from cluedo_cli.cli.text.errors import report_failure
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.live.outcomes import Saved
from cluedo_cli.live.undo_and_save import LogEditor
from cluedo_cli.wording.errors import saving


@with_shared_options("assume", "upto")
def add(
    run: Run,
    file: KeptFile,
    line: Annotated[str, typer.Argument(metavar="LINE", help="A statement, or its shorthand.")],
) -> int:
    """Check one line and append it. If it is refused, the file is left as it was."""
    if file == STDIN:
        raise CluedoError("usage", saving.NEEDS_A_FILE(command="add"))
    editor = LogEditor(file, run.open)
    try:
        saved = editor.add(line)
    except CluedoError as error:
        lines = {**editor.lines, editor.file.next_line: line}
        return report_failure(
            run.terminal, failure_with_offers(error, lines, run.open, file), lines
        )
    return run.show(saved, Renderers(_text))


def _text(saved: Saved) -> list[str]:
    return [f"Saved line {line}: {text}" for line, text in saved.written.items()][:1]
