"""What wasn't caught, as an automaton that watches who takes each card.

Its state is what each way still demands, and how many ways demand just that. A deal counts once
for each way that it fits, so a move may multiply the count.
"""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from math import gcd
from operator import and_
from typing import NamedTuple

import numpy as np

from cluedo_cli.game.deck import Card, cards_in
from cluedo_cli.game.table import Holder
from cluedo_cli.logic.notepad import Demand, Way
from cluedo_cli.odds.arrays import Deals, Floats, Ints
from cluedo_cli.odds.automata import DEAD, TooLarge
from cluedo_cli.odds.plan import Plan

_MOST_WORK = 150_000  # ways followed over one card, in all

State = frozenset[tuple[Way, int]]


class Watcher(NamedTuple):
    """It starts in state 0. A layer whose card is nothing to it has None."""

    moves: list[tuple[Ints, Ints] | None]  # by layer, then group and state: the next, and a factor
    widths: list[int]  # by layer, and after the last
    factor: int  # before the first card


def watcher_of(plan: Plan, ways: Sequence[Way]) -> Watcher:
    start, factor = _state(Counter(ways))
    states, work = {start: 0}, _MOST_WORK
    moves: list[tuple[Ints, Ints] | None] = []
    widths = [1]
    named = {demand.holder for way in ways for demand in way}
    takers = [group.holders[0] if group.holders[0] in named else -1 for group in plan.groups]
    for card in plan.order:
        if any(demand.cards >> card & 1 for way in ways for demand in way):
            following: dict[State, int] = {}
            rows = {}
            for taker in set(takers):
                if (work := work - sum(map(len, states))) < 0:
                    raise TooLarge
                after = [_after(state, card, taker) for state in states]
                rows[taker] = [
                    (following.setdefault(s, len(following)) if s else DEAD, n) for s, n in after
                ]
            leads, factors = np.array([rows[taker] for taker in takers]).transpose(2, 0, 1)
            moves.append((leads, factors))
            states = following
        else:
            moves.append(None)
        widths.append(len(states))
    return Watcher(moves, widths, factor)


def _state(ways: Counter[Way]) -> tuple[State, int]:
    """A factor that all the counts share leaves the state, so that more states are the same."""
    factor = gcd(*ways.values())
    return frozenset((way, count // factor) for way, count in ways.items()), factor


def _after(state: State, card: Card, taker: Holder) -> tuple[State, int]:
    ways: Counter[Way] = Counter()
    for way, count in state:
        demands = []
        for demand in way:
            holder, cards, some = demand
            if not cards >> card & 1:
                demands.append(demand)
            elif holder != taker and cards != 1 << card:
                demands.append(Demand(holder, cards ^ 1 << card, some))
            elif (holder == taker) != some:
                break
        else:
            ways[frozenset(demands)] += count
    return _state(ways)


def times_counted(eithers: Sequence[Sequence[Way]], deals: Deals) -> Floats:
    """By deal: in how many ways it fits all of these at once."""
    demands = {demand for ways in eithers for way in ways for demand in way}
    met = {
        demand: (deals[cards_in(demand.cards)] == demand.holder).any(axis=0) == demand.some
        for demand in demands
    }
    times, always = np.ones(deals.shape[1]), np.ones(deals.shape[1], bool)
    for ways in eithers:
        times *= sum(reduce(and_, (met[d] for d in way), always).astype(np.int16) for way in ways)
    return times
