"""`cluedo explain`: the proof of one deduction."""

from typing import Annotated

import typer

from cluedo_cli.cli.options import Files, with_shared_options
from cluedo_cli.cli.renderers import Renderers
from cluedo_cli.cli.running import Run
from cluedo_cli.cli.text.explanation import explanation_text


@with_shared_options()
def explain(
    run: Run,
    card: Annotated[str, typer.Option(metavar="C", help="The card to ask about.")],
    files: Files = None,
    holder: Annotated[
        str | None, typer.Option(metavar="H", help="Ask why this holder has it, or doesn't.")
    ] = None,
) -> int:
    """Why a deduction holds, step by step. For an open one, two deals that differ on it."""
    return run.answer(
        files, lambda assistant: assistant.explain(card, holder), Renderers(explanation_text)
    )
