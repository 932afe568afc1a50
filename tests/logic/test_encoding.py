from dataclasses import replace
from itertools import product

import pytest

from cluedo_cli.game.deck import Deck
from cluedo_cli.game.facts import Either, EnvelopeIsNot, Holds, HoldsOneOf, Lacks
from cluedo_cli.game.table import Table
from cluedo_cli.logic.encoding import clauses_of, one_each, pair, pairs, rules_of, variables_of

# Three cards are left for two hands, whichever of the 8 envelopes it is.
TINY = Table(Deck(("A", "B"), ("C", "D"), ("E", "F")), ("Ann", "Bob"), (1, 2), (None, None))


def deals_allowed(table, *facts):
    """How many ways to place the cards satisfy the clauses, for some values of the helpers."""
    rules, count = rules_of(table), 0
    clauses, top = rules.one_holder + rules.envelope, rules.top
    for fact in facts:
        clauses += clauses_of(table, fact, top)
        top += variables_of(fact)
    helpers = range(len(pairs(table)) + 1, top + 1)

    def fits(true):
        met = all(any((abs(n) in true) == (n > 0) for n in clause) for clause in clauses)
        return met and all(len(true.intersection(hand)) == size for hand, size in rules.hands)

    for deal in product(table.holders, repeat=6):
        true = {pair(table, holder, card) for card, holder in enumerate(deal)}
        choices = product(*((0, helper) for helper in helpers))
        count += any(fits(true.union(choice)) for choice in choices)
    return count


def test_the_rules_allow_just_the_deals():
    assert deals_allowed(TINY) == 8 * 3
    assert deals_allowed(replace(TINY, hand_sizes=(1, 1), unsure=(0, 1))) == 8 * 6


@pytest.mark.parametrize(
    ("fact", "deals"),
    [
        (Holds(0, 0), 4),
        (Lacks(0, 0), 20),
        (HoldsOneOf(0, (0, 2)), 8),
        (EnvelopeIsNot((0, 2, 4)), 21),
        (Either(((Holds(0, 0),), (Holds(0, 1), Holds(1, 2)))), 4 + 2),
    ],
)
def test_a_fact_allows_just_its_deals(fact, deals):
    assert deals_allowed(TINY, fact) == deals


def test_exactly_one_is_at_least_one_and_no_two():
    assert one_each([[1, 2, 3]]) == [[1, 2, 3], [-1, -2], [-1, -3], [-2, -3]]
