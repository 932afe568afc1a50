"""The layered graph of a fact set's deals: counting its paths, and drawing them."""

from dataclasses import dataclass
from itertools import accumulate
from math import factorial, prod
from typing import NamedTuple

import numpy as np

from cluedo_cli.odds.arrays import Deals, Floats, Ints
from cluedo_cli.odds.automata import (
    DEAD,
    Automaton,
    TooLarge,
    envelope_automaton,
    hand_automaton,
    opening_states,
)
from cluedo_cli.odds.half_seen import Watcher, watcher_of
from cluedo_cli.odds.plan import Plan, finish_deals, shares

MAX_EDGES = 12_000_000  # in the whole graph, live or dead: about 3 s and 500 MB
MAX_LAYER_EDGES = 5_000_000
MAX_HAND_STATES = 150_000  # in one holder's automaton

# A state is the holders' own states, packed side by side. Any sum with a dead one is negative.
# Their arrays name `int64`, since in a browser numpy's own choice has only 32 bits.
_STATE_BITS = 58
_DEAD_CODE = -(1 << _STATE_BITS)
FACTORIALS = np.array([float(factorial(n)) for n in range(65)])
MOST_EXACT_FACTORIAL = 18  # the last below 2**53


class Layer(NamedTuple):
    """The edges by which one card is dealt, with `leads` shaped (takers, states).

    `leads[i, state]` is the next state if `takers[i]` gets the card, or -1 if it can't.
    """

    takers: list[int]
    leads: Ints
    weights: Floats  # by taker
    factors: Ints | None = None  # like `leads`: how often the edge counts, if not just once

    def onward(self, later: Ints, states: Ints | slice = slice(None)) -> Ints:
        """The completions through each edge, leaving out its weight, shaped (takers, states).

        `later` has the completions of the next layer's states.
        """
        completions = later.take(self.leads[:, states])
        return completions if self.factors is None else completions * self.factors[:, states]


@dataclass(frozen=True)
class Graph:
    """A layered graph whose paths are the deals that fit a fact set (a decision diagram).

    A state's completions are the weighted count of the paths from it to the end, with the free
    cards shared out.
    """

    plan: Plan
    layers: list[Layer]
    left: Ints  # by group and last state: what it still needs
    completions: list[Floats]  # by layer and state, and then a 0 for state -1
    splits: int  # how often each path counts

    @property
    def paths(self) -> float:
        """The weighted count of all paths, before each group's cards are shared out."""
        return float(self.completions[0].sum())

    @property
    def total(self) -> float:
        """The weighted count of all deals."""
        return self.paths * self.splits

    @property
    def edges(self) -> int:
        return sum(layer.leads.size for layer in self.layers)

    def count(self) -> int:
        """The exact number of deals. Floats are exact below 2**53, and past it we redo the sum."""
        paths = int(self.paths)
        if paths >= 1 << 53 or sum(map(len, self.plan.free)) > MOST_EXACT_FACTORIAL:
            sizes = [len(cards) for cards in self.plan.free]
            kinds, kind_of = np.unique(self.left, axis=1, return_inverse=True)
            ends = [
                shares(hands) * prod(size for at, size in enumerate(sizes) if needs >> at & 1)
                for needs, *hands in kinds.T.tolist()
            ]
            completions = np.array(ends, object if paths >= 1 << 62 else np.int64)[kind_of.ravel()]
            for layer in reversed(self.layers):
                completions = layer.onward(np.append(completions, 0)).sum(axis=0)
            paths = int(completions.sum())
        return paths * self.splits

    def draw(self, count: int, rng: "np.random.Generator") -> Deals:
        """Draw independent deals, each as likely as its weight, shaped (cards, count).

        Each walks the graph, taking an edge in proportion to its completions (ancestral sampling).
        """
        state = np.zeros(count, np.intp)
        if len(openings := self.completions[0][:-1]) > 1:
            state = rng.choice(len(openings), count, p=openings / self.paths)
        takers = np.empty((len(self.layers), count), np.int8)
        for at, (layer, later) in enumerate(zip(self.layers, self.completions[1:], strict=True)):
            width = layer.leads.shape[1]
            few = width < count  # then sum once for each state, not once for each deal
            running = layer.onward(later, slice(None) if few else state)
            running = np.cumsum(running * layer.weights[:, None], axis=0)
            mark = rng.random(count) * (running[-1].take(state) if few else running[-1])
            choice = np.zeros(count, np.int8)
            for row in running[:-1]:
                choice += (row.take(state) if few else row) <= mark
            index = choice.astype(np.intp)
            takers[at] = np.array(layer.takers, np.int8).take(index)
            state = layer.leads.take(index * width + state).astype(np.intp)
        return finish_deals(self.plan, takers, self.left[:, state], rng)

    def every_deal(self, rng: "np.random.Generator") -> Deals:
        """List all the deals, each as often as it counts. The plan must merge nothing."""
        state = np.flatnonzero(self.completions[0]).repeat(self.splits)
        takers = np.empty((0, len(state)), np.int8)
        for layer, later in zip(self.layers, self.completions[1:], strict=True):
            choice, path = np.nonzero(later[layer.leads[:, state]])
            if layer.factors is not None:
                times = layer.factors[choice, state[path]].astype(np.intp)
                choice, path = choice.repeat(times), path.repeat(times)
            takers = np.vstack([takers[:, path], np.array(layer.takers, np.int8)[choice]])
            state = layer.leads[choice, state[path]]
        return finish_deals(self.plan, takers, self.left[:, state], rng)


