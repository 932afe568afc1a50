from cluedo_cli.game.deck import mask_of
from cluedo_cli.odds.ordering import dealing_order


def test_the_cards_of_a_fact_are_dealt_together():
    facts = [{0, 3, 6}, {1, 4, 7}]
    order = dealing_order(mask_of(range(9)), [(mask_of(range(9)), 2)], list(map(mask_of, facts)))
    assert [set(order[:3]), set(order[3:6]), set(order[6:])] == [*facts, {2, 5, 8}]


def test_cards_that_no_hand_links_are_dealt_apart():
    hands = [(mask_of([0, 2]), 1), (mask_of([1, 3]), 1), (mask_of([2, 4]), 1)]
    assert dealing_order(mask_of(range(5)), hands, []) in ([1, 3, 0, 2, 4], [0, 2, 4, 1, 3])


def test_a_large_table_finishes_one_hands_cards_before_the_next():
    """One hand links all the cards, and each of the others may have every fourth."""
    every = mask_of(range(64))
    hands = [(every, 8), *((mask_of(range(first, 64, 4)), 7) for first in range(4))]
    order = dealing_order(every, hands, [])
    assert sorted(order) == list(range(64))
    assert len({card % 4 for card in order[:16]}) == 1
