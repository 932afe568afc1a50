"""`cluedo simulate`: a tournament between bots."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from typing import Annotated, Literal

import typer

from cluedo_cli.assistant import simulation
from cluedo_cli.assistant.assistant import board_text
from cluedo_cli.assistant.results.base import Json
from cluedo_cli.assistant.simulation import Tournament
from cluedo_cli.cli.options import EditionName, SlipRate, with_shared_options
from cluedo_cli.cli.progress import progress
from cluedo_cli.cli.renderers import Renderers
from cluedo_cli.cli.running import Run
from cluedo_cli.cli.terminal import Cell, Line, Styled, aligned, clipped, show_json
from cluedo_cli.cli.text.csv_tables import tournament_sheet
from cluedo_cli.cli.text.errors import warning_lines
from cluedo_cli.game.errors import Remark
from cluedo_cli.wording.errors import command_line
from cluedo_cli.wording.prose import counted


@with_shared_options("assume", "upto", "tolerate", also=["as_csv"])
def simulate(
    run: Run,
    bots: Annotated[
        str,
        typer.Option(
            metavar="A,B,C", help=f"2 to 6 of: {', '.join(simulation.BOT_NAMES)}, exec:COMMAND."
        ),
    ] = "cluedo,logic,logic,logic",
    games: Annotated[
        int, typer.Option(metavar="N", min=1, help="They take the seeds from --seed upwards.")
    ] = 100,
    edition: EditionName = "classic",
    board: Annotated[
        Literal["classic", "none"] | None, typer.Option(help="By default, none.")
    ] = None,
    logs: Annotated[
        str | None,
        typer.Option(metavar="DIR", help="Save each game as the first bot saw it, and its deal."),
    ] = None,
    records: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="A JSON line a game: the deal, and each seat's log."),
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
    terms = simulation.terms_of(bots, edition, chosen, slips, timeout)
    seeds = range(run.seed, run.seed + games)
    with ExitStack() as ending:
        keep: Callable[[Json], None] | None = None
        if records is not None:
            is_piped = records == "-"
            keep = show_json if is_piped else ending.enter_context(simulation.records_file(records))
        advance = ending.enter_context(progress("Playing", games, color=run.color))
        found = simulation.simulate(terms, seeds, logs, keep, jobs, advance)
    if chosen and not terms.board_text:
        found = replace(found, warnings=(Remark(command_line.NO_BOARD_FOR_BOX), *found.warnings))
    if records == "-":  # they take the table's place
        run.terminal.tell(warning_lines(None, found.warnings))
        return 0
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
