"""What wasn't caught, as an automaton that watches who takes each card.

Its state is what each alternative still demands, and how many alternatives demand just that. A deal
counts once for each alternative that it fits, so a move may multiply the count.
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
from cluedo_cli.logic.notepad import Alternative, Demand
from cluedo_cli.odds.arrays import Deals, Floats, Ints
from cluedo_cli.odds.automata import DEAD, TooLarge
from cluedo_cli.odds.plan import Plan

_MOST_WORK = 150_000  # alternatives followed over one card, in all

State = frozenset[tuple[Alternative, int]]


class Watcher(NamedTuple):
    """A weighted automaton that follows one `Either` through the dealing, from state 0.

    A layer's move is two arrays shaped (groups, states): the next state if that group takes the
    card, and the factor of that edge. It is None if the `Either` doesn't name the card.
    """

    moves: list[tuple[Ints, Ints] | None]  # by layer
    widths: list[int]  # by layer, and after the last
    factor: int  # before the first card


def watcher_of(plan: Plan, alternatives: Sequence[Alternative]) -> Watcher:
    """Build the watcher of one `Either`, layer by layer. It may raise `TooLarge`."""
    start, factor = _state(Counter(alternatives))
    states, work = {start: 0}, _MOST_WORK
    moves: list[tuple[Ints, Ints] | None] = []
    widths = [1]
    named = {demand.holder for alternative in alternatives for demand in alternative}
    takers = [group.holders[0] if group.holders[0] in named else -1 for group in plan.groups]
    for card in plan.order:
        if any(demand.cards >> card & 1 for alternative in alternatives for demand in alternative):
            following: dict[State, int] = {}
            rows = {}
            for taker in set(takers):
                work -= sum(map(len, states))
                if work < 0:
                    raise TooLarge
                after = [_after(state, card, taker) for state in states]
                rows[taker] = [
                    (following.setdefault(s, len(following)) if s else DEAD, n) for s, n in after
                ]
            table = np.array([rows[taker] for taker in takers], np.int64)
            leads, factors = table.transpose(2, 0, 1)
            moves.append((leads, factors))
            states = following
        else:
            moves.append(None)
        widths.append(len(states))
    return Watcher(moves, widths, factor)


def _state(alternatives: Counter[Alternative]) -> tuple[State, int]:
    """The state for these counts of alternatives, and the common factor taken out of them.

    Taking it out makes more states the same.
    """
    factor = gcd(*alternatives.values())
    return frozenset(
        (alternative, count // factor) for alternative, count in alternatives.items()
    ), factor


def _after(state: State, card: Card, taker: Holder) -> tuple[State, int]:
    """The state and the factor after `taker` gets the card. The state is empty if it is dead."""
    alternatives: Counter[Alternative] = Counter()
    for alternative, count in state:
        demands = []
        for demand in alternative:
            holder, cards, some = demand
            if not cards >> card & 1:
                demands.append(demand)
            elif holder != taker and cards != 1 << card:
                demands.append(Demand(holder, cards ^ 1 << card, some))
            elif (holder == taker) != some:
                break
        else:
            alternatives[frozenset(demands)] += count
    return _state(alternatives)


def times_counted(eithers: Sequence[Sequence[Alternative]], deals: Deals) -> Floats:
    """How often each deal counts, shaped (deals,).

    That is the product, over the `eithers`, of how many alternatives the deal fits.
    """
    demands = {
        demand for alternatives in eithers for alternative in alternatives for demand in alternative
    }
    met = {
        demand: (deals[cards_in(demand.cards)] == demand.holder).any(axis=0) == demand.some
        for demand in demands
    }
    times, always = np.ones(deals.shape[1]), np.ones(deals.shape[1], bool)
    for alternatives in eithers:
        fitting = (
            reduce(and_, (met[demand] for demand in alternative), always)
            for alternative in alternatives
        )
        times *= sum(flags.astype(np.int16) for flags in fitting)
    return times
