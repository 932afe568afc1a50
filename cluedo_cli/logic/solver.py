"""One incremental SAT solver for a table, asked many questions through assumptions."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from pysat.solvers import Minicard

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.evidence import FactSet
from cluedo_cli.game.facts import Fact, Holds, Lacks
from cluedo_cli.game.table import Deal
from cluedo_cli.logic.encoding import (
    clause_of,
    clauses_of,
    holder_and_card,
    pairs,
    rules_of,
    variables_of,
)
from cluedo_cli.logic.matching import Stalled, search
from cluedo_cli.logic.notepad import fill_notepad
from cluedo_cli.wording.errors import effort

# Conflicts for the solver, then branches for the matching. Effort is counted, not timed, so that
# the same log always gets the same answer.
_EFFORTS = ((1_000, 40), (10_000, 400), (100_000, 2_000))
_MOST_CONFLICTS = 250_000  # over all the questions put to one solver: about 4 s
_CONFLICTS_PER_BRANCH = 25


class Solver:
    """Finds deals that fit a fact set, by SAT solving, or by matching if that stalls.

    With `by_line`, each log line has a selector literal that switches its facts on.
    """

    def __init__(self, fact_set: FactSet, by_line: bool = False) -> None:
        self.table = fact_set.table
        rules = rules_of(self.table)
        # MiniCard counts hands natively, which is many times faster than counting in clauses.
        self._sat = Minicard(bootstrap_with=rules.one_holder + rules.envelope + rules.spare)
        for hand, size in rules.hands:
            self._sat.add_atmost(hand, size)
            self._sat.add_atmost([-variable for variable in hand], len(hand) - size)
        self._top = rules.top
        self._by_line = by_line
        self._selectors: dict[int, int] = {}
        self._facts: list[Fact] = []
        self._has_stalled = False
        self._wasted = 0  # on matchings that stalled, in conflicts
        self.core: list[int] = []  # after a None from `deal`: lines that are enough for it
        self.add(fact_set.facts)

    @property
    def fact_set(self) -> FactSet:
        return FactSet(self.table, tuple(self._facts))

    @property
    def lines(self) -> list[int]:
        """The log lines that have a selector, in the order that their facts came."""
        return list(self._selectors)

    def add(self, facts: Iterable[Fact]) -> None:
        for fact in facts:
            clauses = clauses_of(self.table, fact, self._top)
            self._top += variables_of(fact)
            if self._by_line and fact.line not in self._selectors:
                self._top += 1
                self._selectors[fact.line] = self._top
            for clause in clauses:
                self._sat.add_clause(
                    [*clause, -self._selectors[fact.line]] if self._by_line else clause
                )
            self._facts.append(fact)

    def deal(self, given: Sequence[Holds | Lacks] = (), lines: Sequence[int] = ()) -> Deal | None:
        """Find some deal that fits the fact set and the `given` facts, or None if there is none.

        With `by_line`, only the facts of these `lines` are in force. The deal is not a fair draw,
        so it must never feed odds.
        """
        assumptions = [clause_of(self.table, fact)[0] for fact in given]
        assumptions += [self._selectors[line] for line in lines]
        efforts = _EFFORTS[1:] if self._has_stalled else _EFFORTS
        for conflicts, branches in efforts:
            if self._has_stalled:
                if self._wasted + self._sat.accum_stats()["conflicts"] > _MOST_CONFLICTS:
                    break
                with suppress(Stalled):
                    return self._by_matching(given, lines, branches)
                self._wasted += branches * _CONFLICTS_PER_BRANCH
            self._sat.conf_budget(conflicts)
            # Expecting an interrupt stops python-sat from taking over Ctrl-C.
            answer = self._sat.solve_limited(assumptions, expect_interrupt=True)
            if answer:
                return self._model()
            if answer is not None:
                core = set(self._sat.get_core() or ()) if lines else set()
                self.core = [line for line in lines if self._selectors[line] in core]
                return None
            self._has_stalled = True
        raise CluedoError("limit", effort.TOO_HARD_TO_DEDUCE)

    def _by_matching(self, given: Sequence[Fact], lines: Sequence[int], effort: int) -> Deal | None:
        self.core = list(lines)
        fact_set = self.fact_set.only(set(lines)) if self._by_line else self.fact_set
        deals = (search(case, effort) for case in fact_set.plus(given).cases)
        return next(filter(None, deals), None)

    def _model(self) -> Deal:
        deal = [0] * len(self.table.deck.cards)
        for literal in self._sat.get_model()[: len(pairs(self.table))]:
            if literal > 0:
                holder, card = holder_and_card(self.table, literal)
                deal[card] = holder
        return tuple(deal)


def is_possible(fact_set: FactSet) -> bool:
    """Whether any deal fits the fact set."""
    return fill_notepad(fact_set) is not None and Solver(fact_set).deal() is not None
