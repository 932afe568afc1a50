from collections import Counter
from random import Random

import pytest

from cluedo_cli.arena.lots import Lots


def test_a_choice_comes_straight_from_the_numbers_that_python_promises():
    lots, plain = Lots("day"), Random("day")
    assert [lots.choice(range(7)) for _ in range(9)] == [int(plain.random() * 7) for _ in range(9)]


def test_every_order_is_about_as_likely():
    lots = Lots(0)
    orders = Counter(tuple(lots.sample("abc", 2)) for _ in range(6_000))
    assert len(orders) == 6
    assert all(900 < times < 1_100 for times in orders.values())


def test_a_draw_that_python_may_change_is_refused():
    with pytest.raises(NotImplementedError):
        Lots(0).randint(1, 6)
