import pytest

from tests.mend.guess.written import offered

BEFORE = "Ann suggests Green, Rope, Hall; Bob shows Rope\n"
TRIO = "Plum, Rope, Hall"


@pytest.mark.parametrize(
    ("line", "play"),
    [
        (f"Dee showed one when Cyd asked {TRIO}", f"Cyd suggests {TRIO}; Dee shows ?"),
        (f"{TRIO} suggested by Cyd, Dee had one", f"Cyd suggests {TRIO}; Dee shows ?"),
        (f"{TRIO}, Dee had one", f"Bob suggests {TRIO}; Dee shows ?"),
        (f"asked {TRIO}, Dee had one", f"Ann suggests {TRIO}; Dee shows ?"),
        ("Bob asks the same with Plum, Dee had one", f"Bob suggests {TRIO}; Dee shows ?"),
        ("Bob asks Orchid, Rope, Hall, Dee had one", "Bob suggests ?, Rope, Hall; Dee shows ?"),
        (f"Bob accused {TRIO} and blew it", f"Bob accuses {TRIO}; wrong"),
        (f"Bob accused {TRIO} but it isn't right", f"Bob accuses {TRIO}; wrong"),
        (f"Bob accused {TRIO} and nailed it", f"Bob accuses {TRIO}; right"),
    ],
)
def test_who_named_which_cards(line, play):
    assert offered(line, BEFORE) == [play]


@pytest.mark.parametrize(
    "line",
    [
        *[f"Bob will ask {TRIO}", f"Bob didn't ask {TRIO}", f"I think it's {TRIO}"],
        *[f"suppose Bob asks {TRIO}, Dee shows", f"Cyd says Bob asked {TRIO}, Dee showed"],
        *[f"Bob accused {TRIO}, not wrong", f"Bob accused {TRIO}, right?"],
    ],
)
def test_a_play_that_may_not_have_happened_so_is_a_note(line):
    assert offered(line, BEFORE) == [f"# {line}"]


def test_a_missing_verdict_is_asked_for_after_the_note():
    line = f"Bob accuses {TRIO}"
    assert offered(line, BEFORE) == [f"# {line}", f"{line}; wrong", f"{line}; right"]


def test_a_nameless_accusation_is_by_the_player_in_turn_or_the_one_before():
    offers = offered(f"accuses {TRIO}; wrong", BEFORE)
    assert offers == [f"{name} accuses {TRIO}; wrong" for name in ("Bob", "Ann")]


def test_shorthand_with_a_slip_is_not_taken_for_another_language():
    assert offered("gr rp lo d", BEFORE) == ["Bob suggests Green, Rope, Lounge; Dee shows ?"]
