import numpy as np
import pytest

from cluedo_cli.game.deck import mask_of
from cluedo_cli.game.facts import Either, Holds, Lacks
from cluedo_cli.logic.notepad import fill_notepad
from cluedo_cli.odds.graph import build_graph
from cluedo_cli.odds.importance_sampling import Reweighed, eased
from cluedo_cli.odds.plan import plan_dealing
from tests.small_game import BOB, CYD, DEALT, PLUM, ROPE, facts_in

# Each alternative has 18 deals. Three deals fit both, and so count twice.
OVERLAPPING = Either(((Holds(BOB, PLUM),), (Holds(BOB, ROPE),)))
EXCLUSIVE = Either(((Holds(BOB, PLUM),), (Lacks(BOB, PLUM), Holds(CYD, ROPE))))


def notepad_with(*facts):
    return fill_notepad(facts_in(DEALT).plus(facts))


def test_easing_keeps_what_every_alternative_says_of_a_hand():
    notepad = notepad_with(OVERLAPPING, EXCLUSIVE)
    assert eased(notepad, keep_exclusive=True).eithers == notepad.eithers[1:]
    easiest = eased(notepad, keep_exclusive=False)
    assert (easiest.eithers, easiest.one_of) == ([], [[], [mask_of([PLUM, ROPE])], [], []])


def test_a_deal_that_fits_two_alternatives_is_drawn_twice_as_often():
    notepad = notepad_with(OVERLAPPING)
    dealer = Reweighed(notepad, build_graph(plan_dealing(eased(notepad, keep_exclusive=False))))
    deals = dealer.draw(5_000, np.random.default_rng(0))
    assert dealer.total == pytest.approx(36, abs=0.5)
    assert (deals[[PLUM, ROPE]] == BOB).all(axis=0).mean() == pytest.approx(6 / 36, abs=0.025)
