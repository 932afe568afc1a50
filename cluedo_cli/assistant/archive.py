"""The logs of earlier games: finding them, telling them apart, and when and how each was played."""

from __future__ import annotations

import re
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from cluedo_cli.assistant.cache_file import digest
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Suggestion
from cluedo_cli.game.game import Game
from cluedo_cli.log.lines import Lines
from cluedo_cli.log.reader import Log

LOG_SUFFIXES = (".clue", ".txt", ".log", ".csv", ".tsv", ".json")
PRACTICE_TITLE = re.compile(r"# Dealt by cluedo, for practice against: (.*)")
_OPENING = 3  # suggestions, which are enough to tell one game from another


def log_files(path: Path) -> list[Path]:
    """This file, or else the files of this folder that may be logs, by name."""
    try:
        if not path.is_dir():
            return [path]
        files = (file for file in path.iterdir() if file.suffix.lower() in LOG_SUFFIXES)
        return sorted(file for file in files if file.is_file() and not file.name.startswith("."))
    except OSError as error:
        raise CluedoError("usage", f"can't read {path}: {error.strerror}") from None


def when_played(log: Log, path: Path) -> tuple[datetime, datetime]:
    """A key that puts games in order: by `date:`, and failing that by their files' times."""
    saved, date = datetime.fromtimestamp(path.stat().st_mtime), log.setup.value("date")
    return datetime.fromisoformat(date) if date else saved, saved


def is_practice(lines: Lines) -> bool:
    return any(map(PRACTICE_TITLE.fullmatch, lines.values()))


class Fingerprint(NamedTuple):
    """What tells a game from others, however much of it has been logged."""

    players: list[str]
    hand: list[str]
    opening: list[str]

    @property
    def has_whole_opening(self) -> bool:
        return len(self.opening) == _OPENING

    def is_same_game(self, other: Fingerprint) -> bool:
        """Whether the two start alike, and have one hand or a whole opening in common."""
        shared = min(len(self.opening), len(other.opening))
        if self.players != other.players or self.opening[:shared] != other.opening[:shared]:
            return False
        is_same_hand = self.hand == other.hand and bool(self.hand or shared)
        return is_same_hand or shared == _OPENING


def fingerprint_of(game: Game) -> Fingerprint:
    deck, players = game.table.deck, [name.casefold() for name in game.table.players]
    suggestions = islice((e for e in game.events if isinstance(e, Suggestion)), _OPENING)
    opening = [f"{players[one.seat]}: {deck.listed(one.cards)}" for one in suggestions]
    return Fingerprint(sorted(players), sorted(deck.named(game.hand)), opening)


def identity_of(game: Game) -> str:
    """A name that a log shares with its copies and exports."""
    return digest(fingerprint_of(game), len(game.events))
