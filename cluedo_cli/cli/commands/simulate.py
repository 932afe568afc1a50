import os
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import typer

from cluedo_cli.arena.bots import BOTS
from cluedo_cli.arena.referee import NAMES
from cluedo_cli.arena.tournament import Outcome, board_of, in_parallel, outcome_of, wilson_interval
from cluedo_cli.board.files import classic_board
from cluedo_cli.cli.options import with_shared_options
from cluedo_cli.cli.progress import progress
from cluedo_cli.cli.reports.report import Data, Report, show_report
from cluedo_cli.cli.running import Run
from cluedo_cli.cli.terminal import Cell, Line, Styled, aligned
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.prose import counted, joined

_FEWEST_BOTS = 3


@with_shared_options("assume", "upto", "tolerate")
def simulate(
    run: Run,
    bots: Annotated[
        str, typer.Option(metavar="A,B,C", help=f"3 to 6 of: {', '.join(BOTS)}.")
    ] = "cluedo,logic,logic,logic",
    games: Annotated[
        int, typer.Option(metavar="N", min=1, help="They take the seeds from --seed upwards.")
    ] = 100,
    board: Annotated[
        Literal["classic", "none"] | None, typer.Option(help="By default, none.")
    ] = None,
    logs: Annotated[
        str | None, typer.Option(metavar="DIR", help="Save each game, as the first bot saw it.")
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Processes. By default, one a core.")
    ] = None,
) -> int:
    """Whole games between strategies, and each one's share of the wins."""
    names = _bot_names(bots)
    board_text = run.board_text or (classic_board() if board == "classic" else None)
    board_text = None if board == "none" else board_text
    if board_text:
        board_of(board_text)  # so that a bad file fails here, and not in each process
    work = partial(outcome_of, names, board_text, logs is not None)
    wins: Counter[int | None] = Counter()
    with progress("Playing", games) as advance:
        for outcome in in_parallel(work, range(run.seed, run.seed + games), jobs or _cores()):
            wins[outcome.winner] += 1
            if logs is not None:
                _save(Path(logs), outcome)
            advance()
    shares = [
        {"name": name, "wins": wins[at], "share": wins[at] / games}
        | {"interval": wilson_interval(wins[at], games)}
        for at, name in enumerate(names)
    ]
    data = {"games": games, "bots": shares, "unsolved": wins[None], "seed": run.seed}
    return show_report(run.terminal, Report(lambda: data, lambda: _text(data)))


def _bot_names(bots: str) -> list[str]:
    names = bots.lower().replace(",", " ").split()
    if unknown := [name for name in names if name not in BOTS]:
        raise CluedoError("usage", f'no bot is called "{unknown[0]}": use {joined(BOTS, "or")}')
    if not _FEWEST_BOTS <= len(names) <= len(NAMES):
        raise CluedoError("usage", f"--bots names {_FEWEST_BOTS} to {len(NAMES)} players")
    return names


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _save(folder: Path, outcome: Outcome) -> None:
    path, data = folder / f"game-{outcome.number:06}.clue", outcome.log.encode()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.read_bytes() != data:
            raise CluedoError("usage", f"{path} holds another game: use another folder or --seed")
        path.write_bytes(data)
    except OSError as error:
        raise CluedoError("usage", f"can't write {path}: {error.strerror}") from None


def _text(data: Data) -> Iterator[Line]:
    rows: list[list[Cell]] = [[Styled(t, "bold") for t in ("Bot", "wins", "share", "95% interval")]]
    for bot in data["bots"]:
        interval = "{:.1%} to {:.1%}".format(*bot["interval"])
        rows.append([bot["name"], f"{bot['wins']:,}", f"{bot['share']:.1%}", interval])
    yield from aligned(rows, "<>")
    seeds = f"seeds {data['seed']} to {data['seed'] + data['games'] - 1}"
    yield f"{counted(data['games'], 'game')} on {seeds}, {data['unsolved']:,} of them unsolved."
