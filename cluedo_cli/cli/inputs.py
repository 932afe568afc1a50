"""Files and standard input, to bytes."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

from cluedo_cli.game.errors import MAX_EXPORT_BYTES, CluedoError

STDIN = "-"


def source_name(path: str) -> str:
    return "<stdin>" if path == STDIN else path


@contextmanager
def opened(path: str) -> Iterator[io.BufferedIOBase]:
    try:
        if path != STDIN:
            with open(path, "rb") as file:
                yield file
        elif sys.stdin is None:
            raise CluedoError("usage", "standard input is closed")
        else:
            yield cast(io.BufferedIOBase, sys.stdin.buffer)
    except OSError as error:
        raise CluedoError("usage", f"can't read {source_name(path)}: {error.strerror}") from None


def read_bytes(path: str) -> bytes:
    """Stops just past the limit, so that an endless stream is refused like a big file."""
    with opened(path) as file:
        return file.read(MAX_EXPORT_BYTES + 1)
