"""Bytes to numbered lines, in whatever encoding the file was saved."""

import codecs
import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from cluedo_cli.game.errors import (
    MAX_BYTES,
    MAX_EXPORT_BYTES,
    MAX_LINE_LENGTH,
    MAX_STATEMENTS,
    CluedoError,
    Remark,
)

Lines = Mapping[int, str]  # by the file's own numbers, with blank lines left out

FORMAT = 1  # of every JSON document, exports included
LINE_END = re.compile(r"\r\n|\r|\n")
# UTF-32 comes first, since its mark starts with UTF-16's.
_MARKED = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be", "utf-8")


class Decoded(NamedTuple):
    text: str
    encoding: str
    mark: bytes = b""


def decode(data: bytes) -> Decoded:
    if len(data) > MAX_EXPORT_BYTES:
        raise _too_big()
    decoded = _decode(data)
    if len(data) > MAX_BYTES and not is_export(decoded.text):
        raise _too_big()
    if "\0" in decoded.text:
        before = LINE_END.findall(decoded.text, 0, decoded.text.index("\0"))
        remark = Remark("this is not a text file: it has a NUL byte", (len(before) + 1,))
        raise CluedoError("syntax", remark)
    return decoded


def _decode(data: bytes) -> Decoded:
    marks = [("\ufeff".encode(encoding), encoding) for encoding in _MARKED]
    mark, encoding = next(((m, e) for m, e in marks if data.startswith(m)), (b"", "utf-8"))
    if not mark and len(data) % 2 == 0:
        evens, odds = data[0:400:2].count(0), data[1:400:2].count(0)
        if max(evens, odds) > len(data[:400]) / 8 > min(evens, odds):
            encoding = "utf-16-le" if odds > evens else "utf-16-be"
    body = data[len(mark) :]
    try:
        return Decoded(body.decode(encoding), encoding, mark)
    except UnicodeDecodeError:
        if encoding != "utf-8":
            raise CluedoError("syntax", f"this is not valid {encoding.upper()} text") from None
    # Stray bytes are Windows-1252, even in a file that is UTF-8 elsewhere.
    mixed = bool(mark) or not body.decode("utf-8", "ignore").isascii()
    return Decoded(body.decode("utf-8", "cluedo-1252"), "utf-8" if mixed else "cp1252", mark)


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("cluedo-1252", _as_windows_1252)


def is_export(text: str) -> bool:
    return text.lstrip().startswith("{")


def numbered(text: str) -> dict[int, str]:
    return {n: line for n, line in enumerate(LINE_END.split(text), 1) if line and line.strip()}


def appended(lines: Lines, more: Iterable[str], after: int = 0) -> dict[int, str]:
    extra = [line for text in more for line in LINE_END.split(text)]
    return {**lines, **dict(enumerate(extra, max(after, max(lines, default=0)) + 1))}


def check_limits(lines: Lines) -> None:
    statements = size = 0
    for number, line in lines.items():
        if len(line) > MAX_LINE_LENGTH:
            message = f"this line is past the limit of {MAX_LINE_LENGTH:,} characters"
            raise CluedoError("limit", Remark(message, (number,)))
        statements += bool(line.partition("#")[0].strip())
        if statements > MAX_STATEMENTS:
            message = f"the log is past the limit of {MAX_STATEMENTS:,} statements"
            raise CluedoError("limit", Remark(message, (number,)))
        size += len(line) + 1
    if size > MAX_BYTES + 1:
        raise _too_big()


def _too_big() -> CluedoError:
    return CluedoError("limit", f"the log is past the limit of {MAX_BYTES / 1e6:g} MB")
