"""Decoding a file's bytes, in whatever documented encoding it was saved."""

from typing import NamedTuple

from charset_normalizer import CharsetMatch, from_bytes

from cluedo_cli.game.errors import MAX_BYTES, MAX_EXPORT_BYTES, CluedoError, Remark
from cluedo_cli.log.lines import LINE_END, too_big
from cluedo_cli.log.storage.migrations import unmix_encodings

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
# UTF-32 comes first, since its mark starts with UTF-16's.
_MARKED = ("utf_32_le", "utf_32_be", "utf_16_le", "utf_16_be", "utf_8")


class Text(NamedTuple):
    """Decoded text, with its encoding and whether it had a byte order mark."""

    text: str
    encoding: str
    has_mark: bool = False

    def encoded(self) -> bytes:
        mark = "\ufeff" if self.has_mark else ""
        return (mark + self.text).encode(self.encoding)


def decode(data: bytes, is_log: bool = True) -> Text:
    """Detect the encoding and decode. A file that is too big, or is not text, is an error."""
    if len(data) > MAX_EXPORT_BYTES:
        raise too_big()
    data = unmix_encodings(data)
    # Notes are not prose, so no amount of odd characters may rule an encoding out.
    matches = from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=float("inf"), preemptive_behaviour=False
    )
    match = max(matches, key=_likeness_to_a_log, default=None)
    if match is None:
        raise CluedoError("syntax", "this is not text in UTF-8, UTF-16, UTF-32 or Windows-1252")
    text = str(match)
    if is_log and len(data) > MAX_BYTES and not is_export(text):
        raise too_big()
    if "\0" in text:
        line = len(LINE_END.findall(text, 0, text.index("\0"))) + 1
        raise CluedoError("syntax", Remark("this is not a text file: it has a NUL byte", (line,)))
    for name in _MARKED:
        if data.startswith("\ufeff".encode(name)):
            return Text(text, name, has_mark=True)
    return Text(text, match.encoding)


def encoding_of_stream(start: bytes) -> tuple[str, bytes]:
    """A stream's encoding and byte order mark, judged from its first four bytes.

    A stream can't wait to be looked at whole.
    """
    for name in _MARKED:
        if start.startswith(mark := "\ufeff".encode(name)):
            return name, mark
    # In UTF-16, one of the two bytes of a Latin letter is zero.
    return {0: "utf_16_be", 1: "utf_16_le"}.get(start.find(b"\0"), "utf_8"), b""


def _likeness_to_a_log(match: CharsetMatch) -> tuple[int, bool]:
    """A score for a decoding: the right one has many spaces and line ends, and no NULs."""
    text = str(match)
    return sum(map(text.count, " \r\n")) - text.count("\0"), match.encoding != "cp1252"


def is_export(text: str) -> bool:
    return text.lstrip().startswith("{")
