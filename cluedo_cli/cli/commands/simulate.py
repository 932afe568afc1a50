"""`cluedo simulate`: a tournament between bots."""

from collections.abc import Iterator
from typing import Annotated, Literal

import typer

from cluedo_cli.assistant import simulation
from cluedo_cli.assistant.assistant import board_text
from cluedo_cli.assistant.simulation import Tournament
from cluedo_cli.cli.options import SlipRate, with_shared_options
from cluedo_cli.cli.progress import progress
from cluedo_cli.cli.renderers import Renderers
from cluedo_cli.cli.running import Run
from cluedo_cli.cli.terminal import Cell, Line, Styled, aligned, clipped
from cluedo_cli.cli.text.csv_tables import tournament_sheet
from cluedo_cli.wording.prose import counted


@with_shared_options("assume", "upto", "tolerate", also=["as_csv"])
def simulate(
    run: Run,
    bots: Annotated[
        str,
        typer.Option(
            metavar="A,B,C", help=f"3 to 6 of: {', '.join(simulation.BOT_NAMES)}, exec:COMMAND."
        ),
    ] = "cluedo,logic,logic,logic",
    games: Annotated[
        int, typer.Option(metavar="N", min=1, help="They take the seeds from --seed upwards.")
    ] = 100,
    board: Annotated[
        Literal["classic", "none"] | None, typer.Option(help="By default, none.")
    ] = None,
    logs: Annotated[
        str | None,
        typer.Option(metavar="DIR", help="Save each game as the first bot saw it, and its deal."),
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Processes. By default, one a core.")
    ] = None,
    slips: SlipRate = 0,
    timeout: Annotated[
        float, typer.Option(metavar="SECONDS", max=86_400, help="For an outside bot to answer.")
    ] = simulation.SECONDS_TO_ANSWER,
) -> int:
    """Whole games between bots, and each one's share of the wins."""
    chosen = None if board == "none" else run.board or board_text(board)
    with progress("Playing", games, color=run.color) as advance:
        found = simulation.simulate(
            bots, range(run.seed, run.seed + games), chosen, logs, jobs, slips, advance, timeout
        )
    return run.show(found, Renderers(_text, sheet=tournament_sheet))


def _text(found: Tournament) -> Iterator[Line]:
    rows: list[list[Cell]] = [[Styled(t, "bold") for t in ("Bot", "wins", "share", "95% interval")]]
    for name, wins, share, (low, high), forfeits in found.bots:
        rows.append([clipped(name, 36), f"{wins:,}", f"{share:.1%}", f"{low:.1%} to {high:.1%}"])
        if forfeits:
            rows[-1].append(counted(forfeits, "forfeit"))
    yield from aligned(rows, "<>")
    games, seeds = counted(len(found.seeds), "game"), f"seeds {found.seeds[0]} to {found.seeds[-1]}"
    yield f"{games} on {seeds}, {found.unsolved:,} of them unsolved."
