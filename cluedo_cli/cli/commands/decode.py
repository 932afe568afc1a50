from dataclasses import replace
from typing import Annotated

import typer

from cluedo_cli.cli.inputs import STDIN, read_bytes
from cluedo_cli.cli.inquiry import Inquiry
from cluedo_cli.cli.options import with_shared_options
from cluedo_cli.cli.reports.report import Report, hands_data, hands_text
from cluedo_cli.cli.running import Run
from cluedo_cli.game.errors import CluedoError, impossible
from cluedo_cli.game.facts import puzzle_of
from cluedo_cli.logic.dimacs import decode_answer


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

    def ask(inquiry: Inquiry) -> Report:
        table = inquiry.game.table
        deal = decode_answer(puzzle_of(inquiry.game), output)
        if deal is None:
            raise impossible()
        return Report(
            lambda: {"satisfiable": True, "deal": hands_data(table, deal)},
            lambda: ["One deal that fits the log:", *hands_text(table, deal)],
        )

    return replace(run, on_clash={"satisfiable": False, "deal": None}).answer([file], ask)
