"""Put a command's question to each of its inputs, and show the answers."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

from cluedo_cli.assistant.assistant import Assistant, adjusted, board_text
from cluedo_cli.assistant.results.base import Result
from cluedo_cli.assistant.results.failure import Failure
from cluedo_cli.cli.inputs import STDIN, read_bytes, source_name
from cluedo_cli.cli.progress import progress
from cluedo_cli.cli.terminal import Line, Terminal, heading, show_json
from cluedo_cli.cli.text.failure import report_failure, warning_lines
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.evidence import SLIP_RATE
from cluedo_cli.log.lines import Source
from cluedo_cli.log.storage.sources import sources_in

R = TypeVar("R", bound=Result)


@dataclass(frozen=True)
class Forms(Generic[R]):
    """How a command shows its result."""

    text: Callable[[R], Iterable[Line]]
    json: Callable[[R], None] = lambda result: show_json(result.to_json())
    status: Callable[[R], int] = lambda _: 0
    mark: str = ""  # what starts a comment in the text


@dataclass(frozen=True)
class Run:
    """The options that every command has."""

    as_json: bool = False
    assume: Sequence[str] | None = None
    upto: int | None = None
    tolerate: int = 0
    distrust: bool = False
    slips: float = SLIP_RATE
    board_file: str | None = None
    seed: int = 0
    color: str = "auto"

    @property
    def terminal(self) -> Terminal:
        return Terminal(self.as_json, self.color)

    @cached_property
    def board(self) -> str | None:
        return None if self.board_file is None else board_text(read_bytes(self.board_file))

    def open(self, source: Source, name: str = "") -> Assistant:
        return Assistant(
            source,
            seed=self.seed,
            tolerate=self.tolerate,
            distrust=self.distrust,
            slips=self.slips,
            board=self.board,
            name=name,
        )

    def show(self, result: R, forms: Forms[R]) -> int:
        self.terminal.tell(warning_lines(result.source, result.warnings))
        if self.as_json:
            forms.json(result)
        else:
            self.terminal.show(forms.text(result))
        return forms.status(result)

    def answer(
        self, paths: Sequence[str] | None, ask: Callable[[Assistant], R], forms: Forms[R]
    ) -> int:
        """All inputs are tried, and the highest status wins."""
        if not paths and sys.stdin and sys.stdin.isatty():
            raise CluedoError("usage", "name a log file, or pipe one in")
        status = 0
        for at, path in enumerate(paths or [STDIN]):
            if paths and len(paths) > 1 and not self.as_json:
                title = heading(f"{forms.mark}==> {source_name(path)} <==")
                self.terminal.show([title] if forms.mark or not at else ["", title])
            status = max(status, *self._answer_file(path, ask, forms), 0)
        return status

    def _answer_file(
        self, path: str, ask: Callable[[Assistant], R], forms: Forms[R]
    ) -> Iterator[int]:
        try:
            for source in sources_in(read_bytes(path)):
                yield self._answer_log(source_name(path), source, ask, forms)
        except CluedoError as error:
            yield report_failure(self.terminal, Failure(error, source=source_name(path)))

    def _answer_log(
        self, name: str, source: Source, ask: Callable[[Assistant], R], forms: Forms[R]
    ) -> int:
        assistant = None
        try:
            source = adjusted(source, self.upto, self.assume or ())
            with progress("Thinking"):
                assistant = self.open(source, name)
                result = ask(assistant)
        except CluedoError as error:
            failure = Failure(
                error, source=name, warnings=assistant.log.warnings if assistant else ()
            )
            return report_failure(self.terminal, failure, source.lines)
        return self.show(result, forms)
