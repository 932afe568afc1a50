"""The engines' answers about some evidence, each worked out when it is first asked for."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from cluedo_cli.game.errors import CluedoError, Remark, impossible
from cluedo_cli.game.evidence import Evidence, FactSet
from cluedo_cli.wording.prose import on_lines

if TYPE_CHECKING:
    from cluedo_cli.advice.adviser import Adviser
    from cluedo_cli.assistant.expectation import Expectation
    from cluedo_cli.game.certainties import Certainties
    from cluedo_cli.mend.diagnosis import Diagnosis
    from cluedo_cli.odds.chances import Odds
    from cluedo_cli.odds.pool import DealPool
    from cluedo_cli.wording.message import Places
    from cluedo_cli.wording.proofs import Sentence


class Clash(CluedoError):
    """A contradiction, with its diagnosis. `keys` are the question's own, for its JSON."""

    def __init__(self, diagnosis: Diagnosis, keys: Mapping[str, object] | None = None) -> None:
        super().__init__("contradiction", Remark(diagnosis.message, tuple(diagnosis.lines)))
        self.diagnosis, self.keys = diagnosis, keys or {}

    def steps(self, places: Places = on_lines) -> list[Sentence]:
        """The proof that the clashing lines can't all be true."""
        from cluedo_cli.wording.proofs import clash_steps

        return clash_steps(self.diagnosis.log.game, self.diagnosis.core, places)


@dataclass(frozen=True)
class Inquiry:
    """Some evidence, with its deductions, odds and advisers kept once they are worked out."""

    evidence: Evidence
    expectation: Callable[[], Expectation]  # only what reads the rivals waits for it
    seed: int = 0
    warnings: tuple[Remark, ...] = ()
    distinct: FactSet | None = None  # the evidence's one version, in fewer facts
    _advisers: dict[float, Adviser] = field(default_factory=dict)

    @property
    def versions(self) -> tuple[FactSet, ...]:
        """The evidence's versions in the fewest facts, for engines that don't need line numbers."""
        return (self.distinct,) if self.distinct else self.evidence.versions

    @cached_property
    def certainties(self) -> Certainties:
        from cluedo_cli.logic.deduce import deduce

        return deduce(self.versions)

    @cached_property
    def pool(self) -> DealPool:
        from cluedo_cli.odds.pool import pool_deals

        return pool_deals(self.versions)

    @cached_property
    def odds(self) -> Odds:
        from cluedo_cli.odds.chances import odds_of

        return odds_of(self.pool, self.seed)

    def adviser(self, slips: float) -> Adviser:
        """The adviser that allows for this rate of slips."""
        from cluedo_cli.advice.adviser import Adviser, Tactics

        if slips not in self._advisers:
            known, tactics, model = self.odds.known, Tactics(slips=slips), self.expectation().model
            self._advisers[slips] = Adviser(self.evidence, known, tactics, self.seed, model)
        return self._advisers[slips]

    def odds_by(self, method: str | None, samples: int | None, model: str) -> Odds:
        """The odds by the method and model that the options of `odds` ask for."""
        from cluedo_cli.odds.chances import exact_odds, sampled_odds
        from cluedo_cli.odds.pool import pool_deals

        if method == "exact":
            return exact_odds(pool_deals(self.versions, exact_only=True))
        if model == "behaviour":
            from cluedo_cli.rivals.posterior import behaviour_odds

            expected = self.expectation().model
            return behaviour_odds(expected, self.evidence, self.pool, self.seed, samples)
        if method == "sample" or (samples and not self.pool.graphs):
            return sampled_odds(self.pool, self.seed, samples)
        return self.odds

    def require_possible(self) -> None:
        """Raise a contradiction unless some deal fits the evidence."""
        from cluedo_cli.logic.solver import is_possible

        if not any(map(is_possible, self.versions)):
            raise impossible()
