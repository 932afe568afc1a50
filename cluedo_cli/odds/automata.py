"""Each holder as a small automaton. At every layer it takes the card or skips it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cluedo_cli.game.deck import Card
from cluedo_cli.odds.plan import Plan

DEAD = -1
_NEED_BITS = 7  # a state is its unmet facts, then this many bits for what it still needs
_NEED = (1 << _NEED_BITS) - 1

# From a layer and a state to the states after a skip and after a take.
Transition = Callable[[int, int], tuple[int, int]]


class TooLarge(Exception):
    """Counting this fact set would take more states than we allow."""


class Automaton(NamedTuple):
    """A layered deterministic automaton that accepts the hands that one group may have."""

    group: int
    starts: list[int]  # for the smaller hand and, if its size is unknown, the larger
    moves: list[list[tuple[int, int]]]  # by layer and state: the next state on skip and on take
    ends: list[int]  # by last state: what it still needs from the free cards


def hand_automaton(
    plan: Plan, group: int, facts: Sequence[int], cap: int, counts: bool = True
) -> Automaton:
    """The automaton of the hands that meet these "one of" facts.

    If it `counts`, they must also be the right size. Past `cap` states it raises `TooLarge`.
    """
    _, need, maybe, _, is_unsure = plan.groups[group]
    meets, closes = _facts_by_layer(plan.order, facts)
    may_take = [maybe >> card & 1 for card in plan.order]
    to_come = [sum(may_take[at + 1 :]) + sum(map(len, plan.free)) for at in range(len(may_take))]
    per_card = 1 if counts else 0  # what taking a card takes off the need

    def step(layer: int, state: int) -> tuple[int, int]:
        needs = state & _NEED
        skip = DEAD if state & closes[layer] or needs > to_come[layer] else state
        take = (state & ~meets[layer]) - per_card
        is_stuck = counts and (needs == 0 or (needs == 1 and take))
        return skip, DEAD if is_stuck else take

    sizes = [need, need + 1] if is_unsure else [need]
    starts = [_all_unmet(facts) | (size if counts else 0) for size in sizes]
    return _minimal(group, starts, step, may_take, lambda state: state <= _NEED, cap)


def envelope_automaton(plan: Plan, wrong: Sequence[int], cap: int) -> Automaton:
    """The automaton that accepts one card of each category, but no `wrong` set whole."""
    deck = plan.notepad.table.deck
    maybe, one_of = plan.groups[0].maybe, plan.groups[0].one_of
    # A wrong accusation is met by skipping one of its cards, as a "one of" is by taking one.
    meets, _ = _facts_by_layer(plan.order, [*wrong, *one_of])
    by_skip = _all_unmet(wrong)
    kinds = [1 << deck.category(card) for card in plan.order]
    has_free = sum(1 << category for category, cards in enumerate(plan.free) if cards)

    def step(layer: int, state: int) -> tuple[int, int]:
        take = state & ~kinds[layer] & ~(meets[layer] & ~by_skip)
        return state & ~(meets[layer] & by_skip), take if state & kinds[layer] else DEAD

    needs = sum(1 << category for category, kind in enumerate(deck.category_masks) if maybe & kind)
    may_take = [maybe >> card & 1 for card in plan.order]
    start = _all_unmet([*wrong, *one_of]) | needs
    return _minimal(0, [start], step, may_take, lambda state: not state & ~has_free, cap)


def opening_states(plan: Plan, automata: Sequence[Automaton]) -> list[list[int]]:
    """The automata's states before the first card, with a row for each choice of hand sizes."""
    rows = ([a.starts[1 if a.group in larger else 0] for a in automata] for larger in plan.openings)
    return [row for row in rows if DEAD not in row]


def _all_unmet(facts: Sequence[int]) -> int:
    return ((1 << len(facts)) - 1) << _NEED_BITS


def _facts_by_layer(order: list[Card], facts: Sequence[int]) -> tuple[list[int], list[int]]:
    """For each layer, the facts that name its card, and those for which it is the last chance."""
    meets, closes = [0] * len(order), [0] * len(order)
    for index, fact in enumerate(facts):
        layers = [layer for layer, card in enumerate(order) if fact >> card & 1]
        for layer in layers:
            meets[layer] |= 1 << index + _NEED_BITS
        closes[layers[-1]] |= 1 << index + _NEED_BITS
    return meets, closes


def _minimal(
    group: int,
    starts: list[int],
    step: Transition,
    may_take: list[int],
    accepts: Callable[[int], bool],
    cap: int,
) -> Automaton:
    """Build the smallest automaton for a transition function (acyclic DFA minimisation).

    It explores forward. Then, going back, it drops dead ends and merges states with the same
    future.
    """
    explored: list[dict[int, tuple[int, int]] | None] = []
    states = set(starts)
    for layer, may in enumerate(may_take):
        steps = {state: step(layer, state) for state in states} if may else None
        explored.append(steps)
        if steps is not None:
            states = {state for pair in steps.values() for state in pair} - {DEAD}
            cap -= len(states)
            if cap < 0:
                raise TooLarge
    ends = sorted(filter(accepts, states))
    numbers = {state: number for number, state in enumerate(ends)}
    moves, width = [], len(ends)
    for steps in reversed(explored):
        if steps is None:
            moves.append([(number, DEAD) for number in range(width)])
            continue
        futures: dict[tuple[int, int], int] = {}
        later, numbers = numbers, {}
        for state, (skip, take) in steps.items():
            future = later.get(skip, DEAD), later.get(take, DEAD)
            if future != (DEAD, DEAD):
                numbers[state] = futures.setdefault(future, len(futures))
        moves.append(list(futures))
        width = len(futures)
    return Automaton(group, [numbers.get(start, DEAD) for start in starts], moves[::-1], ends)
