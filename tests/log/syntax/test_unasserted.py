import pytest

from tests.helpers import TABLE, cluedo, meaning

ASKED = "bob suggests plum, rope, hall"


@pytest.mark.parametrize(
    ("typed", "sure"),
    [
        ("bob hasn't got to the kitchen", ""),
        ("bob has got to the kitchen", ""),
        ("bob has the rope in the kitchen", ""),
        ("cyd has plum; bob hasn't got in the lounge", "cyd has plum"),
        (f"{ASKED}; cyd showed in the hall", ASKED),
        ("50/50 bob has the pipe", ""),
        ("70-30: bob lacks the pipe", ""),
        ("2/3 bob has the pipe", ""),
        ("0.8 bob has the pipe", ""),
        (f"{ASKED}\n60:40 cyd shows", ASKED),
        ("next turn i ask plum rope library and bob shows rope", ""),
        ("next round bob plum rope library cyd", ""),
        ("next turn i ask plum rope library\nbob shows rope", ""),
        (f"{ASKED}, dee showed?", ASKED),
        (f"{ASKED}; cyd passes; dee answered?", f"{ASKED}; cyd passes"),
        (f"{ASKED}; someone showed a card?", ASKED),
        (f"{ASKED}; cyd can?", ASKED),
        (f"{ASKED}; cyd showed?\ndee passes", ASKED),
        (f"{ASKED}\ncyd, show him something", ASKED),
        (f"{ASKED}; cyd, don't show", ASKED),
        (f"{ASKED}; cyd, anything", ASKED),
        ("bob, got the rope", ""),
        ("bob, have the rope", ""),
        ("bob, reveal the rope", ""),
    ],
)
def test_a_question_odds_a_plan_an_order_or_a_move_is_no_fact(typed, sure):
    assert meaning(TABLE + typed) == meaning(TABLE + sure)
    assert "nothing is taken from there on" in cluedo("check", log=TABLE + typed).err


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("bob hasn't got the kitchen", "bob lacks kitchen"),
        ("bob has the rope with him", "bob has rope"),
        ("3.1 bob has the pipe", "bob has pipe"),
        ("20:30 bob has the pipe", "bob has pipe"),
        ("29/12 bob has the pipe", "bob has pipe"),
        (f"1/2 {ASKED}", ASKED),
        (f"next turn: {ASKED}", ASKED),
        (f"next {ASKED}", ASKED),
        ("next turn bob asked plum, rope, hall", ASKED),
        (f"{ASKED}? dee showed ?", f"{ASKED}; dee shows"),
        (f"{ASKED}; dee shows?", f"{ASKED}; dee shows"),
        (f"{ASKED}; cyd, pass; dee, show", f"{ASKED}; dee shows"),
        (f"{ASKED}; dee, shows rope", f"{ASKED}; dee shows rope"),
        ("bob: got the rope", "bob has rope"),
    ],
)
def test_the_like_of_those_that_do_state_something(typed, clean):
    assert meaning(TABLE + typed) == meaning(TABLE + clean)
