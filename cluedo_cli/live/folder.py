"""A folder of games: which files are in it, and adding or renaming one."""

import os
import re
from collections.abc import Iterable
from datetime import date
from itertools import chain, count
from pathlib import Path

from cluedo_cli.assistant.archive import LOG_SUFFIXES
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.live.log_editor import OpenLog
from cluedo_cli.live.practice_referee import secrets_path
from cluedo_cli.live.saving import Saver
from cluedo_cli.log.lines import Size
from cluedo_cli.log.storage.encodings import decode, is_export
from cluedo_cli.log.storage.files import LogFile, locked
from cluedo_cli.log.storage.sources import sources_in

SUFFIX = ".clue"
_LONGEST_NAME = 80
_UNSAFE = re.compile(r'^[.\s]|[<>:"/\\|?*\x00-\x1f\x7f]')  # on some system


def next_path(path: str) -> str:
    """A free name for the game after this one: friday-2.clue after friday.clue."""
    stem, suffix = os.path.splitext(path)
    names = (f"{series_of(stem)}-{number}{suffix}" for number in count(2))
    return next(name for name in names if not os.path.lexists(name))


def series_of(stem: str) -> str:
    """A name without the number that `next_path` gave it. The day of a date is no such number."""
    return re.sub(r"(?:(?<=[^0-9])|(?<=[0-9]{4}-[0-9]{2}-[0-9]{2}))-[0-9]{1,2}$", "", stem)


def free_name(folder: Path, prefix: str = "") -> str:
    """A name for a game that starts today."""
    first = folder / f"{prefix}{date.today().isoformat()}{SUFFIX}"
    return first.name if not os.path.lexists(first) else Path(next_path(str(first))).name


def file_name(typed: str) -> str:
    """The file name for what a player calls a game."""
    name = typed.strip()
    if not name or len(name) > _LONGEST_NAME or _UNSAFE.search(name):
        rule = f'1 to {_LONGEST_NAME} characters, with no dot first and none of / \\ : * ? " < > |'
        raise CluedoError("usage", f"A name has {rule}")
    return name if Path(name).suffix.lower() in LOG_SUFFIXES else name + SUFFIX


def rename_game(old: Path, new: Path) -> None:
    """Rename a log, with the deal of a practice game. Nothing is written over."""
    with locked(str(old)), locked(str(new)):
        if os.path.lexists(new):
            raise CluedoError("usage", f"There is a game called {new.stem} already.")
        secrets = secrets_path(str(old))
        old.rename(new)
        if os.path.exists(secrets):
            os.replace(secrets, secrets_path(str(new)))


def brought_in(data: bytes, open_log: OpenLog) -> LogFile:
    """A log or an export as a file to keep. A log is kept as it is, mistakes and all."""
    if is_export(decode(data).text):
        lines: Iterable[str] = open_log(next(sources_in(data))).export().lines
        return LogFile("\n".join(chain(lines, [""])).encode())
    file = LogFile(data)
    if not Size().plus(file.source.lines).statements:
        raise CluedoError("usage", "There is no game in that.")
    return file


def write_game(path: Path, file: LogFile, seen: bytes = b"") -> None:
    """Write a whole log, unless the file is no longer as it was `seen`."""
    with locked(str(path)) as now:
        if now.data != seen:
            raise CluedoError("usage", "The file was changed from outside, so look again first.")
        Saver(str(path)).save(now, file)
