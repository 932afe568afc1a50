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
    holders: Deal

    @property
    def deal(self) -> dict[str, list[str]]:
        return hands_of(self.table, self.holders)

    def own_keys(self) -> Json:
        return {"satisfiable": True, "deal": self.deal}
