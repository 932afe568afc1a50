"""How many deals would fit a log if one line said something else."""

from collections.abc import Iterable
from functools import reduce
from operator import and_, or_

import numpy as np

from cluedo_cli.game.facts import EnvelopeIsNot, Fact, Holds, HoldsOneOf, Lacks, Puzzle
from cluedo_cli.logic.notepad import fill_notepad
from cluedo_cli.logic.solver import Solver
from cluedo_cli.odds.automata import TooLarge
from cluedo_cli.odds.graph import Graph, build_graph
from cluedo_cli.odds.plan import plan_dealing

_DEALS = 1_000


def graph_of(puzzle: Puzzle, max_edges: int) -> Graph | None:
    notepad = fill_notepad(puzzle)
    return build_graph(plan_dealing(notepad), max_edges) if notepad else None


class Fits:
    """Some deals of a possible puzzle. Each one that more facts fit proves those possible too.

    If the puzzle is too large to count, there is one deal from the solver, and `total` is None.
    """

    def __init__(self, puzzle: Puzzle, max_edges: int) -> None:
        self.table = puzzle.table
        try:
            graph = graph_of(puzzle, max_edges)
            assert graph is not None
            self.total: float | None = graph.total
            deals = graph.draw(_DEALS, np.random.default_rng(0))
        except TooLarge:
            self.total, deals = None, np.array([Solver(puzzle).deal()], np.int8).T
        self._all: int = (1 << deals.shape[1]) - 1
        # By holder and card: the deals in which it has that card, as the bits of an integer.
        self._held = [
            [int.from_bytes(row, "little") for row in np.packbits(deals == h, 1, "little")]
            for h in self.table.holders
        ]

    def share(self, facts: Iterable[Fact]) -> float:
        fitting = reduce(and_, map(self._fitting, facts), self._all)
        return fitting.bit_count() / self._all.bit_count()

    def _fitting(self, fact: Fact) -> int:
        match fact:
            case Holds(holder, card):
                return self._held[holder][card]
            case Lacks(holder, card):
                return ~self._held[holder][card]
            case HoldsOneOf(holder, cards):
                return reduce(or_, (self._held[holder][card] for card in cards))
            case EnvelopeIsNot(trio):
                return ~reduce(and_, (self._held[self.table.envelope][card] for card in trio))
