"""Input that is still being written: the lines of a pipe, and the saves of a file."""

import codecs
import io
import os
import re
import time
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from cluedo_cli.game.errors import MAX_EXPORT_BYTES
from cluedo_cli.log.migrations.mixed_encodings import line_text
from cluedo_cli.log.storage.encodings import encoding_of

_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_CHUNK = 1 << 16
_PAUSE_SECONDS = 0.05
_PAUSES_FOR_A_SAVE = 20  # for so long, a file that is missing or empty is taken to be half saved


def lines_of(stream: io.BufferedIOBase) -> Iterator[str]:
    """Each line as soon as it is whole. One past the limit on size is cut just after it."""
    line, after_return = "", False
    for text in _texts_of(stream):
        # A carriage return ends a line at once, since no line feed may ever follow it.
        if after_return:
            text = text.removeprefix("\n")
        after_return = text.endswith("\r")
        *ends, rest = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
        for end in ends:
            yield _mended(line + end)
            line = ""
        line += rest[: MAX_EXPORT_BYTES + 1 - len(line)]
    if line:
        yield _mended(line)


def _mended(line: str) -> str:
    """The line, decoded again if it has bytes that are not UTF-8."""
    return line_text(line.encode("utf_8", "surrogateescape")) if _STRAY_BYTE.search(line) else line


def _texts_of(stream: io.BufferedIOBase) -> Iterator[str]:
    chunks = iter(lambda: stream.read1(_CHUNK), b"")
    start = b""
    while len(start) < 4 and (chunk := next(chunks, b"")):
        start += chunk
    encoding, mark = encoding_of(start)
    errors = "surrogateescape" if encoding == "utf_8" else "replace"
    return codecs.iterdecode(chain([start.removeprefix(mark)], chunks), encoding, errors)


def saves_of(paths: Sequence[str]) -> Iterator[str]:
    """Each path at the start, and then for ever each one that has been saved.

    Files are watched by name, since many editors save by renaming a new file over the old.
    """
    reported = {path: _stamp(path) for path in paths}
    seen = dict(reported)
    pauses_unchanged = dict.fromkeys(paths, 0)
    yield from paths
    while True:
        time.sleep(_PAUSE_SECONDS)
        for path in reported:
            stamp = _stamp(path)
            pauses_unchanged[path] = pauses_unchanged[path] + 1 if stamp == seen[path] else 0
            seen[path] = stamp
            pauses_needed = 1 if stamp and stamp.size else _PAUSES_FOR_A_SAVE
            if stamp != reported[path] and pauses_unchanged[path] >= pauses_needed:
                reported[path] = stamp
                yield path


class _Stamp(NamedTuple):
    size: int
    inode: int
    modified_ns: int


def _stamp(path: str) -> _Stamp | None:
    """What changes when a file is saved, or None if the file is missing."""
    try:
        found = os.stat(path)
    except OSError:
        return None
    return _Stamp(found.st_size, found.st_ino, found.st_mtime_ns)
