"""Files and standard input, to numbered lines."""

import sys
from collections.abc import Iterator

from cluedo_cli.game.errors import MAX_EXPORT_BYTES, CluedoError
from cluedo_cli.log.source import Lines, decode, is_export, numbered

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


def read_text(path: str) -> str:
    return decode(read_bytes(path)).text


def logs_in(text: str) -> Iterator[Lines]:
    """The one log of a text, or each log of an export."""
    if is_export(text):
        from cluedo_cli.log.exports import documents_in, lines_of_export

        yield from map(lines_of_export, documents_in(text))
    else:
        yield numbered(text)
