"""The layered graph of a puzzle's deals: counting its paths, and drawing them."""

from dataclasses import dataclass
from itertools import accumulate
from math import factorial, prod
from typing import NamedTuple

import numpy as np

from cluedo_cli.odds.arrays import Deals, Floats, Ints
from cluedo_cli.odds.automata import DEAD, Automaton, TooLarge, envelope_automaton, hand_automaton
from cluedo_cli.odds.plan import Plan, finish_deals, shares

MAX_EDGES = 12_000_000  # in the whole graph, live or dead: about 3 s and 500 MB
MAX_LAYER_EDGES = 5_000_000
MAX_HAND_STATES = 150_000  # in one holder's automaton

# A state is the holders' own states, packed side by side. Any sum with a dead one is negative.
_STATE_BITS = 58
_DEAD_CODE = -(1 << _STATE_BITS)
FACTORIALS = np.array([float(factorial(n)) for n in range(65)])


class Layer(NamedTuple):
    """`leads[i, state]` is the next state if `takers[i]` gets the card, or -1 if it can't."""

    takers: list[int]
    leads: Ints
    weights: Floats  # by taker


@dataclass(frozen=True)
class Graph:
    plan: Plan
    layers: list[Layer]
    left: Ints  # by group and last state: what it still needs
    ways: list[Floats]  # by layer and state: the ways to finish the deal, then a 0 for state -1

    @property
    def total(self) -> float:
        return float(self.ways[0][0]) * self.plan.splits

    def count(self) -> int:
        """The exact number of deals. Floats are exact below 2**53, and past it we redo the sum."""
        paths = int(self.ways[0][0])
        if paths >= 1 << 53 or any(self.plan.free):
            sizes = [len(cards) for cards in self.plan.free]
            kinds, kind_of = np.unique(self.left, axis=1, return_inverse=True)
            ends = [
                shares(hands) * prod(size for at, size in enumerate(sizes) if needs >> at & 1)
                for needs, *hands in kinds.T.tolist()
            ]
            ways = np.array(ends, object if paths >= 1 << 62 else np.int64)[kind_of.ravel()]
            for layer in reversed(self.layers):
                ways = np.append(ways, 0)[layer.leads].sum(axis=0)
            paths = int(ways[0])
        return paths * self.plan.splits

    def draw(self, count: int, rng: "np.random.Generator") -> Deals:
        """Independent deals, each as likely as its weight: walk the graph by the counts."""
        state = np.zeros(count, np.intp)
        takers = np.empty((len(self.layers), count), np.int8)
        for at, (layer, later) in enumerate(zip(self.layers, self.ways[1:], strict=True)):
            width = layer.leads.shape[1]
            few = width < count  # then sum once for each state, not once for each deal
            running = later[layer.leads if few else layer.leads[:, state]]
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
        """All the deals, given a plan that merges nothing."""
        state = np.zeros(1, np.intp)
        takers = np.empty((0, 1), np.int8)
        for layer, later in zip(self.layers, self.ways[1:], strict=True):
            choice, path = np.nonzero(later[layer.leads[:, state]])
            takers = np.vstack([takers[:, path], np.array(layer.takers, np.int8)[choice]])
            state = layer.leads[choice, state[path]]
        return finish_deals(self.plan, takers, self.left[:, state], rng)


def build_graph(plan: Plan, max_edges: int = MAX_EDGES) -> Graph | None:
    """The graph, or None if no deal fits. Raises `TooLarge` before it uses much memory."""
    automata = [envelope_automaton(plan, plan.notepad.wrong, MAX_HAND_STATES)]
    for index, group in enumerate(plan.groups[1:], 1):
        automata.append(hand_automaton(plan, index, group.one_of, MAX_HAND_STATES))
    if not all(automaton.ends for automaton in automata):
        return None
    layers = []
    states, fields = np.zeros(1, np.int64), _fields(automata, 0)
    for at, card in enumerate(plan.order):
        takers = [index for index, group in enumerate(plan.groups) if group.maybe >> card & 1]
        edges = len(states) * len(takers)
        max_edges -= edges
        if max_edges < 0 or len(states) * len(automata) > MAX_LAYER_EDGES:
            raise TooLarge
        own = _unpack(states, fields)
        fields = _fields(automata, at + 1)
        states, leads = _advance(automata, at, own, fields, takers)
        layers.append(Layer(takers, leads, plan.weights[takers, card]))
    own = _unpack(states, fields)
    left = np.array([np.array(a.ends, np.int8)[row] for a, row in zip(automata, own, strict=True)])
    ways = [np.append(ways_to_finish(plan, left), 0)]
    for layer in reversed(layers):
        ways.append(np.append(layer.weights @ ways[-1].take(layer.leads), 0))
    return Graph(plan, layers, left, ways[::-1]) if ways[-1][0] else None


def ways_to_finish(plan: Plan, left: Ints) -> Floats:
    """The ways to share out the free cards, for each last state."""
    ways: Floats = FACTORIALS[left[1:].sum(axis=0)] / FACTORIALS[left[1:]].prod(axis=0)
    for category, cards in enumerate(plan.free):
        ways *= np.where(left[0] >> category & 1, len(cards), 1)
    return ways


def _fields(automata: list[Automaton], layer: int) -> list[int]:
    """The bit at which each automaton's state starts, and then the total."""
    widths = (len(a.moves[layer] if layer < len(a.moves) else a.ends) for a in automata)
    fields = list(accumulate(((width - 1).bit_length() for width in widths), initial=0))
    if fields[-1] > _STATE_BITS:
        raise TooLarge
    return fields


def _unpack(states: Ints, fields: list[int]) -> Ints:
    bounds = np.array(fields)[:, None]
    own: Ints = (states & (1 << bounds[1:]) - 1) >> bounds[:-1]
    return own


def _advance(
    automata: list[Automaton], layer: int, own: Ints, fields: list[int], takers: list[int]
) -> tuple[Ints, Ints]:
    """The next layer's states, and which one each state leads to for each taker."""
    codes = [
        _DEAD_CODE if state == DEAD else state << shift
        for automaton, shift in zip(automata, fields, strict=False)
        for move in automaton.moves[layer]
        for state in move
    ]
    skips, takes = np.array(codes).reshape(-1, 2).T
    starts = list(accumulate((len(automaton.moves[layer]) for automaton in automata), initial=0))
    own += np.array(starts[:-1])[:, None]
    # One holder takes the card and all the others skip it.
    reached = ((takes - skips).take(own[takers]) + skips.take(own).sum(axis=0)).ravel()
    live = np.flatnonzero(reached >= 0)
    reached = reached[live]
    # Each taker's states come nearly sorted, and the stable sort is quick on such runs.
    order = reached.argsort(kind="stable")
    reached = reached[order]
    is_new = np.ones(len(reached), bool)
    np.not_equal(reached[1:], reached[:-1], out=is_new[1:])
    leads = np.full(len(takers) * own.shape[1], -1, np.int32)
    leads[live[order]] = np.cumsum(is_new, dtype=np.int32) - 1
    return reached[is_new], leads.reshape(len(takers), -1)
