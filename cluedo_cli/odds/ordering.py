"""The order in which to deal the cards, which decides how wide the graph gets."""

from collections.abc import Callable
from functools import cache
from math import log2, prod

from cluedo_cli.game.deck import Card, cards_in

Hand = tuple[int, int]  # the cards that a holder may take, and how many it needs
Width = Callable[[int], float]  # roughly the log of the number of states after dealing these cards

_FACT_BITS = 0.6  # a fact that is half dealt less than doubles the states
_WORTH_A_SEARCH = 20_000


def dealing_order(cards: int, hands: list[Hand], facts: list[int]) -> list[Card]:
    """Choose an order for the cards that keeps the graph narrow (variable ordering).

    It keeps each fact's cards together, and finishes one independent part before the next. For a
    large fact set it also tries greedy orders, and takes the one that promises the fewest states.
    """
    order = [card for part in _parts(cards, hands) for card in _fact_by_fact(part, facts)]
    if prod(need + 1 for _, need in hands) * 2 ** (len(facts) / 2) < _WORTH_A_SEARCH:
        return order
    width = _width_of(hands, facts)
    forward, backward = (_greedy(cards, width, back) for back in (False, True))
    return min(order, forward, backward, key=lambda order: _states(order, width))


def _parts(cards: int, hands: list[Hand]) -> list[int]:
    """Sets of cards that no hand links. Between two of them the graph narrows to one state."""
    parts: list[int] = []
    for maybe, _ in hands:
        linked = [part for part in parts if part & maybe]
        parts = [part for part in parts if not part & maybe] + [maybe & cards | sum(linked)]
    return parts


def _fact_by_fact(cards: int, facts: list[int]) -> list[Card]:
    """Order the cards by always finishing the fact that is nearest to being dealt."""
    order: list[Card] = []
    while unfinished := [fact for fact in facts if fact & cards]:
        nearest = min(unfinished, key=lambda f: (f & cards).bit_count() * 2 - f.bit_count())
        order += cards_in(nearest & cards)
        cards &= ~nearest
    return order + cards_in(cards)


def _greedy(cards: int, width: Width, backward: bool) -> list[Card]:
    """Always take the card that leaves the narrowest layer, from the start or from the end."""
    order = []
    dealt, left = cards if backward else 0, cards_in(cards)
    while left:
        card = min(left, key=lambda card: width(dealt ^ 1 << card))
        left.remove(card)
        order.append(card)
        dealt ^= 1 << card
    return order[::-1] if backward else order


def _width_of(hands: list[Hand], facts: list[int]) -> Width:
    """Make a function that estimates a layer's width from the cards dealt before it.

    It is asked hundreds of times, so each hand's part is worked out beforehand.
    """
    spreads = []
    for maybe, need in hands:
        size = maybe.bit_count()
        by_seen = [min(need, seen, size - seen, size - need) + 1 for seen in range(size + 1)]
        spreads.append((maybe, by_seen))

    @cache
    def width(dealt: int) -> float:
        needs, half_dealt = 1, 0
        for maybe, by_seen in spreads:
            needs *= by_seen[(maybe & dealt).bit_count()]
        for fact in facts:
            if 0 < fact & dealt < fact:  # some of its cards, but not all
                half_dealt += 1
        return log2(needs) + _FACT_BITS * half_dealt

    return width


def _states(order: list[Card], width: Width) -> float:
    """An estimate of the states in the whole graph, if the cards are dealt in this order."""
    dealt, states = 0, 0.0
    for card in order:
        dealt |= 1 << card
        states += 2 ** min(width(dealt), 1000)
    return states
