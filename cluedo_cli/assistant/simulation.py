"""`simulate`: a tournament between bots, and each one's share of the wins."""

import os
import re
import shlex
import shutil
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from cluedo_cli.arena.referee import NAMES
from cluedo_cli.arena.roster import BOTS
from cluedo_cli.arena.subprocesses import Command
from cluedo_cli.arena.tournament import (
    Entrant,
    Outcome,
    board_of,
    in_parallel,
    outcome_of,
    wilson_interval,
)
from cluedo_cli.assistant.results.base import Json, Result
from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.wording.errors import command_line, fouls
from cluedo_cli.wording.message import Message


class Share(NamedTuple):
    """One bot's record in a tournament."""

    name: str
    wins: int
    share: float
    interval: tuple[float, float]  # Wilson's, 95%
    forfeits: int = 0


@dataclass(frozen=True, eq=False)
class Tournament(Result):
    """The answer of `simulate`: each bot's record, and how many games nobody won."""

    seeds: range
    bots: tuple[Share, ...]
    unsolved: int

    def own_keys(self) -> Json:
        bots = [bot._asdict() | {"interval": list(bot.interval)} for bot in self.bots]
        return {
            "games": len(self.seeds),
            "bots": bots,
            "unsolved": self.unsolved,
            "seed": self.seeds[0],
        }


BOT_NAMES = tuple(BOTS)
SECONDS_TO_ANSWER = 10.0
_FEWEST_BOTS = 3
_MOST_SEEDS = 5  # that a warning names
_OUTSIDE = "exec:"
# A command runs to the next comma that is not in quotes.
_BOT = re.compile(rf"""{_OUTSIDE}(?:'[^']*'|"(?:\\.|[^"\\])*"|\\,|[^,])*|[^,\s]+""", re.I | re.S)


def simulate(
    bots: str,
    seeds: range,
    board_text: str | None = None,
    logs: str | None = None,
    jobs: int | None = None,
    slips: float = 0,
    after_each: Callable[[], None] = lambda: None,
    seconds: float = SECONDS_TO_ANSWER,
) -> Tournament:
    """Play a game for each seed between the `bots`, which are named as for `--bots`.

    `logs` is a folder to save the games in, and `seconds` is how long an outside bot has to answer.
    """
    entrants = entrants_in(bots, seconds)
    if board_text:
        board_of(board_text)  # so that a bad file fails here, and not in each process
    work = partial(outcome_of, entrants, board_text, slips, logs is not None)
    wins: Counter[int | None] = Counter()
    forfeits: Counter[int] = Counter()
    forfeited: dict[tuple[int, Message], list[int]] = {}  # by bot and deed: the seeds
    with closing(in_parallel(work, seeds, jobs or _cores())) as outcomes:
        for outcome in outcomes:
            wins[outcome.winner] += 1
            for bot, deed in outcome.forfeits.items():
                forfeits[bot] += 1
                forfeited.setdefault((bot, deed), []).append(outcome.number)
            if logs is not None:
                _save(Path(logs), outcome)
            after_each()
    games = len(seeds)
    shares = (
        Share(name, wins[at], wins[at] / games, wilson_interval(wins[at], games), forfeits[at])
        for at, (name, _) in enumerate(entrants)
    )
    warnings = (
        _forfeit_warning(entrants[at].name, deed, some) for (at, deed), some in forfeited.items()
    )
    return Tournament(seeds, tuple(shares), wins[None], warnings=tuple(warnings))


def entrants_in(bots: str, seconds: float) -> list[Entrant]:
    """Parse the value of `--bots`, giving each outside bot so many `seconds` to answer."""
    if not seconds > 0:
        raise CluedoError("usage", command_line.NO_TIME)
    entrants = [_entrant(name.strip(), seconds) for name in _BOT.findall(bots)]
    if not _FEWEST_BOTS <= len(entrants) <= len(NAMES):
        raise CluedoError("usage", command_line.BOT_COUNT(fewest=_FEWEST_BOTS, most=len(NAMES)))
    return entrants


def _entrant(name: str, seconds: float) -> Entrant:
    if name.lower() in BOTS:
        return Entrant(name.lower())
    if not name.lower().startswith(_OUTSIDE):
        known = [*BOTS, f"{_OUTSIDE}COMMAND"]
        raise CluedoError("usage", command_line.UNKNOWN_BOT(name=name, known=known))
    command = name[len(_OUTSIDE) :]
    try:
        words = shlex.split(command.replace("\\", "\\\\") if sys.platform == "win32" else command)
    except ValueError as error:
        raise CluedoError(
            "usage", command_line.CANT_READ(path=name, cause=str(error).lower())
        ) from None
    if not words:
        raise CluedoError("usage", command_line.NO_COMMAND(prefix=_OUTSIDE))
    if (program := shutil.which(words[0])) is None:
        raise CluedoError("usage", command_line.NO_PROGRAM(name=words[0]))
    return Entrant(name, Command([program, *words[1:]], seconds))


def _forfeit_warning(name: str, deed: Message, seeds: list[int]) -> Remark:
    """The warning that a bot forfeited these games by the same deed."""
    first, rest = seeds[:_MOST_SEEDS], seeds[_MOST_SEEDS:]
    named = [*first, f"{len(rest):,} more"] if rest else first
    games = "games" if len(seeds) > 1 else "game"
    return Remark(fouls.FORFEITS(name=name, games=games, seeds=named, deed=deed))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _save(folder: Path, outcome: Outcome) -> None:
    """Write a game's log and deal to its file, but never over another game."""
    path, data = folder / f"game-{outcome.number:06}.clue", (outcome.log + outcome.deal).encode()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # Version 1.0 saved the log without its deal.
        if path.exists() and path.read_bytes() not in (data, outcome.log.encode()):
            raise CluedoError("usage", command_line.OTHER_GAME_THERE(path=path))
        path.write_bytes(data)
    except OSError as error:
        raise CluedoError(
            "usage", command_line.CANT_WRITE(path=path, cause=error.strerror)
        ) from None
