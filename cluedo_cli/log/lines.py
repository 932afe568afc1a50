"""A log as numbered lines, and the limits on their size."""

import re
from collections.abc import Container, Iterable, Mapping
from typing import NamedTuple

from cluedo_cli.game.errors import (
    MAX_BYTES,
    MAX_EXPORT_BYTES,
    MAX_LINE_LENGTH,
    MAX_STATEMENTS,
    CluedoError,
    Remark,
)
from cluedo_cli.log.syntax.statements import Header, Reading
from cluedo_cli.wording.errors import formats

Lines = Mapping[int, str]  # by the file's own numbers, with blank lines left out

LINE_END = re.compile(r"\r\n|\r|\n")


class Source(NamedTuple):
    """A log's numbered lines, from text or from an export."""

    lines: Lines
    decoded: Mapping[int, Header | Reading] = {}  # an export's statements, which need no parse

    @property
    def last(self) -> int:
        return max(self.lines, default=0)

    def changed(self, changes: Mapping[int, str | None]) -> "Source":
        """A copy with these lines replaced or added. None deletes one."""
        lines = sorted({**self.lines, **changes}.items())
        decoded = {n: said for n, said in self.decoded.items() if n not in changes}
        return Source({n: text for n, text in lines if text and text.strip()}, decoded)


def numbered(text: str) -> dict[int, str]:
    """The lines of a text that are not blank, by their numbers."""
    return {n: line for n, line in enumerate(LINE_END.split(text), 1) if line and line.strip()}


def numbered_after(last: int, texts: Iterable[str]) -> dict[int, str]:
    """The lines of these texts, numbered on from `last`."""
    return dict(enumerate((line for text in texts for line in LINE_END.split(text)), last + 1))


class Size(NamedTuple):
    """How much of its limits a log has used."""

    statements: int = 0
    characters: int = 0

    def plus(self, lines: Lines, decoded: Container[int] = ()) -> "Size":
        """The size with these lines added. It is an error if they take the log past a limit.

        An export's `decoded` lines need no parse, so they may be of any length.
        """
        statements, characters = self
        for number, line in lines.items():
            if len(line) > MAX_LINE_LENGTH and number not in decoded:
                message = formats.LONG_LINE(limit=MAX_LINE_LENGTH)
                raise CluedoError("limit", Remark(message, (number,)))
            if line.partition("#")[0].strip():
                statements += 1
            if statements > MAX_STATEMENTS:
                message = formats.MANY_STATEMENTS(limit=MAX_STATEMENTS)
                raise CluedoError("limit", Remark(message, (number,)))
            characters += len(line) + 1
        if characters > MAX_BYTES + 1:
            raise too_big()
        return Size(statements, characters)


def too_big(is_export: bool = False) -> CluedoError:
    message, limit = (
        (formats.BIG_EXPORT, MAX_EXPORT_BYTES) if is_export else (formats.BIG_LOG, MAX_BYTES)
    )
    return CluedoError("limit", message(megabytes=limit / 1e6))
