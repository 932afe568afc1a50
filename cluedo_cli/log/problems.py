"""Errors collected as data, so that one run reports them all."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from cluedo_cli.game.errors import CluedoError, Kind, Remark

MAX_ERRORS = 200  # past this, the file is no log


class Problems:
    def __init__(self) -> None:
        self.errors: list[tuple[Kind, Remark]] = []
        self.warnings: list[Remark] = []

    @contextmanager
    def on(self, line: int) -> Iterator[None]:
        """Note an error as this line's, and carry on after the block."""
        try:
            yield
        except CluedoError as error:
            here = (line,) if line else ()
            remarks = [replace(remark, lines=remark.lines or here) for remark in error.remarks]
            if error.kind == "limit":
                raise CluedoError("limit", *remarks) from None
            self.errors += [(error.kind, remark) for remark in remarks]
            if len(self.errors) >= MAX_ERRORS:
                self.stop_if_any(Remark(f"stopped reading after {MAX_ERRORS} errors"))

    def warn(self, line: int, message: str) -> None:
        self.warnings.append(Remark(message, (line,) if line else ()))

    def stop_if_any(self, *last: Remark) -> None:
        if self.errors:
            errors = sorted(self.errors, key=lambda error: error[1].lines)
            raise CluedoError(errors[0][0], *(remark for _, remark in errors), *last) from None
