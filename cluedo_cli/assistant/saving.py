"""Saving beside programs that append to the log and know nothing of our lock."""

import os
import re
import sys
import weakref
from collections import deque
from contextlib import ExitStack, suppress
from itertools import count
from typing import BinaryIO

from cluedo_cli.game.errors import MAX_EXPORT_BYTES
from cluedo_cli.log.storage.files import LogFile, save, saved_in_place

_MOST_WATCHED = 128  # open files, of the 256 that some systems allow


def save_over(path: str, old: LogFile, new: LogFile) -> BinaryIO | None:
    """If it takes a new file, this gives the old one, open just after what `old` has of it."""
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
    """An edit replaces the file, but whoever has the old one open goes on writing to that.

    So we keep it open too, and carry over what it gains.
    """

    def __init__(self, path: str) -> None:
        self._path = path
        self._replaced: deque[BinaryIO] = deque()  # each is positioned after what we have of it
        weakref.finalize(self, _close_all, self._replaced)

    def save(self, old: LogFile, new: LogFile) -> None:
        """Call this only under the lock."""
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
        """A quick look, with no lock."""
        data = b""
        with suppress(OSError):
            if os.path.isfile(self._path):
                with open(self._path, "rb") as file:
                    data = file.read(MAX_EXPORT_BYTES + 1)
        return data != seen.data or any(map(_has_grown, self._replaced))


def next_path(path: str) -> str:
    """A free name for the game after this one: friday-2.clue after friday.clue."""
    stem, suffix = os.path.splitext(path)
    stem = re.sub(r"(?<=[^0-9])-[0-9]{1,2}$", "", stem)
    return next(name for n in count(2) if not os.path.lexists(name := f"{stem}-{n}{suffix}"))


def _has_grown(replaced: BinaryIO) -> bool:
    return os.fstat(replaced.fileno()).st_size > replaced.tell()


def _close_all(files: deque[BinaryIO]) -> None:
    for file in files:
        file.close()
