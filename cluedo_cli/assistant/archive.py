"""The logs of earlier games: finding them, and telling when and how each was played."""

import re
from datetime import datetime
from pathlib import Path

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.log.lines import Lines
from cluedo_cli.log.reader import Log

LOG_SUFFIXES = (".clue", ".txt", ".log", ".csv", ".tsv", ".json")
PRACTICE_TITLE = re.compile(r"# Dealt by cluedo, for practice against: (.*)")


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
