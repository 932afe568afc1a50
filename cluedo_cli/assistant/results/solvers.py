from dataclasses import dataclass

from cluedo_cli.assistant.results.base import Json, Result, hands_of
from cluedo_cli.game.table import Deal, Table


@dataclass(frozen=True, eq=False)
class Dimacs(Result):
    lines: tuple[str, ...]

    @property
    def dimacs(self) -> str:
        return "\n".join(self.lines) + "\n"

    def own_keys(self) -> Json:
        return {"dimacs": self.dimacs}


@dataclass(frozen=True, eq=False)
class Decoded(Result):
    table: Table
    models: tuple[Deal, ...]
    fact: str | None = None  # that was to be proved, and that each of the deals refutes

    @property
    def deals(self) -> list[dict[str, list[str]]]:
        return [hands_of(self.table, deal) for deal in self.models]

    @property
    def deal(self) -> dict[str, list[str]] | None:
        """The first. There is none only if the fact is forced."""
        return hands_of(self.table, self.models[0]) if self.models else None

    @property
    def forced(self) -> bool | None:
        return None if self.fact is None else not self.models

    def own_keys(self) -> Json:
        keys = {"satisfiable": bool(self.models), "deal": self.deal, "deals": self.deals}
        return keys | ({} if self.fact is None else {"fact": self.fact, "forced": self.forced})
