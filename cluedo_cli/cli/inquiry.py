"""One log and the answers about it, each worked out when it is first asked for."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from cluedo_cli.game.errors import CluedoError, Remark, impossible
from cluedo_cli.game.evidence import Evidence, trusting
from cluedo_cli.game.game import Game
from cluedo_cli.game.prose import joined

if TYPE_CHECKING:
    from cluedo_cli.game.certainties import Certainties
    from cluedo_cli.log.reader import Log
    from cluedo_cli.mend.diagnosis import Diagnosis
    from cluedo_cli.odds.chances import Odds
    from cluedo_cli.odds.pool import DealPool

T = TypeVar("T")


class Clash(CluedoError):
    """A contradiction, with its diagnosis."""

    def __init__(self, diagnosis: Diagnosis) -> None:
        super().__init__("contradiction", *diagnosis.error.remarks)
        self.diagnosis = diagnosis


@dataclass
class Inquiry:
    log: Log
    evidence: Evidence
    seed: int = 0
    warnings: list[Remark] = field(default_factory=list)

    @property
    def game(self) -> Game:
        return self.evidence.game

    @cached_property
    def known(self) -> Certainties:
        from cluedo_cli.logic.deduce import deduce

        return deduce(self.evidence.versions)

    @cached_property
    def pool(self) -> DealPool:
        from cluedo_cli.odds.pool import pool_deals

        return pool_deals(self.evidence.versions)

    @cached_property
    def odds(self) -> Odds:
        from cluedo_cli.odds.chances import odds_of

        self.warn_if_too_large()
        return odds_of(self.pool, self.seed)

    def require_possible(self) -> None:
        from cluedo_cli.logic.solver import is_possible

        if not any(map(is_possible, self.evidence.versions)):
            raise impossible()

    def warn_if_too_large(self) -> None:
        if not self.pool.graphs:
            self.warnings.append(Remark("this table is too large to count, so it is sampled"))


def inquire(
    log: Log, ask: Callable[[Inquiry], T], tolerate: bool = False, seed: int = 0
) -> tuple[Inquiry, T]:
    """Ask something of a log. If no deal fits, carry on past one slip or raise a `Clash`."""
    if answered := _attempt(Inquiry(log, trusting(log.game), seed, list(log.warnings)), ask):
        return answered
    from cluedo_cli.mend.diagnosis import Diagnosis

    diagnosis = Diagnosis(log)
    if tolerate and (evidence := diagnosis.tolerant()):
        suspects = joined(
            (f"line {n}" if n else "the assumed table" for n in evidence.doubted), "or"
        )
        message = f"{diagnosis.error}; carrying on as if {suspects} is wrong"
        warnings = [*log.warnings, Remark(message, tuple(filter(None, evidence.doubted)))]
        # A proof or a solver's answer is about the log as it stands, so those still fail.
        if answered := _attempt(Inquiry(log, evidence, seed, warnings), ask):
            return answered
    raise Clash(diagnosis)


def _attempt(inquiry: Inquiry, ask: Callable[[Inquiry], T]) -> tuple[Inquiry, T] | None:
    try:
        return inquiry, ask(inquiry)
    except CluedoError as error:
        if error.kind != "contradiction":
            raise
    return None
