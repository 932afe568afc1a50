"""A question for any log, to which an error is one more outcome."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple

from cluedo_cli.assistant.assistant import Assistant, adjusted
from cluedo_cli.assistant.results.base import R
from cluedo_cli.assistant.results.failure import Failure
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.log.lines import Lines, Source


class Update(NamedTuple, Generic[R]):
    """An answer or an error, with the log that it is about."""

    outcome: R | Failure
    lines: Lines

    @property
    def line(self) -> int:
        """The number of the log's last line, or 0 if it has none."""
        return max(self.lines, default=0)


class Question(NamedTuple, Generic[R]):
    """How to open any log from one input, and what to ask of it."""

    name: str  # of the input
    open: Callable[[Source], Assistant]
    ask: Callable[[Assistant], R]

    def about(self, source: Source, upto: int | None, assume: Sequence[str]) -> Update[R]:
        """Open a log, cut back to line `upto` and with the what-ifs added, and ask the question."""
        try:
            source = adjusted(source, upto, assume)
            assistant = self.open(source)
        except CluedoError as error:
            return self.failed(error, source.lines)
        return self.put_to(assistant)

    def put_to(self, assistant: Assistant) -> Update[R]:
        """Ask the question of a log that is already open."""
        try:
            return Update(self.ask(assistant), assistant.log.lines)
        except CluedoError as error:
            failure = Failure(error, source=self.name, warnings=assistant.warnings)
            return Update(failure, assistant.log.lines)

    def failed(self, error: CluedoError, lines: Lines) -> Update[R]:
        """Wrap an error as the outcome for these lines."""
        return Update(failure_with_offers(error, lines, self.open, self.name), lines)


def failure_with_offers(
    error: CluedoError, lines: Lines, open_log: Callable[[Source], Assistant], name: str | None
) -> Failure:
    """An error as a result, with our guesses at what each refused line meant."""
    if error.kind in ("syntax", "rules"):
        from cluedo_cli.mend.guess.offers import with_offers

        error = with_offers(error, lines, lambda source: open_log(source).log)
    return Failure(error, source=name)
