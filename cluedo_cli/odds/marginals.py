"""Exact chances from a graph: of each card with each holder, and of each whole envelope.

This is the forward-backward algorithm. The graph's `completions` are the backward counts, and
`reach` has the forward ones.
"""

from itertools import combinations

import numpy as np

from cluedo_cli.game.deck import Card, cards_in
from cluedo_cli.odds.arrays import Floats, Ints, how_many, totals
from cluedo_cli.odds.graph import Graph, Layer


def chances_in(graph: Graph) -> tuple[Floats, Floats]:
    """The results of `card_chances` and of `envelope_chances`, from one forward pass."""
    reach = paths_to_states(graph)
    return card_chances(graph, reach), envelope_chances(graph, reach)


def paths_to_states(graph: Graph) -> list[Floats]:
    """Count the weighted paths from the start to each state, with one array for each layer."""
    reach: list[Floats] = [np.ones(len(graph.completions[0]) - 1)]
    for layer, later in zip(graph.layers, graph.completions[1:], strict=True):
        flow = layer.weights[:, None] * reach[-1]
        flow = flow if layer.factors is None else flow * layer.factors
        reach.append(totals(layer.leads.ravel() + 1, flow.ravel(), len(later))[1:])
    return reach


def card_chances(graph: Graph, reach: list[Floats]) -> Floats:
    """The chance that each holder has each card, shaped (holders, cards).

    The deals through an edge are the paths that reach it times its completions.
    """
    plan, notepad = graph.plan, graph.plan.notepad
    by_group = np.zeros((len(plan.groups), len(notepad.table.deck.cards)))
    for at, (card, layer) in enumerate(zip(plan.order, graph.layers, strict=True)):
        finish = layer.onward(graph.completions[at + 1])
        by_group[layer.takers, card] = layer.weights * (finish @ reach[at])
    paths = reach[-1] * graph.completions[-1][:-1]
    share = graph.left[1:] / np.maximum(graph.left[1:].sum(axis=0), 1)
    for category, cards in enumerate(plan.free):
        if cards:
            in_envelope = (graph.left[0] >> category & 1) / len(cards)
            by_group[0, cards] = paths @ in_envelope
            by_group[1:, cards] = (share @ (paths * (1 - in_envelope)))[:, None]
    chances = np.zeros((len(notepad.held), by_group.shape[1]))
    for group, row in zip(plan.groups, by_group / graph.paths, strict=True):
        for holder in group.holders:
            if group.is_unsure:
                chances[holder] = row
            else:
                chances[holder] = row * notepad.need(holder) / max(group.need, 1)
    for holder, held in enumerate(notepad.held):
        chances[holder, cards_in(held)] = 1
    return chances


def envelope_chances(graph: Graph, reach: list[Floats]) -> Floats:
    """The chance of each envelope in a graph with no weights, shaped (suspects, weapons, rooms).

    A path gives the envelope up to three cards. Sweeping back, we keep a row of counts for each
    card that can be its last, over the states that lack just one. Sweeping forward we do the same
    for its first card. The two meet at the edge that gives it the middle one.
    """
    plan = graph.plan
    deck, envelope = plan.notepad.table.deck, plan.groups[0]
    cards = len(deck.cards)
    lacking = _lacking(graph, reach)
    last_cards = _last_cards(graph, lacking)
    joint = np.zeros((cards + 1,) * 3)  # in dealing order, padded in front with "no card"
    firsts: dict[Card, Floats] = {}
    if envelope.need == 2:
        firsts[cards] = np.ones(how_many(lacking[0] == 2))
    for at, (card, layer) in enumerate(zip(plan.order, graph.layers, strict=True)):
        here, there = lacking[at], lacking[at + 1]
        if layer.takers[0] == 0 and firsts and last_cards[at + 1]:
            source, target, times = _edges(layer, here == 2, there == 1, slice(0, 1))
            before = np.array([row[source] for row in firsts.values()]) * times
            after = np.array([row[target] for row in last_cards[at + 1].values()])
            cells = np.ix_(list(firsts), [card], list(last_cards[at + 1]))
            joint[cells] = (before @ after.T)[:, None]
        source, target, times = _edges(layer, here == 2, there == 2)
        width = how_many(there == 2)
        firsts = {c: totals(target, row[source] * times, width) for c, row in firsts.items()}
        if layer.takers[0] == 0 and envelope.need == 3:
            source, target, times = _edges(layer, here == 3, there == 2, slice(0, 1))
            firsts[card] = totals(target, reach[at][here == 3][source] * times, width)
    if envelope.need == 1:
        joint[cards, cards, list(last_cards[0])] = [row.sum() for row in last_cards[0].values()]
    _add_free_cards(graph, reach[-1], lacking[-1], firsts, joint)
    return _by_category(graph, joint) / graph.paths


