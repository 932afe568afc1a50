"""The deals that fit a case, held as graphs where those are small enough."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import TYPE_CHECKING

import numpy as np

from cluedo_cli.game.errors import CluedoError, impossible
from cluedo_cli.game.facts import Lacks, Puzzle
from cluedo_cli.game.table import Table
from cluedo_cli.logic.notepad import fill_notepad
from cluedo_cli.odds.arrays import Deals, Floats
from cluedo_cli.odds.automata import TooLarge
from cluedo_cli.odds.graph import MAX_EDGES, Graph, build_graph
from cluedo_cli.odds.plan import plan_dealing

if TYPE_CHECKING:
    from cluedo_cli.odds.particles import Particles

BATCH = 25_000  # deals drawn at once, which bounds the memory


@dataclass(frozen=True)
class DealPool:
    versions: Sequence[Puzzle]
    parts: "list[Graph | Particles]"  # one for each version that has deals

    @property
    def table(self) -> Table:
        return self.versions[0].table

    @property
    def graphs(self) -> list[Graph]:
        """All the parts if all are exact, else none."""
        graphs = [part for part in self.parts if isinstance(part, Graph)]
        return graphs if len(graphs) == len(self.parts) else []

    @cached_property
    def total(self) -> float:
        return sum(self.totals)

    @cached_property
    def totals(self) -> list[float]:
        return [part.total for part in self.parts]

    def batches(self, count: int, rng: "np.random.Generator", size: int = BATCH) -> Iterator[Deals]:
        for done in range(0, count, size):
            wanted = min(size, count - done)
            if len(self.parts) == 1:
                yield self.parts[0].draw(wanted, rng)
            else:
                counts = rng.multinomial(wanted, np.array(self.totals) / self.total)
                drawn = [part.draw(n, rng) for part, n in zip(self.parts, counts, strict=True) if n]
                yield rng.permutation(np.hstack(drawn), axis=1)

    def draw(self, count: int, rng: "np.random.Generator") -> Deals:
        return np.hstack(list(self.batches(count, rng)))

    def reweighted(self, weights: Floats, max_edges: int) -> "DealPool | None":
        """The same deals under other weights, unless those make it too large to count."""
        try:
            plans = (plan_dealing(graph.plan.notepad, weights) for graph in self.graphs)
            graphs = [build_graph(plan, max_edges // len(self.parts)) for plan in plans]
        except TooLarge:
            return None
        return DealPool(self.versions, [graph for graph in graphs if graph]) if graphs else None

    def every_deal(self, rng: "np.random.Generator") -> Deals:
        """For a pool with few deals, held as graphs."""
        whole = (
            build_graph(plan_dealing(graph.plan.notepad, merge=False))
            if any(graph.plan.free) or graph.plan.splits > 1
            else graph
            for graph in self.graphs
        )
        return np.hstack([graph.every_deal(rng) for graph in whole if graph])


def pool_deals(
    versions: Sequence[Puzzle],
    weights: Floats | None = None,
    exact_only: bool = False,
    max_edges: int = MAX_EDGES,
) -> DealPool:
    budget = max_edges // len(versions)
    parts = [part for p in versions if (part := _part(p, weights, exact_only, budget)) is not None]
    if not parts:
        raise impossible()
    return DealPool(versions, parts)


def _part(
    puzzle: Puzzle, weights: Floats | None, exact_only: bool, max_edges: int
) -> "Graph | Particles | None":
    if (notepad := fill_notepad(puzzle)) is None:
        return None
    try:
        return build_graph(plan_dealing(notepad, weights), max_edges)
    except TooLarge:
        pass
    # Only now is the SAT solver worth importing: it rules out what simple rules could not.
    from cluedo_cli.logic.deduce import possible_pairs
    from cluedo_cli.logic.solver import Solver
    from cluedo_cli.odds.particles import Particles

    holders, cards = puzzle.table.holders, puzzle.table.deck.cards
    ruled_out = set(product(holders, cards)) - possible_pairs(Solver(puzzle), holders)
    if (notepad := fill_notepad(puzzle.plus(Lacks(*pair) for pair in sorted(ruled_out)))) is None:
        return None
    if exact_only:
        message = f"counting this table is past the limit of {max_edges:,} steps"
        raise CluedoError("limit", f"{message}; leave out `--method exact` for an estimate")
    return Particles(plan_dealing(notepad, weights))
