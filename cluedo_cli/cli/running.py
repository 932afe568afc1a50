"""Put a command's question to each of its inputs, and show the answers."""

import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from cluedo_cli.cli.inputs import STDIN, logs_in, read_text, source_name
from cluedo_cli.cli.inquiry import Inquiry, inquire
from cluedo_cli.cli.progress import progress
from cluedo_cli.cli.reports.failure import report_failure
from cluedo_cli.cli.reports.report import Data, Report, frame, show_report
from cluedo_cli.cli.terminal import Terminal, heading
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.log.reader import Log, lines_upto, read_log
from cluedo_cli.log.source import Lines, appended, decode

Ask = Callable[[Inquiry], Report]


@dataclass(frozen=True)
class Run:
    """The options that every command has."""

    as_json: bool = False
    assume: Sequence[str] | None = None
    upto: int | None = None
    tolerate: int = 0
    board_file: str | None = None
    seed: int = 0
    color: str = "auto"
    on_clash: Data | None = None  # what the command's own keys are when no deal fits

    @property
    def terminal(self) -> Terminal:
        return Terminal(self.as_json, self.color)

    @cached_property
    def board_text(self) -> str | None:
        return None if self.board_file is None else read_text(self.board_file)

    def read(self, lines: Lines) -> Log:
        return read_log(lines, self.board_text)

    def answer(self, paths: Sequence[str] | None, ask: Ask, mark: str = "") -> int:
        """All inputs are tried, and the highest status wins. `mark` starts a comment line."""
        if not paths and sys.stdin and sys.stdin.isatty():
            raise CluedoError("usage", "name a log file, or pipe one in")
        status = 0
        for at, path in enumerate(paths or [STDIN]):
            if paths and len(paths) > 1 and not self.as_json:
                title = heading(f"{mark}==> {source_name(path)} <==")
                self.terminal.show([title] if mark or not at else ["", title])
            status = max(status, *self._answer_file(path, ask), 0)
        return status

    def _answer_file(self, path: str, ask: Ask) -> Iterator[int]:
        try:
            for lines in logs_in(read_text(path)):
                yield self.answer_lines(source_name(path), lines, ask)
        except CluedoError as error:
            yield report_failure(self.terminal, error, source_name(path))

    def answer_lines(self, source: str, lines: Lines, ask: Ask) -> int:
        log = None
        try:
            last = max(lines, default=0)
            lines = lines if self.upto is None else lines_upto(lines, self.upto)
            lines = appended(lines, self.assume or (), after=last)
            with progress("Thinking"):
                log = self.read(lines)
                inquiry, report = inquire(log, ask, bool(self.tolerate), self.seed)
        except CluedoError as error:
            warnings = log.warnings if log else ()
            return report_failure(self.terminal, error, source, lines, warnings, self.on_clash)
        return show_report(self.terminal, report, source, inquiry.warnings)


def document_of(text: str | bytes, ask: Ask) -> dict[str, Any]:
    """The JSON that a command would print, for the Python interface."""
    data = text.encode("utf-8", "replace") if isinstance(text, str) else text
    inquiry, report = inquire(read_log(next(logs_in(decode(data).text))), ask)
    return frame("<string>", inquiry.warnings) | report.data()
