"""How to deal a fact set's open cards, leaving out all that no fact tells apart.

Holders that no fact tells apart are dealt to as one group, and cards that no fact mentions are
not dealt one by one at all. Both are shared out afterwards, by a formula or a shuffle.
"""

from functools import reduce
from itertools import combinations
from math import factorial, prod
from operator import and_, or_
from typing import NamedTuple

import numpy as np

from cluedo_cli.game.deck import Card, cards_in, mask_of
from cluedo_cli.game.table import Holder
from cluedo_cli.logic.notepad import Notepad
from cluedo_cli.odds.arrays import Deals, Floats, Ints
from cluedo_cli.odds.ordering import dealing_order


class Group(NamedTuple):
    """Holders that no fact tells apart, who are dealt to as one."""

    holders: list[Holder]
    need: int
    maybe: int
    one_of: list[int]
    is_unsure: bool = False  # it may need one card more


class Plan(NamedTuple):
    """Who is dealt to, which cards are dealt one by one, and in what order."""

    notepad: Notepad
    groups: list[Group]  # the envelope is the first
    order: list[Card]  # the cards dealt one by one, a layer each
    free: list[list[Card]]  # the others, by category
    weights: Floats  # by group and card

    @property
    def splits(self) -> int:
        """How often each path counts, mostly for the splits of a group's cards among its hands."""
        needs = ([self.notepad.need(holder) for holder in group.holders] for group in self.groups)
        return self.notepad.times * prod(map(shares, needs))

    @property
    def openings(self) -> list[set[int]]:
        """Each choice of the groups that have the odd cards."""
        unsure = [index for index, group in enumerate(self.groups) if group.is_unsure]
        return [set(larger) for larger in combinations(unsure, self.notepad.extra)]


def shares(sizes: list[int]) -> int:
    """How many different deals fill hands of these sizes (the multinomial coefficient)."""
    return factorial(sum(sizes)) // prod(map(factorial, sizes))


def plan_dealing(notepad: Notepad, weights: Floats | None = None, merge: bool = True) -> Plan:
    """Group the holders, set the free cards aside, and order the rest.

    `weights[holder, card]` makes deals with that pair more or less likely. Without `merge`, each
    holder is its own group and no card is free.
    """
    table = notepad.table
    if weights is None:
        weights = np.ones((len(table.holders), len(table.deck.cards)))
    alike: dict[object, list[Holder]] = {table.envelope: [table.envelope]}
    demands = [{d for alternative in either for d in alternative} for either in notepad.eithers]
    singled_out = {*notepad.unsure, *(demand.holder for some in demands for demand in some)}
    for holder in table.holders:
        if holder != table.envelope and (notepad.need(holder) or holder in notepad.unsure):
            mergeable = merge and not notepad.one_of[holder] and holder not in singled_out
            key = (notepad.maybe[holder], weights[holder].tobytes()) if mergeable else holder
            alike.setdefault(key, []).append(holder)
    groups = [
        Group(
            same,
            sum(map(notepad.need, same)),
            notepad.maybe[same[0]],
            notepad.one_of[same[0]],
            same[0] in notepad.unsure,
        )
        for same in alike.values()
    ]
    unplaced = reduce(or_, notepad.maybe)
    doubtful = [reduce(or_, (demand.cards for demand in some)) for some in demands]
    free = 0
    if merge:
        free = _free_cards(notepad, groups, weights) & unplaced & ~reduce(or_, doubtful, 0)
    facts = [cards for group in groups for cards in group.one_of] + notepad.wrong
    facts += doubtful * 2  # an `Either` has more states than a plain fact
    hands = [
        (group.maybe, group.need + 1 if group.is_unsure else group.need) for group in groups[1:]
    ]
    hands += [(cards, 1) for kind in table.deck.category_masks if (cards := groups[0].maybe & kind)]
    return Plan(
        notepad,
        groups,
        dealing_order(unplaced & ~free, hands, facts),
        [cards_in(free & kind) for kind in table.deck.category_masks],
        weights[[group.holders[0] for group in groups]],
    )


def _free_cards(notepad: Notepad, groups: list[Group], weights: Floats) -> int:
    """The cards that may go to anyone who still needs one, and that are in no open fact."""
    envelope, *hands = groups
    free = reduce(and_, (group.maybe for group in hands), -1)
    for kind in notepad.table.deck.category_masks:
        if envelope.maybe & kind:
            free &= envelope.maybe | ~kind
    mentioned = reduce(or_, (cards for group in groups for cards in group.one_of), 0)
    weighted = mask_of(np.flatnonzero((weights != 1).any(axis=0)).tolist())
    return free & ~mentioned & ~reduce(or_, notepad.wrong, 0) & ~weighted


def finish_deals(plan: Plan, takers: Ints, left: Ints, rng: "np.random.Generator") -> Deals:
    """Whole deals, from who took each layer's card and what each group was left needing.

    `left[0]` has a bit for each category that the envelope still needs.
    """
    count = left.shape[1]
    grouped = np.full((len(plan.notepad.table.deck.cards), count), -1, np.int8)
    grouped[plan.order] = takers
    if free := [card for cards in plan.free for card in cards]:
        grouped[free] = _shuffle_free(plan, left, rng)
    deals: Deals = np.array([group.holders[0] for group in plan.groups], np.int8)[grouped]
    for index, group in enumerate(plan.groups):
        if len(group.holders) > 1:
            needs = list(map(plan.notepad.need, group.holders))
            places = np.array(group.holders, np.int8).repeat(needs)
            shuffled = rng.permuted(np.tile(places, (count, 1)), axis=1)
            deals.T[(grouped == index).T] = shuffled.ravel()
    for holder, held in enumerate(plan.notepad.held):
        deals[cards_in(held)] = holder
    return deals


def _shuffle_free(plan: Plan, left: Ints, rng: "np.random.Generator") -> Ints:
    """Draw the group that takes each free card, shaped (free cards, deals).

    The envelope picks what it needs. The rest are shuffled and cut into hands.
    """
    count, total = left.shape[1], sum(map(len, plan.free))
    keys = rng.random((count, total))
    first, cut = 0, np.zeros(count, np.int8)
    for category, cards in enumerate(plan.free):
        if cards:
            needy = np.flatnonzero(left[0] >> category & 1)
            keys[needy, first + rng.integers(len(cards), size=len(needy))] = -1
            cut[needy] += 1
            first += len(cards)
    in_order = np.zeros((count, total), np.int8)
    for need in left[1:]:
        in_order += np.arange(total, dtype=np.int8) >= cut[:, None]
        cut += need.astype(np.int8)
    takers = np.empty_like(in_order)
    np.put_along_axis(takers, keys.argsort(axis=1), in_order, axis=1)
    return takers.T
