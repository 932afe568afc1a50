"""Logs in Windows-1252, to which version 1.0 added lines in UTF-8."""

import re

# A word's last letter and a closing mark, as in „groß“, can also be one character of UTF-8. It
# would be of another script than the word, and so is never meant.
_LETTER_AND_MARK = re.compile(
    rb"(?<=[A-Za-z])[\xc6-\xcb\xd0-\xe1\xe4-\xef][\x85\x91-\x94\x96\x97\xa0\xab\xbb]+"
)


def line_text(line: bytes) -> str:
    """One line as UTF-8 if all of it is that, and else as Windows-1252."""
    try:
        if not _LETTER_AND_MARK.sub(b"", line).isascii():
            return line.decode("utf_8")
    except UnicodeDecodeError:
        pass
    return line.decode("cp1252", "replace")
