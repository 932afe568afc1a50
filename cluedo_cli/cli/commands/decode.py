"""`cluedo decode`: an outside SAT solver's answer, as deals."""

from collections.abc import Iterator
from typing import Annotated

import typer

from cluedo_cli.assistant.results.dimacs import Decoded
from cluedo_cli.cli.inputs import STDIN, read_bytes
from cluedo_cli.cli.options import Prove, with_shared_options
from cluedo_cli.cli.renderers import Renderers
from cluedo_cli.cli.running import Run
from cluedo_cli.cli.terminal import Line
from cluedo_cli.cli.text.notepad import hands_text
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.wording.errors import command_line


@with_shared_options()
def decode(
    run: Run,
    file: Annotated[str, typer.Argument(metavar="FILE", help="The log that `dimacs` was given.")],
    answer: Annotated[
        str, typer.Argument(metavar="[ANSWER]", help="The solver's output. - is standard input.")
    ] = STDIN,
    prove: Prove = None,
) -> int:
    """A SAT solver's answer as deals, once it is checked against the log."""
    if file == answer == STDIN:
        raise CluedoError("usage", command_line.STDIN_TWICE)
    output = read_bytes(answer)
    return run.answer([file], lambda assistant: assistant.decode(output, prove), Renderers(_text))


def _text(found: Decoded) -> Iterator[Line]:
    if found.forced:
        yield f'Forced: "{found.fact}" is true in every deal that fits the log.'
        return
    count = len(found.models)
    some = "One deal that fits the log" if count == 1 else f"{count:,} deals that fit the log"
    if found.fact is None:
        yield f"{some}:"
    else:
        yield f'Not forced: "{found.fact}" may be false.'
        yield f"{some}, where it is false:"
    for at, deal in enumerate(found.deals):
        if at > 0:
            yield ""
        yield from hands_text(deal)
