"""A log file's bytes as lines, so that a change leaves every other line's bytes alone."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.log.lines import LINE_END, Source, numbered
from cluedo_cli.log.storage.encodings import Text, decode, is_export
from cluedo_cli.wording.errors import saving

_LINE = re.compile(r"([^\r\n]*)(\r\n|\r|\n|$)")


class _Line(NamedTuple):
    text: str
    end: str
    data: bytes | None = None  # as it is in the file, or None if it is new


class LogFile:
    """A log's bytes and text. Its encoding and line ends survive a change."""

    def __init__(self, data: bytes) -> None:
        self.data, self._decoded = data, decode(data)
        self.text = self._decoded.text
        if is_export(self.text):
            raise CluedoError("usage", saving.IS_AN_EXPORT)

    @cached_property
    def source(self) -> Source:
        return Source(numbered(self.text))

    @property
    def next_line(self) -> int:
        return len(self._lines) + 1

    def upto(self, last: int) -> "LogFile":
        """The file as it was before any line after this one was appended."""
        return self.changed(dict.fromkeys(range(last + 1, self.next_line)), {})

    def changed(
        self, replaced: Mapping[int, str | None], inserted: Mapping[int, Sequence[str]]
    ) -> "LogFile":
        """A copy with lines replaced, deleted by None, or inserted. Past the end, they append."""
        usual_end = next((line.end for line in self._lines if line.end), "\n")
        old, lines = dict(enumerate(self._lines, 1)), []
        for number in sorted({*old, *replaced, *inserted}):
            lines += [_Line(text, usual_end) for text in inserted.get(number, ())]
            if (text := replaced.get(number)) is not None:
                lines.append(_Line(text, (old[number].end if number in old else "") or usual_end))
            elif number in old and number not in replaced:
                lines.append(old[number])
        if any(line.data is None and LINE_END.search(line.text) for line in lines):
            raise CluedoError("usage", saving.ONE_LINE_AT_A_TIME)
        try:
            return self._of(lines, usual_end)
        except UnicodeEncodeError:
            raise CluedoError("usage", saving.NOT_VALID_TEXT) from None

    def _of(self, lines: Sequence[_Line], usual_end: str) -> "LogFile":
        """A file of these lines. Only if our encoding can't hold them does it all become UTF-8."""
        encoding, parts = self._decoded.encoding, [self._mark]
        for text, end, data in lines:
            parts.append((text + end).encode(encoding, "replace") if data is None else data)
            parts.append(b"" if end else usual_end.encode(encoding))
        whole = "".join(line.text + (line.end or usual_end) for line in lines)
        file = LogFile(b"".join(parts))
        return file if file.text == whole else LogFile(Text(whole, "utf_8", True).encoded())

    @property
    def _mark(self) -> bytes:
        return self._decoded._replace(text="").encoded()

    @cached_property
    def _lines(self) -> list[_Line]:
        rows = [row for row in _LINE.findall(self.text) if any(row)]
        if len("\n".encode(self._decoded.encoding)) == 1:
            datas = self.data.removeprefix(self._mark).splitlines(keepends=True)
        else:
            datas = [(text + end).encode(self._decoded.encoding) for text, end in rows]
        return [_Line(text, end, data) for (text, end), data in zip(rows, datas, strict=True)]
