from tests.helpers import answer
from tests.small_game import BEGUN, printed

PLAYED = f"""\
help: notes
{BEGUN}\
# mark: Bob has Rope
Bob skips
# nudge: 1
# nudge: 2
Cyd skips
# mark: envelope has White
Cyd has Rope
"""


def test_the_review_dates_what_could_be_known_and_finds_marks_with_no_ground():
    assert answer("replay", log=PLAYED)["fair_play"] == {
        "knowable": [
            {"holder": "envelope", "card": "White", "line": 8, "turns_later": 2},
            {"holder": "envelope", "card": "Wrench", "line": 15, "turns_later": None},
        ],
        "groundless": [
            {"holder": "Bob", "card": "Rope", "holds": True, "line": 9, "was_right": False}
        ],
        "nudges": [{"line": 11, "step": 1}, {"line": 12, "step": 2}],
        "help_changes": [],
    }


def test_it_is_told_in_words_with_a_nudge_as_far_as_it_went():
    text = " ".join(printed("replay", log=PLAYED))
    assert "From line 8: White is in the envelope. You marked it 2 turns later." in text
    assert "At line 9 you marked that Bob holds the Rope. It was wrong." in text
    assert text.count("you were told") == 1 and "which turns to look at" in text


def test_any_other_game_has_none():
    assert "fair_play" not in answer("replay", log=BEGUN)


def test_what_only_the_winning_accusation_told_is_no_miss_of_mine():
    ended = answer("replay", log=f"help: notes\n{BEGUN}Bob accuses White, Rope, Study; right\n")
    assert [one["card"] for one in ended["fair_play"]["knowable"]] == ["White"]
