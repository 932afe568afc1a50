"""Files and standard input, to bytes."""

import sys

from cluedo_cli.game.errors import MAX_EXPORT_BYTES, CluedoError

STDIN = "-"


def source_name(path: str) -> str:
    return "<stdin>" if path == STDIN else path


def read_bytes(path: str) -> bytes:
    """Stops just past the limit, so that an endless stream is refused like a big file."""
    try:
        if path != STDIN:
            with open(path, "rb") as file:
                return file.read(MAX_EXPORT_BYTES + 1)
        if sys.stdin is None:
            raise CluedoError("usage", "standard input is closed")
        return sys.stdin.buffer.read(MAX_EXPORT_BYTES + 1)
    except OSError as error:
        raise CluedoError("usage", f"can't read {source_name(path)}: {error.strerror}") from None
