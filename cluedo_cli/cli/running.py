"""Put a command's question to each of its inputs, and show the answers."""

import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from cluedo_cli.assistant.assistant import Assistant, board_text
from cluedo_cli.assistant.log_options import LogOptions
from cluedo_cli.assistant.past import Past
from cluedo_cli.assistant.question import Question, Update
from cluedo_cli.assistant.results.base import R
from cluedo_cli.assistant.results.failure import Failure
from cluedo_cli.cli.csv_writer import Sheet, SheetWriter, one_sheet
from cluedo_cli.cli.inputs import STDIN, read_bytes, source_name
from cluedo_cli.cli.progress import progress, step
from cluedo_cli.cli.renderers import Renderers
from cluedo_cli.cli.terminal import Terminal, heading
from cluedo_cli.cli.text.errors import report_failure, warning_lines
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.evidence import SLIP_RATE
from cluedo_cli.log.lines import Source
from cluedo_cli.log.storage.sources import sources_in
from cluedo_cli.wording.errors import command_line


@dataclass(frozen=True)
class Run:
    """One run of a command: the options that commands share, and the methods that act on them."""

    as_json: bool = False
    assume: Sequence[str] | None = None
    upto: int | None = None
    tolerate: int = 0
    distrust: bool = False
    slips: float = SLIP_RATE
    board_file: str | None = None
    seed: int = 0
    color: str = "auto"
    as_csv: bool = False
    decimal_comma: bool = False
    follow: bool = False
    past: str | None = None

    def __post_init__(self) -> None:
        if self.as_json and self.as_csv:
            raise CluedoError("usage", command_line.JSON_AND_CSV)
        if self.decimal_comma and not self.as_csv:
            raise CluedoError("usage", command_line.COMMA_WITHOUT_CSV)

    @property
    def terminal(self) -> Terminal:
        return Terminal(self.as_json, self.color)

    def sheet_writer(self) -> SheetWriter:
        return SheetWriter(self.terminal, self.decimal_comma)

    @cached_property
    def board(self) -> str | None:
        """The text of the `--board-file`, if one was given."""
        return None if self.board_file is None else board_text(read_bytes(self.board_file))

    @cached_property
    def log_options(self) -> LogOptions:
        past = None if self.past is None else Past(self.past, step)
        return LogOptions(self.seed, self.tolerate, self.distrust, self.slips, self.board, past)

    def open(self, source: Source, name: str = "") -> Assistant:
        """An assistant for this log, with these options."""
        return self.log_options.open(source, name)

    def show(self, result: R, renderers: Renderers[R]) -> int:
        """Show one result with its warnings, and return its exit status."""
        self.terminal.tell(warning_lines(result.source, result.warnings))
        if self.as_csv:
            self.sheet_writer().write(renderers.sheet_of(result))
        else:
            renderers.show(result, self.terminal)
        return renderers.status(result)

    def answer(
        self, paths: Sequence[str] | None, ask: Callable[[Assistant], R], renderers: Renderers[R]
    ) -> int:
        """Ask a question of every input, show the answers, and return the highest exit status.

        An error in one input doesn't stop the others.
        """
        if self.follow:
            return self._follow(paths or [STDIN], ask, renderers)
        if not paths and sys.stdin and sys.stdin.isatty():
            raise CluedoError("usage", command_line.NO_LOG)
        paths, status = paths or [STDIN], 0
        tabled: list[tuple[Sheet, str, int]] = []  # kept, since the next log may add columns
        for at, path in enumerate(paths):
            if len(paths) > 1 and not (self.as_json or self.as_csv):
                title = heading(f"{renderers.mark}==> {source_name(path)} <==")
                needs_a_gap = at > 0 and not renderers.mark
                self.terminal.show(["", title] if needs_a_gap else [title])
            for number, (found, lines) in enumerate(self._outcomes(path, ask), 1):
                if isinstance(found, Failure):
                    status = max(status, report_failure(self.terminal, found, lines))
                elif self.as_csv:
                    self.terminal.tell(warning_lines(found.source, found.warnings))
                    tabled.append((renderers.sheet_of(found), source_name(path), number))
                    status = max(status, renderers.status(found))
                else:
                    status = max(status, self.show(found, renderers))
        if tabled:
            sheets, names, numbers = zip(*tabled, strict=True)
            has_several_logs = len(paths) > 1 or len(tabled) > 1
            tags = {"source": names, "log": numbers} if has_several_logs else {}
            self.sheet_writer().write(one_sheet(sheets, tags))
        return status

    def _outcomes(self, path: str, ask: Callable[[Assistant], R]) -> Iterator[Update[R]]:
        name = source_name(path)
        question = Question(name, partial(self.open, name=name), ask)
        try:
            for source in sources_in(read_bytes(path)):
                with progress("Thinking", color=self.color):
                    update = question.about(source, self.upto, self.assume or ())
                yield update
        except CluedoError as error:
            yield question.failed(error, {})

    def _follow(
        self, paths: Sequence[str], ask: Callable[[Assistant], R], renderers: Renderers[R]
    ) -> int:
        from cluedo_cli.cli.following import show_updates, updates_of

        def ask_adjusted(assistant: Assistant) -> R:
            with progress("Thinking", color=self.color):
                return ask(assistant.adjusted(self.upto, self.assume or ()))

        def question(name: str) -> Question[R]:
            return Question(name, partial(self.open, name=name), ask_adjusted)

        _ = self.log_options  # a bad board file or folder is no fault of any line
        sheets = self.sheet_writer() if self.as_csv else None
        return show_updates(updates_of(paths, question), self.terminal, renderers, sheets)
