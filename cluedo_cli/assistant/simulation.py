"""Tournaments between bots."""

import os
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

from cluedo_cli.arena.referee import NAMES
from cluedo_cli.arena.roster import BOTS
from cluedo_cli.arena.tournament import Outcome, board_of, in_parallel, outcome_of, wilson_interval
from cluedo_cli.assistant.results.tournament import Share, Tournament
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.prose import joined

BOT_NAMES = tuple(BOTS)
_FEWEST_BOTS = 3


def simulate(
    bots: str,
    seeds: range,
    board_text: str | None = None,
    logs: str | None = None,
    jobs: int | None = None,
    slips: float = 0,
    after_each: Callable[[], None] = lambda: None,
) -> Tournament:
    names = bot_names(bots)
    if board_text:
        board_of(board_text)  # so that a bad file fails here, and not in each process
    work = partial(outcome_of, names, board_text, slips, logs is not None)
    wins: Counter[int | None] = Counter()
    for outcome in in_parallel(work, seeds, jobs or _cores()):
        wins[outcome.winner] += 1
        if logs is not None:
            _save(Path(logs), outcome)
        after_each()
    games = len(seeds)
    shares = (
        Share(name, wins[at], wins[at] / games, wilson_interval(wins[at], games))
        for at, name in enumerate(names)
    )
    return Tournament(seeds, tuple(shares), wins[None])


def bot_names(bots: str) -> list[str]:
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
