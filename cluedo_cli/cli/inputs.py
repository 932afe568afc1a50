"""Read files and standard input as bytes."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

from cluedo_cli.game.errors import MAX_EXPORT_BYTES, CluedoError
from cluedo_cli.wording.errors import command_line

STDIN = "-"


def source_name(path: str) -> str:
    """What messages and results call this input."""
    return "<stdin>" if path == STDIN else path


@contextmanager
def opened(path: str) -> Iterator[io.BufferedIOBase]:
    """Open a file or standard input for bytes, and turn any `OSError` into a usage error."""
    try:
        if path != STDIN:
            with open(path, "rb") as file:
                yield file
        elif sys.stdin is None:
            raise CluedoError("usage", command_line.STDIN_CLOSED)
        else:
            yield cast(io.BufferedIOBase, sys.stdin.buffer)
    except OSError as error:
        raise CluedoError(
            "usage", command_line.CANT_READ(path=source_name(path), cause=error.strerror)
        ) from None


def read_bytes(path: str) -> bytes:
    """Read an input to just past the size limit, so that an endless one is refused as too big."""
    with opened(path) as file:
        return file.read(MAX_EXPORT_BYTES + 1)