def build_graph(plan: Plan, max_edges: int = MAX_EDGES) -> Graph | None:
    """Build a plan's graph as the product of its automata, or give None if no deal fits.

    It finds the states going forward, and counts completions going back (dynamic programming). It
    raises `TooLarge` before it uses much memory.
    """
    automata = [envelope_automaton(plan, plan.notepad.wrong, MAX_HAND_STATES)]
    for index, group in enumerate(plan.groups[1:], 1):
        automata.append(hand_automaton(plan, index, group.one_of, MAX_HAND_STATES))
    if not (openings := opening_states(plan, automata)):
        return None
    watchers = [watcher_of(plan, alternatives) for alternatives in plan.notepad.eithers]
    layers, fields = [], _fields(automata, watchers, 0)
    states = np.array(openings) @ (1 << np.array(fields[: len(automata)], np.int64))
    for at, card in enumerate(plan.order):
        takers = [index for index, group in enumerate(plan.groups) if group.maybe >> card & 1]
        max_edges -= len(states) * len(takers) * (1 + len(watchers) // 4)
        if max_edges < 0 or len(states) * (len(automata) + len(watchers)) > MAX_LAYER_EDGES:
            raise TooLarge
        own = _unpack(states, fields)
        fields = _fields(automata, watchers, at + 1)
        reached = _reached(automata, at, own[: len(automata)], fields, takers)
        factors = _watch(
            watchers, at, own[len(automata) :], fields[len(automata) :], takers, reached
        )
        states, leads = _numbered(reached)
        layers.append(Layer(takers, leads, plan.weights[takers, card], factors))
    own = _unpack(states, fields)
    left = np.array([np.array(a.ends, np.int8)[row] for a, row in zip(automata, own, strict=False)])
    completions = [np.append(free_completions(plan, left), 0)]
    for layer in reversed(layers):
        completions.append(np.append(layer.weights @ layer.onward(completions[-1]), 0))
    splits = plan.splits * prod(watcher.factor for watcher in watchers)
    return Graph(plan, layers, left, completions[::-1], splits) if completions[-1].any() else None


def free_completions(plan: Plan, left: Ints) -> Floats:
    """For each last state, how many different deals of the free cards complete it."""
    completions: Floats = FACTORIALS[left[1:].sum(axis=0)] / FACTORIALS[left[1:]].prod(axis=0)
    for category, cards in enumerate(plan.free):
        completions *= np.where(left[0] >> category & 1, len(cards), 1)
    return completions


def _fields(automata: list[Automaton], watchers: list[Watcher], layer: int) -> list[int]:
    """The bit at which each automaton's state starts, and then the total."""
    widths = [len(a.moves[layer] if layer < len(a.moves) else a.ends) for a in automata]
    widths += [watcher.widths[layer] for watcher in watchers]
    fields = list(accumulate(((width - 1).bit_length() for width in widths), initial=0))
    if fields[-1] > _STATE_BITS:
        raise TooLarge
    return fields


def _unpack(states: Ints, fields: list[int]) -> Ints:
    """Split packed states into each automaton's own, shaped (automata and watchers, states)."""
    bounds = np.array(fields, np.int64)[:, None]
    own: Ints = (states & (1 << bounds[1:]) - 1) >> bounds[:-1]
    return own


def _reached(
    automata: list[Automaton], layer: int, own: Ints, fields: list[int], takers: list[int]
) -> Ints:
    """The holders' part of each edge's next state, shaped (takers, states), negative if dead."""
    codes = [
        _DEAD_CODE if state == DEAD else state << shift
        for automaton, shift in zip(automata, fields, strict=False)
        for move in automaton.moves[layer]
        for state in move
    ]
    skips, takes = np.array(codes, np.int64).reshape(-1, 2).T
    starts = list(accumulate((len(automaton.moves[layer]) for automaton in automata), initial=0))
    own += np.array(starts[:-1])[:, None]
    # One holder takes the card and all the others skip it.
    reached: Ints = (takes - skips).take(own[takers]) + skips.take(own).sum(axis=0)
    return reached


def _watch(
    watchers: list[Watcher],
    layer: int,
    own: Ints,
    fields: list[int],
    takers: list[int],
    reached: Ints,
) -> Ints | None:
    """Add the watchers' part to the states `reached`, and give the edges' factors."""
    factors = None
    for watcher, states, shift in zip(watchers, own, fields, strict=False):
        if (move := watcher.moves[layer]) is None:
            reached += states << shift
            continue
        leads, times = (table[takers] for table in move)
        codes = (leads << shift).take(states, axis=1)
        reached[:] = np.where(codes < 0, _DEAD_CODE, reached + codes)
        if times.max() > 1:
            factors = times.take(states, axis=1) * (1 if factors is None else factors)
    return factors


def _numbered(edges: Ints) -> tuple[Ints, Ints]:
    """The next layer's states, and which of them each edge leads to."""
    reached = edges.ravel()
    live = np.flatnonzero(reached >= 0)
    reached = reached[live]
    # Each taker's states come nearly sorted, and the stable sort is quick on such runs.
    order = reached.argsort(kind="stable")
    reached = reached[order]
    is_new = np.ones(len(reached), bool)
    np.not_equal(reached[1:], reached[:-1], out=is_new[1:])
    leads = np.full(edges.size, -1, np.int32)
    leads[live[order]] = np.cumsum(is_new, dtype=np.int32) - 1
    return reached[is_new], leads.reshape(edges.shape)
