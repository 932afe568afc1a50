"""Saving beside programs that append to the log and know nothing of our lock."""

import os
import sys
import weakref
from collections import deque
from contextlib import ExitStack, suppress
from typing import BinaryIO

from cluedo_cli.game.errors import MAX_EXPORT_BYTES
from cluedo_cli.log.storage.files import LogFile, save, saved_in_place

_MOST_WATCHED = 128  # open files, of the 256 that some systems allow


def save_over(path: str, old: LogFile, new: LogFile) -> BinaryIO | None:
    """Save a change. If that takes a new file, give the old one, open just after `old`."""
    if saved_in_place(path, old, new):
        return None
    with ExitStack() as stack:
        # Windows can't replace a file that is open, ours or the other program's.
        can_watch = sys.platform != "win32" and os.path.exists(path)
        replaced = stack.enter_context(open(path, "rb", buffering=0)) if can_watch else None
        save(path, new)
        stack.pop_all()
    if replaced:
        replaced.seek(len(old.data))
    return replaced


class Saver:
    """Saves a log, and carries over what other programs write to the files that it replaced.

    An edit replaces the file, but whoever has the old one open goes on writing to that.
    """

    def __init__(self, path: str) -> None:
        self._path = path
        self._replaced: deque[BinaryIO] = deque()  # each is positioned after what we have of it
        weakref.finalize(self, _close_all, self._replaced)

    def save(self, old: LogFile, new: LogFile) -> None:
        """Write the new log over the old. Call this only under the lock."""
        if (replaced := save_over(self._path, old, new)) is None:
            return
        self._replaced.append(replaced)
        self.gather_strays()
        if len(self._replaced) > _MOST_WATCHED:
            self._replaced.rotate(-1)  # the oldest stays, for a writer that was there before us
            self._replaced.popleft().close()
            self._replaced.rotate(1)

    def gather_strays(self) -> None:
        """Append what was written to the files that we replaced."""
        for replaced in self._replaced:
            if stray := replaced.read(MAX_EXPORT_BYTES) if _has_grown(replaced) else b"":
                with open(self._path, "ab") as file:
                    file.write(stray)

    def has_news(self, seen: LogFile) -> bool:
        """Whether the file differs from the one seen, by a quick look with no lock."""
        data = b""
        with suppress(OSError):
            if os.path.isfile(self._path):
                with open(self._path, "rb") as file:
                    data = file.read(MAX_EXPORT_BYTES + 1)
        return data != seen.data or any(map(_has_grown, self._replaced))


def _has_grown(replaced: BinaryIO) -> bool:
    return os.fstat(replaced.fileno()).st_size > replaced.tell()


def _close_all(files: deque[BinaryIO]) -> None:
    for file in files:
        file.close()
