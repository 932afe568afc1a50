"""Errors collected as data, so that one run reports them all."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from cluedo_cli.game.errors import CluedoError, Kind, Remark
from cluedo_cli.wording.errors import formats
from cluedo_cli.wording.message import Message

MAX_ERRORS = 200  # past this, the file is no log


class _Error(NamedTuple):
    kind: Kind
    remark: Remark


class Problems:
    """The errors and warnings found so far in a log."""

    def __init__(self) -> None:
        self.errors: list[_Error] = []
        self.warnings: list[Remark] = []
        self._has_stopped = False

    @contextmanager
    def on(self, line: int) -> Iterator[None]:
        """Note an error as this line's, and carry on after the block."""
        try:
            yield
        except CluedoError as error:
            self.add(line, error)

    def add(self, line: int, error: CluedoError) -> None:
        """Note an error as this line's. One about a limit, or one too many, is raised at once."""
        here = (line,) if line else ()
        remarks = [replace(remark, lines=remark.lines or here) for remark in error.remarks]
        if error.kind == "limit":
            raise CluedoError("limit", *remarks) from None
        if not self._has_stopped:
            self.errors += [_Error(error.kind, remark) for remark in remarks]
        if len(self.errors) >= MAX_ERRORS:
            self._has_stopped = True
            raise self.error(Remark(formats.STOPPED(count=MAX_ERRORS)))

    def has_error_on(self, *lines: int) -> bool:
        return any(line in remark.lines for _, remark in self.errors for line in lines)

    def warn(self, line: int, message: Message) -> None:
        self.warnings.append(Remark(message, (line,) if line else ()))

    def error(self, *last: Remark) -> CluedoError:
        """All the errors so far as one, of the kind of the first."""
        errors = sorted(dict.fromkeys(self.errors), key=lambda error: error.remark.lines)
        return CluedoError(errors[0].kind, *(error.remark for error in errors), *last)