def _lacking(graph: Graph, reach: list[Floats]) -> list[Ints]:
    """How many cards the envelope lacks in each state of each layer, or -1 at a dead end."""
    lacking = [np.full(len(graph.completions[0]) - 1, graph.plan.groups[0].need, np.int8)]
    for layer, later in zip(graph.layers, graph.completions[1:], strict=True):
        following = np.full(len(later), -1, np.int8)
        for taker, leads in zip(layer.takers, layer.leads, strict=True):
            following[leads] = lacking[-1] - 1 if taker == 0 else lacking[-1]
        lacking.append(following[:-1])
    return [
        np.where(completions[:-1] > 0, lacked, -1)
        for lacked, completions in zip(lacking, graph.completions, strict=True)
    ]


def _edges(
    layer: Layer, here: Ints, there: Ints, takers: slice = slice(None)
) -> tuple[Ints, Ints, Ints | int]:
    """The edges from one set of states to another, each numbered from 0, and their factors."""
    numbers, kept = np.full(len(there) + 1, -1), there.nonzero()[0]
    numbers[kept] = np.arange(len(kept))
    targets = numbers.take(layer.leads[takers, here])
    taker, source = (targets >= 0).nonzero()
    times = 1 if layer.factors is None else layer.factors[takers, here][taker, source]
    return source, targets[taker, source], times


def _last_cards(graph: Graph, lacking: list[Ints]) -> list[dict[Card, Floats]]:
    """For each layer and card, the completions in which it is the envelope's last card.

    Each array runs over the states of that layer in which the envelope lacks just one card.
    """
    lacks_one = lacking[-1] == 1
    needs, completions = graph.left[0][lacks_one], graph.completions[-1][:-1][lacks_one]
    rows = {
        card: completions * (needs >> category & 1) / len(cards)
        for category, cards in enumerate(graph.plan.free)
        for card in cards
    }
    by_layer = [rows]
    for at in reversed(range(len(graph.layers))):
        layer, here = graph.layers[at], lacking[at] == 1
        source, target, times = _edges(layer, here, lacking[at + 1] == 1)
        width = how_many(here)
        rows = {c: totals(source, row[target] * times, width) for c, row in rows.items() if width}
        if layer.takers[0] == 0 and width:
            rows[graph.plan.order[at]] = layer.onward(graph.completions[at + 1], here)[0]
        by_layer.append(rows)
    return by_layer[::-1]


def _add_free_cards(
    graph: Graph, reach: Floats, lacking: Ints, firsts: dict[Card, Floats], joint: Floats
) -> None:
    """Add the paths that end with the envelope lacking two or three of the free cards."""
    free, completions, needs = graph.plan.free, graph.completions[-1][:-1], graph.left[0]
    if all(free):
        joint[np.ix_(*free)] += (reach * completions)[lacking == 3].sum() / np.prod(
            list(map(len, free))
        )
    for a, b in combinations(range(3), 2):
        if free[a] and free[b] and firsts:
            ends = (completions * (needs == (1 << a | 1 << b)))[lacking == 2]
            pairs = len(free[a]) * len(free[b])
            paths = np.array([row @ ends for row in firsts.values()]) / pairs
            joint[np.ix_(list(firsts), free[a], free[b])] += paths[:, None, None]


def _by_category(graph: Graph, joint: Floats) -> Floats:
    """Rearrange counts by dealing order into an array shaped (suspects, weapons, rooms)."""
    notepad = graph.plan.notepad
    deck = notepad.table.deck
    held = cards_in(notepad.held[notepad.table.envelope])
    if len(held) == 3:
        joint[-1, -1, -1] = graph.paths
    found = np.nonzero(joint)
    trios = np.array(found)
    trios[: len(held)] = np.array(held, int)[:, None]
    trios = np.sort(trios, axis=0) - np.array([[kind.start] for kind in deck.categories])
    chances = np.zeros(deck.category_sizes)
    np.add.at(chances, tuple(trios), joint[found])
    return chances
