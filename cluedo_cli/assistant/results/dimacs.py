"""The answers of `dimacs` and `decode`, and the fact that `--prove` asks about."""

from dataclasses import dataclass

from cluedo_cli.assistant.results.base import Json, Result, hands_of
from cluedo_cli.game.errors import MAX_LINE_LENGTH, CluedoError
from cluedo_cli.game.events import HeldAmong, Sighting
from cluedo_cli.game.facts import Plain, facts_of_event
from cluedo_cli.game.table import Deal, Table
from cluedo_cli.log.choose_reading import entry_for
from cluedo_cli.log.line_events import Entry, Progress
from cluedo_cli.log.reader import Log
from cluedo_cli.log.syntax.tokens import split_comment, tokens_of, unquoted
from cluedo_cli.logic.dimacs import Conjecture
from cluedo_cli.wording.errors import solvers


@dataclass(frozen=True, eq=False)
class Dimacs(Result):
    """A log as a CNF formula, in the lines of a DIMACS file."""

    lines: tuple[str, ...]

    @property
    def dimacs(self) -> str:
        return "\n".join(self.lines) + "\n"

    def own_keys(self) -> Json:
        return {"dimacs": self.dimacs}


@dataclass(frozen=True, eq=False)
class Decoded(Result):
    """The deals in an outside solver's answer, once they are checked against the log."""

    table: Table
    models: tuple[Deal, ...]
    fact: str | None = None  # that was to be proved, and that each of the deals refutes

    @property
    def deals(self) -> list[dict[str, list[str]]]:
        return [hands_of(self.table, deal) for deal in self.models]

    @property
    def deal(self) -> dict[str, list[str]] | None:
        """The first of the deals. It is None only if the fact is forced."""
        return hands_of(self.table, self.models[0]) if self.models else None

    @property
    def forced(self) -> bool | None:
        """Whether the log forces the fact, or None if there was none to prove."""
        return None if self.fact is None else not self.models

    def own_keys(self) -> Json:
        keys = {"satisfiable": bool(self.models), "deal": self.deal, "deals": self.deals}
        return keys | ({} if self.fact is None else {"fact": self.fact, "forced": self.forced})


def conjecture_of(log: Log, text: str) -> Conjecture:
    """Parse the text of `--prove` into the facts that it claims."""
    try:
        events = _entry(log, text).events
    except CluedoError as error:
        raise CluedoError("usage", solvers.BAD_FACT(cause=error)) from None
    facts = [fact for event in events for fact in facts_of_event(event, log.game.table)]
    if not facts or not all(isinstance(event, Sighting | HeldAmong) for event in events):
        raise CluedoError("usage", solvers.BAD_FACT(cause=solvers.NO_FACT))
    return Conjecture(text.strip(), tuple(fact for fact in facts if isinstance(fact, Plain)))


def _entry(log: Log, text: str) -> Entry:
    """Parse a statement as if no turns came before it, so that it can't be taken for a reply."""
    bare, parser = split_comment(text)[0], log.setup.parser
    if len(bare) > MAX_LINE_LENGTH or not (tokens := tuple(unquoted(tokens_of(bare)))):
        raise CluedoError("usage", solvers.NO_FACT)
    if not (readings := parser.readings(bare, tokens, False)):
        raise parser.mistakes(bare, tokens)
    if (entry := entry_for(log.setup, Progress(), 0, readings)).errors:
        raise entry.errors[0]
    return entry
