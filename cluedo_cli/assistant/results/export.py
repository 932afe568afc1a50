"""The answer of `fmt`: a log as records, for JSON or for canonical text."""

from copy import deepcopy
from dataclasses import dataclass

from cluedo_cli.assistant.results.base import Json, Result
from cluedo_cli.log.records import Record
from cluedo_cli.log.writer import canonical_lines


@dataclass(frozen=True, eq=False)
class Export(Result):
    records: tuple[Record, ...]

    @property
    def lines(self) -> list[str]:
        """The log in canonical form."""
        return canonical_lines(list(self.records))

    def own_keys(self) -> Json:
        return {"log": deepcopy(list(self.records))}
