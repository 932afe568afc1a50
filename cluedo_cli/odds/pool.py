"""The deals that fit a case, held as graphs where those are small enough."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import product

import numpy as np

from cluedo_cli.game.errors import CluedoError, impossible
from cluedo_cli.game.evidence import FactSet
from cluedo_cli.game.facts import Lacks
from cluedo_cli.game.table import Table
from cluedo_cli.logic.notepad import Notepad, fill_notepad
from cluedo_cli.odds.arrays import Deals, Floats
from cluedo_cli.odds.automata import TooLarge
from cluedo_cli.odds.graph import MAX_EDGES, Graph, build_graph
from cluedo_cli.odds.importance_sampling import Dealer, Reweighed, eased
from cluedo_cli.odds.plan import plan_dealing
from cluedo_cli.wording.errors import effort

_VERSION_EDGES = 1_000_000
BATCH = 25_000  # deals drawn at once, which bounds the memory


@dataclass(frozen=True)
class DealPool:
    """All the deals that fit any version of a log, ready to count or to draw from."""

    versions: Sequence[FactSet]
    parts: list[Dealer]  # one for each case of a version that has deals

    @property
    def table(self) -> Table:
        return self.versions[0].table

    @property
    def graphs(self) -> list[Graph]:
        """All the parts if every one is counted exactly, and otherwise none."""
        graphs = [part for part in self.parts if isinstance(part, Graph)]
        return graphs if len(graphs) == len(self.parts) else []

    @cached_property
    def total(self) -> float:
        return sum(self.totals)

    @cached_property
    def totals(self) -> list[float]:
        return [part.total for part in self.parts]

    def batches(self, count: int, rng: "np.random.Generator", size: int = BATCH) -> Iterator[Deals]:
        """Draw `count` deals, `size` at a time, from each version in proportion to its total."""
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
        """List all the deals, shaped (cards, deals). It is for a small pool of graphs."""
        return np.hstack([graph.every_deal(rng) for graph in map(_unmerged, self.graphs) if graph])


def _unmerged(graph: Graph) -> Graph | None:
    """A graph of the same deals, with no free cards and one holder in each group."""
    plan = graph.plan
    if any(plan.free) or any(len(group.holders) > 1 for group in plan.groups):
        return build_graph(plan_dealing(plan.notepad, merge=False))
    return graph


def pool_deals(
    versions: Sequence[FactSet],
    weights: Floats | None = None,
    exact_only: bool = False,
    max_edges: int = MAX_EDGES,
) -> DealPool:
    """Pool the deals of these versions, with a graph for each, or a sampler if it is too large.

    With `exact_only`, a version that is too large to count is an error.
    """
    cases = [case for version in versions for case in version.cases]
    # Versions differ in size, so each may take more than its share while the whole budget lasts.
    share, left = max(max_edges // len(cases), min(max_edges, _VERSION_EDGES)), 3 * max_edges
    parts: list[Dealer] = []
    for fact_set in cases:
        if (part := _part(fact_set, weights, exact_only, share)) is None:
            continue
        parts.append(part)
        left -= part.edges if isinstance(part, Graph) else share
        if left < 0 < max_edges:
            raise CluedoError("limit", effort.TOO_MANY_SLIPS)
    if not parts:
        raise impossible()
    return DealPool(versions, parts)


def _part(
    fact_set: FactSet, weights: Floats | None, exact_only: bool, max_edges: int
) -> Dealer | None:
    """One version's graph or sampler, or None if no deal fits it."""
    if (notepad := fill_notepad(fact_set)) is None:
        return None
    with suppress(TooLarge):
        return build_graph(plan_dealing(notepad, weights), max_edges)
    # Only now is the SAT solver worth importing: it rules out what simple rules could not.
    from cluedo_cli.logic.deduce import possible_pairs
    from cluedo_cli.logic.solver import Solver

    holders, cards = fact_set.table.holders, fact_set.table.deck.cards
    ruled_out = set(product(holders, cards)) - possible_pairs(Solver(fact_set), holders)
    if (notepad := fill_notepad(fact_set.plus(Lacks(*pair) for pair in sorted(ruled_out)))) is None:
        return None
    if exact_only:
        raise CluedoError("limit", effort.TOO_LARGE_TO_COUNT(most=max_edges))
    return _sampler(notepad, weights, max_edges // 4)


def _sampler(notepad: Notepad, weights: Floats | None, max_edges: int) -> Dealer:
    """A sampler for a notepad that is too large to count, on an easier graph if there is one."""
    from cluedo_cli.odds.particles import Particles

    if not notepad.eithers:
        return Particles(plan_dealing(notepad, weights))
    for keep_exclusive in (True, False):
        with suppress(TooLarge):
            plan = plan_dealing(eased(notepad, keep_exclusive), weights)
            if graph := build_graph(plan, max_edges):
                return Reweighed(notepad, graph)
    return Reweighed(notepad, Particles(plan_dealing(eased(notepad, False), weights)))
