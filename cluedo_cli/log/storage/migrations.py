"""What earlier releases saved, made into what this one reads."""

import re

_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_UTF_16_MARKS = (b"\xff\xfe", b"\xfe\xff")


def unmix_encodings(data: bytes) -> bytes:
    """Make a mix of Windows-1252 and UTF-8, which version 1.0 could write, all UTF-8."""
    if data.isascii() or data.startswith(_UTF_16_MARKS) or b"\0" in data:
        return data
    text = data.decode("utf-8", "surrogateescape")
    if _STRAY_BYTE.sub("", text).isascii():
        return data
    return _STRAY_BYTE.sub(_as_windows_1252, text).encode("utf-8")


def _as_windows_1252(stray: re.Match[str]) -> str:
    return stray[0].encode("utf-8", "surrogateescape").decode("cp1252", "replace")
