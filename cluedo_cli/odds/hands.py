"""Counting a whole hand at a time, which is quickest once few cards are left to place.

The graph takes a step for each card, and late in a game each step is nearly all overhead. Here
there is a step for each holder, and a state is the set of cards that have been dealt.
"""

from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import combinations, product
from math import comb
from operator import or_
from typing import NamedTuple

import numpy as np

from cluedo_cli.game.deck import cards_in
from cluedo_cli.game.table import Holder
from cluedo_cli.logic.notepad import Notepad
from cluedo_cli.odds.arrays import Deals, Floats, Ints, totals
from cluedo_cli.odds.automata import TooLarge
from cluedo_cli.odds.graph import MOST_EXACT_FACTORIAL, Graph, build_graph
from cluedo_cli.odds.plan import Plan, plan_dealing

MOST_PAIRS = 300_000  # of a state and a hand, in one step, roughly. Past it the graph wins.
_MOST_HANDS = 1_500
_MOST_CARDS = MOST_EXACT_FACTORIAL  # so that floats count the deals exactly


class _Step(NamedTuple):
    """Each edge gives a holder a hand, and goes from one state to the next."""

    holder: Holder
    hands: Ints  # as masks
    hand: Ints  # by edge
    source: Ints
    target: Ints
    reach: Floats  # by source: the ways to get there


@dataclass(frozen=True)
class HandCount:
    notepad: Notepad
    steps: list[_Step]
    last: Holder  # who takes what is left
    leftovers: Ints  # by last state
    paths: Floats  # by last state: the ways to get to it, or 0 if the leftovers make no hand

    @property
    def total(self) -> float:
        return float(self.count())

    @property
    def edges(self) -> int:
        return sum(len(step.hand) for step in self.steps)

    def count(self) -> int:
        return int(self.paths.sum()) * self.notepad.times

    def chances(self) -> tuple[Floats, Floats]:
        """By holder and card, and by suspect, weapon and room."""
        table, held = self.notepad.table, self.notepad.held
        size, finish = len(table.deck.cards), np.sign(self.paths)
        cards = _bits(np.array(held, np.uint64), size).astype(float)
        shares = self.paths / (paths := self.paths.sum())
        cards[self.last] += shares @ _bits(self.leftovers, size)
        for holder, hands, hand, source, target, reach in reversed(self.steps):
            onward = finish.take(target)
            shares = totals(hand, reach.take(source) * onward, len(hands)) / paths
            cards[holder] += shares @ _bits(hands, size)
            finish = totals(source, onward, len(reach))
        # The first step is the envelope's.
        kinds = table.deck.categories
        trios = _bits(self.steps[0].hands | np.uint64(held[table.envelope]), size).nonzero()[1]
        envelopes = np.zeros([len(kind) for kind in kinds])
        envelopes[tuple(trios[at::3] - kind.start for at, kind in enumerate(kinds))] = shares
        return cards, envelopes

    @cached_property
    def graph(self) -> Graph:
        """For drawing deals, and for weighing them."""
        graph = build_graph(plan_dealing(self.notepad))
        assert graph is not None
        return graph

    @property
    def plan(self) -> Plan:
        return self.graph.plan

    def draw(self, count: int, rng: "np.random.Generator") -> Deals:
        return self.graph.draw(count, rng)


def count_hands(notepad: Notepad) -> HandCount | None:
    """None if no deal fits. Raises `TooLarge` as soon as it is clear that the graph is better."""
    maybe, unplaced = notepad.maybe, reduce(or_, notepad.maybe)
    if notepad.eithers or unplaced.bit_count() > _MOST_CARDS:
        raise TooLarge
    by_holder, last = _order(notepad, unplaced.bit_count())
    steps, states, reach = [], np.zeros(1, np.uint64), np.ones(1)
    order = [*by_holder, last]
    for at, (holder, hands) in enumerate(by_holder.items()):
        # No card may be dealt twice, and one that no later holder may take must be dealt by now.
        due = np.uint64(unplaced & ~reduce(or_, (maybe[later] for later in order[at + 1 :])))
        fits = (states | due)[:, None] & hands == (due & ~states)[:, None]
        source, hand = np.divmod(np.flatnonzero(fits), max(len(hands), 1))
        states, target = _merged(states.take(source) | hands.take(hand), 0 < at < len(order) - 2)
        steps.append(_Step(holder, hands, hand, source, target, reach))
        reach = totals(target, reach.take(source), len(states))
    leftovers = np.uint64(unplaced) ^ states
    extra = np.bitwise_count(leftovers) - np.uint8(notepad.need(last))
    makes_a_hand = extra < len(_needs(notepad, last))
    for cards in notepad.one_of[last]:
        makes_a_hand &= leftovers & np.uint64(cards) != 0
    paths = reach * makes_a_hand
    return HandCount(notepad, steps, last, leftovers, paths) if paths.any() else None


def _order(notepad: Notepad, cards: int) -> tuple[dict[Holder, Ints], Holder]:
    """Each holder's possible hands, but for the one with the most, who takes what is left."""
    table = notepad.table
    choices = {
        holder: sum(comb(maybe.bit_count(), need) for need in _needs(notepad, holder))
        for holder, maybe in enumerate(notepad.maybe)
        if maybe and holder != table.envelope
    }
    *others, last = sorted(choices, key=choices.__getitem__) or [table.seats[0]]
    if others and choices[others[-1]] > _MOST_HANDS:
        raise TooLarge
    by_holder, most_states, dealt = {}, 1, 0
    for holder in (table.envelope, *others):
        hands = _hands(notepad, holder)
        if most_states * len(hands) > MOST_PAIRS:
            raise TooLarge
        by_holder[holder], dealt = np.array(hands, np.uint64), dealt + notepad.need(holder)
        most_states = min(most_states * len(hands), comb(cards, dealt))
    return by_holder, last


def _needs(notepad: Notepad, holder: Holder) -> range:
    return range(notepad.need(holder), notepad.need(holder) + 1 + (holder in notepad.unsure))


def _hands(notepad: Notepad, holder: Holder) -> list[int]:
    """All the sets of cards that would fill this hand and meet its facts."""
    singles = [1 << card for card in cards_in(notepad.maybe[holder])]
    if holder == notepad.table.envelope:
        kinds = (
            [one for one in singles if one & kind] for kind in notepad.table.deck.category_masks
        )
        hands = list(map(sum, product(*filter(None, kinds))))
        for cards in notepad.wrong:
            hands = [hand for hand in hands if cards & ~hand]
    else:
        hands = [h for n in _needs(notepad, holder) for h in map(sum, combinations(singles, n))]
    for cards in notepad.one_of[holder]:
        hands = [hand for hand in hands if hand & cards]
    return hands


def _merged(reached: Ints, is_worth_it: bool) -> tuple[Ints, Ints]:
    """The next states, and which of them each edge leads to."""
    if is_worth_it:
        return np.unique(reached, return_inverse=True)
    return reached, np.arange(len(reached))


def _bits(masks: Ints, size: int) -> Ints:
    """By mask and card."""
    octets = masks.astype("<u8", copy=False).view(np.uint8).reshape(-1, 8)
    return np.unpackbits(octets, axis=1, count=size, bitorder="little")
