"""A folder's games as whole files: naming, bringing in, renaming, deleting and restoring one."""

import io
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from datetime import date
from itertools import count
from pathlib import Path

from cluedo_cli.assistant.archive import LOG_SUFFIXES
from cluedo_cli.game.errors import MAX_EXPORT_BYTES, CluedoError
from cluedo_cli.live.practice_deal_file import deal_path
from cluedo_cli.live.settling import OpenLog
from cluedo_cli.log.lines import Size
from cluedo_cli.log.storage.encodings import decode, is_export
from cluedo_cli.log.storage.exports import documents_in, source_of_export
from cluedo_cli.log.storage.files import LogFile
from cluedo_cli.log.storage.saving import beside, locked, read_file, save
from cluedo_cli.wording.errors import saving

SUFFIX = ".clue"
DELETED = ".deleted"  # the folder from which a game can be restored
_LONGEST_NAME = 80
_MOST_ZIPPED = 2_000
_UNSAFE = re.compile(r'^[.\s]|[<>:"/\\|?*\x00-\x1f\x7f\ud800-\udfff]')  # on some system


def next_path(path: str) -> str:
    """A free name for the game after this one: friday-2.clue after friday.clue."""
    stem, suffix = os.path.splitext(path)
    names = (f"{series_of(stem)}-{number}{suffix}" for number in count(2))
    return next(name for name in names if not os.path.lexists(name))


def series_of(stem: str) -> str:
    """A name without the number that `next_path` gave it. The day of a date is no such number."""
    return re.sub(r"(?:(?<=[^0-9])|(?<=[0-9]{4}-[0-9]{2}-[0-9]{2}))-[0-9]{1,2}$", "", stem)


def free_path(path: Path) -> Path:
    return Path(next_path(str(path))) if os.path.lexists(path) else path


def todays_name(prefix: str = "") -> str:
    return f"{prefix}{date.today().isoformat()}{SUFFIX}"


def file_name(typed: str) -> str:
    """The file name for what a player calls a game."""
    name = typed.strip()
    if not _is_a_name(name):
        raise CluedoError("usage", saving.BAD_NAME(most=_LONGEST_NAME))
    return name if Path(name).suffix.lower() in LOG_SUFFIXES else name + SUFFIX


def _is_a_name(name: str) -> bool:
    return 0 < len(name) <= _LONGEST_NAME and not _UNSAFE.search(name)


def rename_game(old: Path, new: Path) -> None:
    """Rename a log, with the hidden files that go with it. Nothing is written over."""
    # Where letter case doesn't count, the two names have one lock and are one file.
    is_recasing = str(old).casefold() == str(new).casefold()
    with locked(old), nullcontext() if is_recasing else locked(new):
        if os.path.lexists(new) and not (is_recasing and new.samefile(old)):
            raise CluedoError("usage", saving.NAME_TAKEN(name=new.stem))
        companions = [(hidden(old), hidden) for hidden in (deal_path, _brought_in_mark)]
        old.rename(new)
        for path, hidden in companions:
            if path.exists():
                os.replace(path, hidden(new))


def delete_game(path: Path) -> Path:
    """Move a game to where it can be restored from, and give its path there."""
    try:
        (path.parent / DELETED).mkdir(exist_ok=True)
    except OSError as error:
        raise CluedoError("usage", saving.DISK_REFUSED(cause=error.strerror)) from None
    rename_game(path, deleted := free_path(path.parent / DELETED / path.name))
    return deleted


def deleted_games(folder: Path) -> list[Path]:
    """The games that can be restored, the latest to go first."""
    paths = [path for path in folder.glob(f"{DELETED}/[!.]*") if path.is_file()]
    return sorted(paths, key=lambda path: path.stat().st_ctime, reverse=True)


def restore_game(deleted: Path) -> Path:
    rename_game(deleted, path := free_path(deleted.parent.parent / deleted.name))
    return path


def games_in(data: bytes, name: str, open_log: OpenLog) -> Iterator[tuple[str, LogFile]]:
    """Each game of a log, an export or a zip, with its name. A log is kept, mistakes and all."""
    for its_name, its_data in _unzipped(data) if data.startswith(b"PK\3\4") else [(name, data)]:
        yield from _games_in_file(its_data, its_name, open_log)


def zip_of(paths: Sequence[Path]) -> bytes:
    """These logs as one file, which `games_in` reads."""
    from zipfile import ZIP_DEFLATED, ZipFile

    with ZipFile(data := io.BytesIO(), "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in paths:
            archive.write(path, path.name)
    return data.getvalue()


def _unzipped(data: bytes) -> list[tuple[str, bytes]]:
    """The name and bytes of each log in a zip. Folders in it mean nothing."""
    import zlib
    from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

    def is_log(name: str) -> bool:
        return Path(name).suffix.lower() in LOG_SUFFIXES and "/." not in f"/{name}"

    try:
        with ZipFile(io.BytesIO(data)) as archive:
            logs = [entry for entry in archive.infolist() if is_log(entry.filename)]
            if len(logs) > _MOST_ZIPPED or sum(log.file_size for log in logs) > MAX_EXPORT_BYTES:
                raise CluedoError("limit", saving.ZIP_TOO_LARGE(most=_MOST_ZIPPED))
            if any(log.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for log in logs):
                raise CluedoError("usage", saving.BAD_ZIP)
            found = [(log.filename, archive.open(log).read(log.file_size + 1)) for log in logs]
    except (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise CluedoError("usage", saving.BAD_ZIP) from None
    if not (filled := [(name, data) for name, data in found if data.strip()]):
        raise CluedoError("usage", saving.NO_GAME_IN_IT)
    return filled


def _games_in_file(data: bytes, name: str, open_log: OpenLog) -> Iterator[tuple[str, LogFile]]:
    if not is_export(text := decode(data).text):
        yield _own_name(name), with_a_game(LogFile(data))
        return
    for document in documents_in(text):
        lines = open_log(source_of_export(document)).export().lines
        own = _own_name(document.get("source"), name)
        yield own, LogFile("".join(f"{line}\n" for line in lines).encode())


def with_a_game(file: LogFile) -> LogFile:
    """The file, unless it has no statement at all or is past a limit."""
    if not Size().plus(file.source.lines).statements:
        raise CluedoError("usage", saving.NO_GAME_IN_IT)
    return file


def _own_name(*paths: object) -> str:
    """A log's name after the first of these paths that has a usable one, or else today's."""
    stems = (Path(re.split(r"[/\\]", path)[-1]).stem for path in paths if isinstance(path, str))
    return next((stem + SUFFIX for stem in stems if _is_a_name(stem)), todays_name())


def bring_in(path: Path, file: LogFile) -> Path:
    """Keep a game from elsewhere, under the next free name unless it is there already."""
    series = series_of(path.stem)
    for there in (p for p in path.parent.glob(f"*{SUFFIX}") if series_of(p.stem) == series):
        if there.is_file() and read_file(there) == file.data:  # as after a double tap
            return there
    write_game(path := free_path(path), file)
    _brought_in_mark(path).touch()
    return path


def was_brought_in(path: Path) -> bool:
    """Whether a game came from elsewhere, and so says nothing of who plays here."""
    return _brought_in_mark(path).exists()


def _brought_in_mark(path: Path) -> Path:
    return beside(path, "brought-in")


def write_game(path: Path, file: LogFile, seen: bytes = b"") -> None:
    """Write a whole log, unless the file is no longer as it was `seen`."""
    with locked(path) as now:
        if now != seen:
            raise CluedoError("usage", saving.CHANGED_OUTSIDE)
        save(path, now, file.data)
