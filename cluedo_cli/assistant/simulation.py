"""`simulate`: a tournament between bots, each one's share of the wins, and whole records."""

import json
import os
import re
import shlex
import shutil
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from cluedo_cli.arena.logs import comment_of, deal_lines
from cluedo_cli.arena.referee import FEWEST_PLAYERS, most_players
from cluedo_cli.arena.roster import BOTS
from cluedo_cli.arena.subprocesses import Command
from cluedo_cli.arena.tournament import (
    Entrant,
    Outcome,
    Terms,
    board_of,
    in_parallel,
    outcome_of,
    wilson_interval,
)
from cluedo_cli.assistant.name_lookup import edition_called
from cluedo_cli.assistant.results.base import Json, Result, hands_of
from cluedo_cli.board.file_format import classic_board
from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.log.records import FORMAT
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
_RECORD_START = f'{{"format": {FORMAT}, "seed": '.encode()
_MOST_SEEDS = 5  # that a warning names
_OUTSIDE = "exec:"
# A command runs to the next comma that is not in quotes.
_BOT = re.compile(rf"""{_OUTSIDE}(?:'[^']*'|"(?:\\.|[^"\\])*"|\\,|[^,])*|[^,\s]+""", re.I | re.S)


def terms_of(
    bots: str,
    edition: str = "classic",
    board_text: str | None = None,
    slips: float = 0,
    seconds: float = SECONDS_TO_ANSWER,
) -> Terms:
    """Check what a tournament is asked for, so that it fails here and not in each process.

    The `bots` are named as for `--bots`, and `seconds` is how long an outside bot has to answer.
    """
    edition = edition_called(edition)
    entrants = entrants_in(bots, seconds)
    most = most_players(edition)
    if not FEWEST_PLAYERS <= len(entrants) <= most:
        raise CluedoError("usage", command_line.BOT_COUNT(fewest=FEWEST_PLAYERS, most=most))
    try:
        if board_text:
            board_of(board_text, edition)
    except CluedoError:
        if board_text != classic_board():
            raise
        board_text = None  # this box has another board, which we don't have
    return Terms(entrants, edition, board_text, slips)


def simulate(
    terms: Terms,
    seeds: range,
    logs: str | None = None,
    keep_record: Callable[[Json], None] | None = None,
    jobs: int | None = None,
    after_each: Callable[[], None] = lambda: None,
) -> Tournament:
    """Play a game for each seed. `logs` is a folder to save the first bot's logs in."""
    entrants = terms.entrants
    views = len(entrants) if keep_record else 0 if logs is None else 1
    work = partial(outcome_of, terms, views)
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
                _save(Path(logs), terms, outcome)
            if keep_record:
                keep_record(_record(terms, outcome))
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


def records_of(terms: Terms, seeds: range) -> Iterator[Json]:
    """Play a game for each seed in this process, and yield its record."""
    return (_record(terms, outcome_of(terms, len(terms.entrants), seed)) for seed in seeds)


def _record(terms: Terms, outcome: Outcome) -> Json:
    """A whole game: who played and won, the deal, and each seat's own log."""
    players = outcome.table.players
    bots = {name: outcome.seats.index(seat) for seat, name in enumerate(players)}
    return {
        "format": FORMAT,
        "seed": outcome.number,
        "bots": {name: terms.entrants[bot].name for name, bot in bots.items()},
        "winner": None if outcome.winner is None else players[outcome.seats[outcome.winner]],
        "deal": hands_of(outcome.table, outcome.deal),
        "views": {name: outcome.views[bot] for name, bot in bots.items()},
    }


@contextmanager
def records_file(name: str) -> Iterator[Callable[[Json], None]]:
    """Give a function that writes a record to this file. Only earlier records are written over."""
    path = Path(name)
    with _writing(path):
        if path.is_file():
            with path.open("rb") as old:
                if not _RECORD_START.startswith(old.read(len(_RECORD_START))):
                    raise CluedoError("usage", command_line.NOT_RECORDS(path=path))
        file = path.open("w", encoding="utf-8", newline="\n")

    def write(record: Json) -> None:
        with _writing(path):
            print(json.dumps(record), file=file, flush=True)

    try:
        yield write
    finally:
        with _writing(path):
            file.close()


def entrants_in(bots: str, seconds: float) -> list[Entrant]:
    """Parse the value of `--bots`, giving each outside bot so many `seconds` to answer."""
    if not seconds > 0:
        raise CluedoError("usage", command_line.NO_TIME)
    return [_entrant(name.strip(), seconds) for name in _BOT.findall(bots)]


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


def _save(folder: Path, terms: Terms, outcome: Outcome) -> None:
    """Write the first bot's log and the deal to the game's file, but never over another game."""
    names = [outcome.table.players[seat] for seat in outcome.seats]
    bots = (f"{name} is {bot.name}" for name, bot in zip(names, terms.entrants, strict=True))
    notes = [f"Simulated with seed {outcome.number}: {', '.join(bots)}."]
    notes += [f"{names[bot]} forfeits: it {deed}" for bot, deed in outcome.forfeits.items()]
    log = "\n".join([*map(comment_of, notes), outcome.views[0]])
    data = "\n".join([log, *deal_lines(outcome.table, outcome.deal), ""]).encode()
    path = folder / f"game-{outcome.number:06}.clue"
    with _writing(path):
        folder.mkdir(parents=True, exist_ok=True)
        # Version 1.0 saved the log without its deal.
        if path.exists() and path.read_bytes() not in (data, log.encode()):
            raise CluedoError("usage", command_line.OTHER_GAME_THERE(path=path))
        path.write_bytes(data)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CluedoError(
            "usage", command_line.CANT_WRITE(path=path, cause=error.strerror)
        ) from None
