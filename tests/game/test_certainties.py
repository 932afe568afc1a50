from cluedo_cli.logic.deduce import deduce
from tests.small_game import (
    ANN,
    BEGUN,
    BOB,
    CYD,
    DEALT,
    ENVELOPE,
    GREEN,
    HALL,
    PLUM,
    ROPE,
    WATCHED,
    WHITE,
    facts_in,
)


def known(log):
    return deduce([facts_in(log)])


def test_a_card_has_a_holder_only_once_no_other_may_have_it():
    now = known(BEGUN)
    assert now.holders(ROPE) == [BOB, CYD, ENVELOPE]
    assert [now.holder(card) for card in (GREEN, PLUM, ROPE)] == [ANN, BOB, None]
    assert (now.envelope, now.solved) == ([WHITE, None, None], False)


def test_a_case_is_solved_even_by_the_first_card_of_the_deck():
    assert known(WATCHED + "envelope has Green, Knife, Hall").solved


def test_the_news_tells_of_a_card_once():
    now = known(BEGUN + "envelope lacks Hall")
    assert now.news_since(known(DEALT)) == ([(BOB, PLUM), (ENVELOPE, WHITE)], [HALL])
