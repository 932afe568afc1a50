import numpy as np

from cluedo_cli.logic.notepad import fill_notepad
from cluedo_cli.odds.plan import finish_deals, plan_dealing
from tests.small_game import (
    BOB,
    CYD,
    DEALT,
    ENVELOPE,
    HALL,
    LOUNGE,
    PLUM,
    ROPE,
    STUDY,
    WHITE,
    WRENCH,
    facts_in,
)


def plan_for(lines="", **options):
    return plan_dealing(fill_notepad(facts_in(DEALT + lines)), **options)


def holders(plan):
    return [group.holders for group in plan.groups]


def test_what_no_fact_tells_apart_is_not_dealt_one_by_one():
    plan = plan_for()
    assert (holders(plan), plan.order, plan.splits) == ([[ENVELOPE], [BOB, CYD]], [], 6)
    assert plan.free == [[PLUM, WHITE], [ROPE, WRENCH], [HALL, LOUNGE, STUDY]]


def test_a_reply_singles_out_its_holder_and_its_cards():
    plan = plan_for("Bob has one of Plum, Rope")
    assert (holders(plan), sorted(plan.order)) == ([[ENVELOPE], [BOB], [CYD]], [PLUM, ROPE])


def test_so_does_a_weight():
    weights = np.ones((4, 9))
    weights[BOB, HALL] = 2
    plan = plan_for(weights=weights)
    assert (holders(plan), plan.order) == ([[ENVELOPE], [BOB], [CYD]], [HALL])


def test_finishing_reaches_every_deal():
    left = np.tile([[0b111], [4]], 2_000)  # a card of each category, and four for the two hands
    deals = finish_deals(plan_for(), np.empty((0, 2_000)), left, np.random.default_rng(0))
    assert len(set(map(tuple, deals.T))) == 72
