"""Changing a log on disk so that nothing is ever lost: one writer at a time, all or nothing."""

import errno
import io
import os
import re
import stat
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from cluedo_cli.game.errors import MAX_EXPORT_BYTES, CluedoError
from cluedo_cli.log.lines import LINE_END, Source, numbered
from cluedo_cli.log.storage.encodings import Text, decode, is_export

_LINE = re.compile(r"([^\r\n]*)(\r\n|\r|\n|$)")

Changes = Mapping[int, str | None]  # by line number: its new text, or None to delete it


class LogFile:
    """A log's bytes and text. Its encoding and line ends survive a change."""

    def __init__(self, data: bytes) -> None:
        self.data, self._decoded = data, decode(data)
        self.text = self._decoded.text
        if is_export(self.text):
            raise CluedoError("usage", "this is a JSON export: make a log of it with `cluedo fmt`")
        self._lines: list[tuple[str, str]] = [row for row in _LINE.findall(self.text) if any(row)]

    @property
    def source(self) -> Source:
        return Source(numbered(self.text))

    @property
    def next_line(self) -> int:
        return len(self._lines) + 1

    def upto(self, last: int) -> "LogFile":
        """The file as it was before any line after this one was appended."""
        return self.changed(dict.fromkeys(range(last + 1, self.next_line)))

    def changed(self, changes: Changes) -> "LogFile":
        """A copy with these lines replaced or deleted. Numbers past the end append."""
        usual_end = next((end for _, end in self._lines if end), "\n")
        lines = dict(enumerate(self._lines, 1))
        for number, text in sorted(changes.items()):
            if text is None:
                lines.pop(number, None)
            elif LINE_END.search(text):
                raise CluedoError("usage", "give one line at a time")
            else:
                _, end = lines.get(number, ("", ""))
                lines[number] = text, end
        body = "".join(text + (end or usual_end) for text, end in lines.values())
        # Where the file's encoding lacks a letter, all of it becomes UTF-8, marked for Windows.
        for decoded in (self._decoded._replace(text=body), Text(body, "utf_8", has_mark=True)):
            with suppress(UnicodeEncodeError):
                return LogFile(decoded.encoded())
        raise CluedoError("usage", "the line is not valid text")


@contextmanager
def locked(path: str) -> Iterator[LogFile]:
    """The log as it is now, which no other `cluedo` will change until the block ends."""
    target = Path(os.path.realpath(path))
    try:
        target.parent.stat()  # the lock would make a missing folder
        # The log itself is replaced at each write, and may not exist yet.
        lock = target.with_name(f".{target.name}.lock")
        with FileLock(lock, poll_interval=0.01):
            try:
                yield LogFile(_read(target))
            finally:
                with suppress(OSError):  # whoever waits for it sees that it went, and starts again
                    lock.unlink()
    except OSError as error:
        raise CluedoError("usage", f"{error.strerror}; the log is unchanged") from None


def _read(target: Path) -> bytes:
    if not target.exists():
        return b""
    if not target.is_file():
        raise CluedoError("usage", "this is not an ordinary file")
    with target.open("rb") as file:
        return file.read(MAX_EXPORT_BYTES + 1)


def save(path: str, log: LogFile) -> None:
    """Write beside the file, then rename over it. Call this only while it is `locked`."""
    target = Path(os.path.realpath(path))
    with _drafted(target, log) as draft:
        _copy_access(target, draft)
        os.replace(draft, target)
    with suppress(OSError):  # not every system can sync a folder
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def saved_in_place(path: str, old: LogFile, new: LogFile) -> bool:
    """Save into the file itself where a rename would do harm, and say whether that was so.

    A rename would leave behind a `tail -f`, and the file's other names if it has hard links. So new
    lines are appended, and a file with other names is always written over. Call this only while it
    is `locked`.
    """
    target = Path(os.path.realpath(path))
    adds = new.data.startswith(old.data)
    if not (target.exists() and (adds or target.stat().st_nlink > 1)):
        return False
    # The draft shows that there is room, and has the whole log if the machine stops midway.
    with _drafted(target, new), target.open("ab" if adds else "r+b", buffering=0) as file:
        if adds:
            _write(file, file.tell(), b"", new.data[len(old.data) :])
        else:
            now = file.read()
            appended = now[len(old.data) :] if now.startswith(old.data) else b""  # as by `echo >>`
            _write(file, 0, now, new.data + appended)
    return True


def _write(file: io.FileIO, start: int, old: bytes, new: bytes) -> None:
    """Change the end of a file, or else put it back as it was."""
    try:
        file.seek(start)
        if file.write(new) != len(new):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        if len(new) < len(old):
            file.truncate()
        os.fsync(file.fileno())
    except BaseException:
        file.seek(start)
        file.write(old)
        file.truncate()
        raise


@contextmanager
def _drafted(target: Path, log: LogFile) -> Iterator[str]:
    """The path of a file beside the target, which has the log safely on disk."""
    if target.exists() and not os.access(target, os.W_OK):
        raise CluedoError("usage", "the log is read-only")
    descriptor, draft = tempfile.mkstemp(dir=target.parent, prefix=".cluedo-", suffix=".tmp")
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(log.data)
            file.flush()
            os.fsync(descriptor)
        yield draft
    finally:
        with suppress(OSError):
            os.unlink(draft)


def _copy_access(target: Path, draft: str) -> None:
    """Give the draft the target's owner and permissions, or else those of a new file."""
    if not target.exists():
        mask = os.umask(0)  # it can be read only by setting it
        os.umask(mask)
        os.chmod(draft, 0o666 & ~mask)
        return
    old = target.stat()
    if sys.platform != "win32":
        with suppress(PermissionError):
            os.chown(draft, old.st_uid, old.st_gid)
    os.chmod(draft, stat.S_IMODE(old.st_mode))
