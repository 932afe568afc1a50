from typing import Annotated

import typer

from cluedo_cli.assistant.results.solvers import Decoded
from cluedo_cli.cli.inputs import STDIN, read_bytes
from cluedo_cli.cli.options import with_shared_options
from cluedo_cli.cli.running import Forms, Run
from cluedo_cli.cli.text.deals import hands_text
from cluedo_cli.game.errors import CluedoError


@with_shared_options()
def decode(
    run: Run,
    file: Annotated[str, typer.Argument(metavar="FILE", help="The log that `dimacs` was given.")],
    answer: Annotated[
        str, typer.Argument(metavar="[ANSWER]", help="The solver's output. - is standard input.")
    ] = STDIN,
) -> int:
    """A SAT solver's answer as a deal, once it is checked against the log."""
    if file == answer == STDIN:
        raise CluedoError("usage", "the log and the answer can't both be standard input")
    output = read_bytes(answer).decode("utf-8", "replace")

    forms: Forms[Decoded] = Forms(
        lambda found: ["One deal that fits the log:", *hands_text(found.deal)]
    )
    return run.answer([file], lambda assistant: assistant.decode(output), forms)
