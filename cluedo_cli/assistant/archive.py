"""The logs of earlier games: which files of a folder they are, and when and how each was played."""

from __future__ import annotations

import os
import re
import stat
from collections import Counter
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any

from cluedo_cli.assistant.cache_file import code_version, digest, read_cache, write_cache
from cluedo_cli.game.errors import MAX_BYTES, CluedoError
from cluedo_cli.log.lines import Lines
from cluedo_cli.log.reader import Log, read_log
from cluedo_cli.log.storage.sources import sources_in
from cluedo_cli.log.syntax.vocabulary import HEADERS
from cluedo_cli.wording.errors import past_games

LOG_SUFFIXES = (".clue", ".txt", ".log", ".csv", ".tsv", ".json")
PRACTICE_TITLE = re.compile(r"# Dealt by cluedo, for practice against: (.*)")

_SIMULATED_TITLE = re.compile(r"# Simulated with seed -?\d+: (.*)\.")
_PUZZLE_TITLE = re.compile(r"# Puzzle [0-9]+, level \w+\.")
_PLAYERS = "|".join(r"\W{1,2}".join(words) for words, key in HEADERS.items() if key == "players")
_PLAYERS_LINE = rf"(?im)^[^a-z#\n]{{0,12}}(?:{_PLAYERS})\b"
_TOP = 2_000  # characters, within which the players must be listed if no colon marks the list


def log_files(path: Path) -> list[Path]:
    """This file, whatever it holds, or else the games of this folder."""
    return game_files(path) if os.path.isdir(path) else [path]


def game_files(folder: Path) -> list[Path]:
    """The files of a folder that are games, by name. What each other file is, is remembered."""
    try:
        names = sorted(os.listdir(folder))
    except OSError as error:
        why = past_games.UNREADABLE_FOLDER(path=folder, cause=error.strerror)
        raise CluedoError("usage", why) from None
    verdicts = _verdicts(where := os.path.abspath(folder))
    before = dict(verdicts)
    files = list(filter(is_game_file, (folder / name for name in names)))
    for gone in before.keys() - names:
        verdicts.pop(gone, None)
    if verdicts != before:
        write_cache(_cache_name(where), dict(verdicts))
    return files


def is_game_file(path: Path) -> bool:
    """Whether a file that was found in a folder is a game, though it may need mending.

    A folder holds other things, some of them private. So a file that isn't `.clue` is a game only
    if it lists its players or is an export.
    """
    if path.name.startswith(".") or (suffix := path.suffix.lower()) not in LOG_SUFFIXES:
        return False
    try:
        status = os.stat(path)
        if not stat.S_ISREG(status.st_mode):
            return False
        if suffix == ".clue":
            return True
        verdicts = _verdicts(os.path.dirname(os.path.abspath(path)))
        stamp = [status.st_size, status.st_mtime_ns, status.st_ctime_ns]
        seen, is_game = verdicts.get(path.name, (None, False))
        if seen != stamp:
            with open(path, "rb") as file:
                is_game = _looks_like_a_game(file.read(MAX_BYTES))
            verdicts[path.name] = [stamp, is_game]
    except (OSError, ValueError):  # a name with a NUL in it is a ValueError
        return False
    return bool(is_game)


@cache
def _verdicts(folder: str) -> dict[str, Any]:
    """By each file's name, its size and times when it was looked at, and whether it was a game."""
    return read_cache(_cache_name(folder)) or {}


def _cache_name(folder: str) -> str:
    return f"files-{digest(code_version(), folder)}"


def _looks_like_a_game(data: bytes) -> bool:
    """Whether a file lists its players or is an export. Hardly any needs to be parsed for that."""
    # Without their NULs, UTF-16 and UTF-32 spell our keywords as ASCII does.
    text = data.replace(b"\0", b"").decode("ascii", "ignore").replace("\r", "\n")
    if text.lstrip().startswith("{"):
        return '"format"' in text and bool(re.search(r'"log"\s*:\s*\[', text))
    if re.search(_PLAYERS_LINE + r'[ \t")]*(?:is|are)?[ \t]*[:=]', text):
        return True
    # With no colon, "Playing tennis, then lunch" would pass for a list of players.
    return bool(re.search(_PLAYERS_LINE, text[:_TOP])) and _has_players_and_turns(data)


def _has_players_and_turns(data: bytes) -> bool:
    try:
        game = read_log(next(sources_in(data))).game
    except CluedoError:
        return False
    return bool(game.players_line and game.events)


def when_played(log: Log, path: Path) -> tuple[datetime, datetime]:
    """A key that puts games in order: by `date:`, and failing that by their files' times."""
    saved, date = datetime.fromtimestamp(path.stat().st_mtime), log.setup.value("date")
    return datetime.fromisoformat(date) if date else saved, saved


def is_practice(lines: Lines) -> bool:
    return any(map(PRACTICE_TITLE.fullmatch, lines.values()))


def is_puzzle(lines: Lines) -> bool:
    return bool(_PUZZLE_TITLE.fullmatch(next(iter(lines.values()), "").strip()))


def bots_seated(log: Log) -> dict[str, str]:
    """The bot that each player was in a simulated game, going by its title. Twins are numbered."""
    title = next(filter(None, map(_SIMULATED_TITLE.fullmatch, log.lines.values())), None)
    players = log.game.table.players
    seat = rf"(?:^|, )({'|'.join(map(re.escape, players))}) is "
    _, *parts = re.split(seat, title[1] if title else "")
    if sorted(parts[::2]) != sorted(players):
        return {}
    times: Counter[str] = Counter()
    bots = {}
    for player, bot in zip(parts[::2], parts[1::2], strict=True):
        times[bot] += 1
        bots[player] = bot if times[bot] == 1 else f"{bot} {times[bot]}"
    return bots
