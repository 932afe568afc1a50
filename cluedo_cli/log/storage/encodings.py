"""Decoding a file's bytes, in whatever documented encoding it was saved."""

from typing import NamedTuple

from cluedo_cli.game.errors import MAX_BYTES, MAX_EXPORT_BYTES, CluedoError, Remark
from cluedo_cli.log.lines import LINE_END, too_big
from cluedo_cli.log.migrations.mixed_encodings import line_text
from cluedo_cli.wording.errors import formats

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
    """A file's text. One that is too big, or is not text, is an error."""
    encoding, mark = encoding_of(data)
    body = data[len(mark) :]
    if len(data) > (MAX_BYTES if is_log else MAX_EXPORT_BYTES):
        as_export = is_export(body[:MAX_BYTES].decode(encoding, "replace"))
        if len(data) > MAX_EXPORT_BYTES or not as_export:
            raise too_big(as_export or not is_log)
    try:
        text = body.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf_8":
            raise CluedoError("syntax", formats.NOT_TEXT) from None
        text = "".join(map(line_text, body.splitlines(keepends=True)))
        encoding = encoding if mark else "cp1252"
    if "\0" in text:
        line = len(LINE_END.findall(text, 0, text.index("\0"))) + 1
        raise CluedoError("syntax", Remark(formats.NUL_BYTE, (line,)))
    return Text(text, encoding, bool(mark))


def encoding_of(start: bytes) -> tuple[str, bytes]:
    """The Unicode encoding of some text and its byte order mark, from four bytes or more."""
    for name in _MARKED:
        if start.startswith(mark := "\ufeff".encode(name)):
            return name, mark
    # In UTF-16, one of the two bytes of a space or a Latin letter is zero.
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) <= len(start) / 16:
        return "utf_8", b""
    return "utf_16_be" if even > odd else "utf_16_le", b""


def is_export(text: str) -> bool:
    return text.lstrip().startswith("{")
