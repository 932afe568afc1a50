import pytest

from tests.helpers import TABLE
from tests.live.games import typed_at_table

MINE = "pl ro li c ro"
AFTER_MINE = TABLE + "Ann suggests Plum, Rope, Library; Cyd shows Rope\n"
ASKED = "Ann suggests Plum, Rope, Library"


@pytest.mark.parametrize(
    "typed",
    ["That was Cyd's turn", "no, it was cyd’s go!", "It was Cyd who asked", "was cy", "edit cyd"],
)
def test_the_last_turn_was_somebody_elses(tmp_path, typed):
    game, lines = typed_at_table(tmp_path, "gr kn lo d # odd", typed, log=AFTER_MINE)
    assert lines == ["Cyd suggests Green, Knife, Lounge; Dee shows ?  # odd"]
    assert game.view.waiting.in_turn == 3


def test_a_turn_that_nobody_answered_is_still_unanswered_as_anothers(tmp_path):
    _, lines = typed_at_table(tmp_path, "gr re lo -", "that was my turn", log=AFTER_MINE)
    assert lines == ["Ann suggests Green, Revolver, Lounge; nobody shows"]


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("was rev", "Ann suggests Plum, Revolver, Library; Cyd shows Revolver"),
        ("It was the Hall, not the Library", "Ann suggests Plum, Rope, Hall; Cyd shows Rope"),
        ("was green", "Ann suggests Green, Rope, Library; Cyd shows Rope"),  # and not Bob's token
        ("by b pl", f"{ASKED}; Bob shows Plum; Cyd has Rope"),
        ("by b ro", f"{ASKED}; Bob shows Rope"),
        ("by -", f"{ASKED}; nobody shows"),
        ("it was Dee who showed", f"{ASKED}; Dee shows Rope"),
        ("it was Bob who showed", f"{ASKED}; Bob shows Rope"),
        ("by b", f"{ASKED}; Bob shows Rope"),
        ("by c", f"{ASKED}; Cyd shows ?"),
        ("edit gr ro li d", "Ann suggests Green, Rope, Library; Dee shows ?"),
        ("Bob shows Plum", f"{ASKED}; Bob shows Plum; Cyd has Rope"),
        ("Bob wasn't asked", f"{ASKED}; Bob is skipped; Cyd shows Rope"),
        ("Cyd showed out of turn", f"{ASKED}; Cyd shows Rope; out of turn"),
    ],
)
def test_a_card_or_a_reply_of_the_last_turn_is_mended(tmp_path, typed, line):
    assert typed_at_table(tmp_path, MINE, typed)[1] == [line]


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        (
            ["pl ro li -", "Cyd shows Rope"],
            "Bob passes; Cyd shows Rope; Dee lacks Plum, Rope, Library",
        ),
        (["pl ro li", "no", "oops, Bob shows Plum after all"], "Bob shows Plum"),
        (["pl ro li d out of turn"], "Dee shows ?; out of turn"),
        (["pl ro li", "no", "d ro out of order"], "Bob passes; Dee shows Rope; out of turn"),
    ],
)
def test_a_show_that_comes_late_or_out_of_order(tmp_path, typed, line):
    assert typed_at_table(tmp_path, *typed)[1] == [f"{ASKED}; {line}"]


@pytest.mark.parametrize("typed", ["bob", "was cyd", "was rope", "was ann", "by x", "edit"])
def test_a_correction_that_is_unclear_changes_nothing_and_says_why(tmp_path, typed):
    game, lines = typed_at_table(tmp_path, MINE, typed)
    assert lines == [f"{ASKED}; Cyd shows Rope"] and str(game.view.outcome.error)


def test_i_accuse_in_shorthand_as_in_practice(tmp_path):
    accusation = "Ann accuses Green, Revolver, Lounge"
    assert typed_at_table(tmp_path, "accuse gr re lo wrong")[1] == [f"{accusation}; wrong"]
    assert typed_at_table(tmp_path, MINE, "accuse gr re lo", "right")[1][1:] == [
        f"{accusation}; right"
    ]


def test_an_accusation_in_a_rivals_turn_asks_whose_it_is(tmp_path):
    game, lines = typed_at_table(tmp_path, "gr kn lo d", "accuse gr re lo wrong", log=AFTER_MINE)
    assert lines[1:] == ["# unsettled: accuses Green, Revolver, Lounge; wrong"]
    assert {fix.text.split()[0] for fix in game.view.problem.fixes} == {"Ann", "Bob", "Cyd"}


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        (
            ["gr re li -", "Cyd shows", "was ro"],
            "Ann suggests Green, Rope, Library; Bob passes; Cyd shows ?; "
            "Dee lacks Green, Rope, Library",
        ),
        (
            [MINE, "Bob shows Plum", "was re"],
            "Ann suggests Plum, Revolver, Library; Bob shows Plum; "
            "Cyd has one of Plum, Revolver, Library",
        ),
        (
            [MINE, "Bob shows Plum", "was ki"],
            "Ann suggests Plum, Rope, Kitchen; Bob shows Plum; Cyd has Rope",
        ),
        (
            ["pl ? li", "no", "no", "Bob shows after all", "was gr"],
            "Ann suggests Green, ?, Library; Bob shows ?; Cyd lacks Green, Library",
        ),
        (["pl ro li -", "Bob shows", "by d"], f"{ASKED}; Dee shows ?"),
        (
            ["pl ro li -", "Bob shows", "was dee"],
            "Dee suggests Plum, Rope, Library; Bob shows ?; Cyd lacks Plum, Rope, Library",
        ),
    ],
)
def test_a_correction_reaches_the_replies_that_a_late_show_left_as_facts(tmp_path, typed, line):
    assert typed_at_table(tmp_path, *typed)[1] == [line]


def test_a_late_show_makes_no_fact_of_a_pass_that_only_followed_from_the_seating(tmp_path):
    lines = typed_at_table(tmp_path, "pl ro li d ro", "Bob shows Plum")[1]
    assert lines == [f"{ASKED}; Bob shows Plum; Dee has Rope"]


def test_the_reply_of_a_turn_that_clashes_is_corrected_like_any_other(tmp_path):
    lines = typed_at_table(tmp_path, "gr ro lo d", "by c", log=AFTER_MINE)[1]
    assert lines == ["Bob suggests Green, Rope, Lounge; Cyd shows ?"]


def test_a_log_with_no_list_of_players_can_be_corrected(tmp_path):
    log = "Ann skips\nBob skips\nCyd suggests Plum, Rope, Hall; Ann shows ?\n"
    typed_at_table(tmp_path, "by bob", log=log)
    assert (tmp_path / "game.clue").read_text() == log.replace("Ann shows", "Bob shows")
