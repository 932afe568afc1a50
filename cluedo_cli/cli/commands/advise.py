"""`cluedo advise`: what to do now, and why."""

from dataclasses import replace
from typing import Annotated

import typer

from cluedo_cli.assistant.assistant import Assistant
from cluedo_cli.assistant.results.advice import Recommendation
from cluedo_cli.cli.options import Files, SlipRate, with_shared_options
from cluedo_cli.cli.renderers import Renderers
from cluedo_cli.cli.running import Run
from cluedo_cli.cli.text.advice import advice_text
from cluedo_cli.cli.text.board_map import require_board
from cluedo_cli.game.evidence import SLIP_RATE


@with_shared_options(also=["follow", "past"])
def advise(
    run: Run,
    files: Files = None,
    with_map: Annotated[bool, typer.Option("--map", help="Draw the board and the path.")] = False,
    think: Annotated[
        float, typer.Option(metavar="SECONDS", min=0, max=3600, help="Weigh more deals.")
    ] = 0,
    room: Annotated[
        str | None, typer.Option(metavar="R", help="I am in this room, and the log has no board.")
    ] = None,
    slips: SlipRate = SLIP_RATE,
) -> int:
    """What is known, the odds, and what to do now."""

    def ask(assistant: Assistant) -> Recommendation:
        if with_map:
            require_board(assistant.game)
        return assistant.advise(think, room)

    renderers: Renderers[Recommendation] = Renderers(lambda advice: advice_text(advice, with_map))
    return replace(run, slips=slips).answer(files, ask, renderers)
