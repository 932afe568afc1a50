"""Changing a log on disk so that nothing is ever lost: one writer at a time, all or nothing."""

import os
import re
import stat
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from cluedo_cli.game.errors import MAX_EXPORT_BYTES, CluedoError
from cluedo_cli.log.source import LINE_END, decode, is_export

_LINE = re.compile(r"([^\r\n]*)(\r\n|\r|\n|$)")

Changes = Mapping[int, str | None]  # by line number: its new text, or None to delete it


class KeptLog:
    """A file's bytes. The lines that are not changed keep theirs exactly."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        self.text, self._encoding, self._mark = decode(data)
        if is_export(self.text):
            raise CluedoError("usage", "this is a JSON export: make a log of it with `cluedo fmt`")
        # Latin-1 carries any bytes through unchanged, even those of two encodings mixed.
        self._carrier = self._encoding if self._encoding[:5] in ("utf-1", "utf-3") else "latin-1"
        body = data[len(self._mark) :].decode(self._carrier)
        self._lines: list[tuple[str, str]] = [line for line in _LINE.findall(body) if any(line)]

    @property
    def next_line(self) -> int:
        return len(self._lines) + 1

    def changed(self, changes: Changes) -> "KeptLog":
        """Numbers past the end append."""
        usual = next((end for _, end in self._lines if end), "\n")
        lines = dict(enumerate(self._lines, 1))
        for number, text in sorted(changes.items()):
            if text is None:
                lines.pop(number, None)
            else:
                lines[number] = self._carried(text), lines.get(number, ("", ""))[1]
        body = "".join(text + (end or usual) for text, end in lines.values())
        return KeptLog(self._mark + body.encode(self._carrier))

    def _carried(self, text: str) -> str:
        if LINE_END.search(text):
            raise CluedoError("usage", "give one line at a time")
        with suppress(UnicodeEncodeError):
            return text.encode(self._encoding).decode(self._carrier)
        try:  # the reader takes UTF-8 amid Windows-1252
            return text.encode("utf-8").decode(self._carrier)
        except UnicodeError:
            raise CluedoError("usage", "the line is not valid text") from None


@contextmanager
def locked(path: str) -> Iterator[KeptLog]:
    """The log as it is now, which no other `cluedo` will change until the block ends."""
    target = Path(os.path.realpath(path))
    try:
        with _lock(target.parent):
            yield KeptLog(_read(target))
    except OSError as error:
        raise CluedoError("usage", f"{error.strerror}; the log is unchanged") from None


@contextmanager
def _lock(folder: Path) -> Iterator[None]:
    """The folder is locked, since the file is replaced at each write and may not exist yet."""
    if sys.platform == "win32":
        yield
        return
    import fcntl

    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
        with suppress(OSError):  # not every file system can sync a folder
            os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _read(target: Path) -> bytes:
    if not target.exists():
        return b""
    if not target.is_file():
        raise CluedoError("usage", "this is not an ordinary file")
    with target.open("rb") as file:
        return file.read(MAX_EXPORT_BYTES + 1)


def save(path: str, log: KeptLog) -> None:
    """Write beside the file, then rename over it. Call this only while it is `locked`."""
    target = Path(os.path.realpath(path))
    if target.exists() and not os.access(target, os.W_OK):
        raise CluedoError("usage", "the log is read-only")
    descriptor, draft = tempfile.mkstemp(dir=target.parent, prefix=".cluedo-", suffix=".tmp")
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(log.data)
            file.flush()
            os.fsync(descriptor)
        _copy_access(target, draft)
        os.replace(draft, target)
    except BaseException:
        with suppress(OSError):
            os.unlink(draft)
        raise


def _copy_access(target: Path, draft: str) -> None:
    if not target.exists():
        os.umask(mask := os.umask(0))
        os.chmod(draft, 0o666 & ~mask)
        return
    old = target.stat()
    if sys.platform != "win32":
        with suppress(PermissionError):
            os.chown(draft, old.st_uid, old.st_gid)
    os.chmod(draft, stat.S_IMODE(old.st_mode))
