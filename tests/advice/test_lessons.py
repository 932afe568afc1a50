import pytest

from cluedo_cli import Assistant
from tests.helpers import CASES, TABLE, action, answer, cluedo
from tests.logs import ON_BOARD

FREE = "\nmovement: free\n"
REVIEWS = CASES / "review"
ROPE_SEEN = f"""{TABLE}\
Ann suggests Plum, Rope, Library; Bob shows Rope
Bob suggests Mustard, Revolver, Lounge; Cyd passes; Dee passes; Ann shows Mustard
Cyd skips
Dee skips
"""
SOLVED = TABLE + "envelope has Plum, Rope, Lounge\nAnn suggests Plum, Rope, Lounge\nnobody shows\n"


def lesson_at(line, log):
    (lesson,) = (one for one in answer("replay", log=log)["lessons"] if one["line"] == line)
    return lesson


def test_asking_for_a_card_that_i_have_seen_cites_the_line_that_showed_it():
    lesson = lesson_at(8, ROPE_SEEN + "Ann suggests Green, Rope, Kitchen; Bob shows Rope")
    assert "You suggested Green, Rope, Kitchen, but Bob showed the Rope (line 4)." in lesson["text"]
    assert lesson["because"] == [4]


def test_a_card_that_i_could_deduce_comes_with_its_proof():
    log = TABLE + "Dee suggests Mustard, Knife, Lounge; Ann is skipped; Bob shows ?\n"
    text = lesson_at(5, log + "Ann suggests Plum, Rope, Lounge; Bob shows Lounge" + FREE)["text"]
    assert "you could know that Bob had the Lounge. Bob showed one of" in text


def test_a_suggestion_of_my_own_three_cards_is_wasted():
    text = lesson_at(4, TABLE + "Ann suggests Mustard, Knife, Hall; nobody shows")["text"]
    assert "all three were your own (line 3)" in text


def test_a_needless_new_card_is_a_lesson_and_the_seen_one_is_not():
    asked = ROPE_SEEN + "Ann skips\nBob suggests Mustard, Knife, Lounge; Ann shows "
    lesson = lesson_at(9, asked + "Knife")
    assert "Bob had already seen Mustard (line 5)" in lesson["text"]
    assert (lesson["best_move"], lesson["lost"] > 0) == ("Show Mustard", True)
    assert 9 not in [one["line"] for one in answer("replay", log=asked + "Mustard")["lessons"]]


def test_missed_accusations_are_one_lesson_at_the_last_line_of_the_first_turn():
    log = (
        SOLVED + "Bob skips\nCyd skips\nDee skips\nAnn skips\nBob accuses Plum, Rope, Lounge; right"
    )
    found = Assistant(log, slips=0).replay()
    (lesson,) = found.lessons
    assert (lesson.line, lesson.best_move, found.winner) == (6, "Accuse Plum, Rope, Lounge", "Bob")
    assert lesson.text.startswith("You ended this turn and 1 more without accusing")
    assert found.closeness.endswith("from line 4, and you could have accused at line 6.")


def test_nothing_is_missed_while_i_may_still_accuse():
    assert Assistant(SOLVED).replay().lessons == ()


def test_an_accusation_may_share_its_line_with_the_suggestion_that_solved_it():
    log = (
        TABLE
        + "Ann suggests Plum, Rope, Lounge; nobody shows; Ann accuses Plum, Rope, Lounge; right"
    )
    found = Assistant(log).replay()
    assert found.closeness == "The case was certain from line 4."
    assert not any("accused" in lesson.text for lesson in found.lessons)


def test_an_accusation_that_was_wrong_before_is_known_to_be_wrong():
    log = TABLE + "Dee accuses Plum, Rope, Lounge; wrong\nAnn accuses Plum, Rope, Lounge; wrong"
    assert "already wrong at line 4" in lesson_at(5, log)["text"]


def test_a_wild_gamble_is_a_lesson_even_if_it_comes_off():
    found = Assistant(TABLE + "Ann accuses Plum, Rope, Lounge; right" + FREE).replay()
    assert found.closeness.startswith("It was a gamble")
    assert found.lessons[0].best_move.startswith("Suggest")


def test_i_could_not_have_accused_without_a_turn():
    text = cluedo("replay", "--all", REVIEWS / "never-had-a-turn.clue").out
    assert "could have accused" not in text
    assert "certain from line 6, but you had no turn after that." in text


def test_the_better_move_is_the_one_that_advise_gives():
    log = (REVIEWS / "review-says-wait.clue").read_text()
    lessons = answer("replay", log=log)["lessons"]
    assert [lesson["line"] for lesson in lessons[:2]] == [22, 14]
    for lesson in lessons:
        advised = action(log, "--upto", lesson["line"] - 1)
        assert lesson["best_move"] == f"Suggest {', '.join(advised['cards'])}"


def test_the_review_fits_one_screen_and_has_no_bits():
    text = cluedo("replay", REVIEWS / "review-says-wait.clue").out
    assert len(text.splitlines()) < 24
    assert max(map(len, text.splitlines())) <= 80
    assert "bits" not in text


def test_a_game_played_as_advised_is_well_played(tmp_path):
    answer("simulate", "--games", 1, "--logs", tmp_path, "--jobs", 1)
    assert "Well played" in cluedo("replay", tmp_path / "game-000000.clue").out


def test_a_spectator_is_told_who_won_and_is_not_praised():
    found = Assistant("players: Ann, Bob, Cyd\nAnn accuses Plum, Rope, Hall; right").replay()
    assert (found.winner, found.lessons, found.verdict) == ("Ann", (), None)


@pytest.mark.parametrize("unwritten", ["", "Ann rolls 8\n", "Ann moves to Lounge\n"])
def test_a_suggestion_on_the_board_is_set_beside_one_in_its_room(unwritten):
    log = ON_BOARD + unwritten + "Ann suggests Mustard, Knife, Lounge; Bob shows Lounge"
    for lesson in answer("replay", log=log)["lessons"]:
        assert lesson["best_move"].endswith(", Lounge")


def test_a_card_that_i_may_have_shown_before_is_not_needless():
    turns = [
        "Bob suggests Green, Knife, Lounge; Ann shows",
        "Bob suggests Plum, Rope, Hall; Ann shows Hall",
        "Bob suggests Green, Knife, Hall; Ann shows Knife",
    ]
    assert answer("replay", log=TABLE + "\n".join(turns))["lessons"] == []


def test_a_case_is_certain_from_the_line_of_the_last_reply():
    passes = "Bob passes\nCyd passes\nDee passes\n"
    log = f"{TABLE}Ann suggests Plum, Rope, Library\n{passes}Bob skips\n"
    text = " ".join(cluedo("replay", log=log).out.split())
    assert text.count("certain from line 7") == 2


def test_a_card_that_another_has_displaced_names_the_other():
    log = TABLE + "envelope has Plum\nAnn accuses Green, Rope, Lounge; wrong"
    assert "but Plum was certain" in lesson_at(5, log)["text"]


def test_many_missed_accusations_do_not_make_a_game_too_large():
    found = Assistant(SOLVED + "Bob skips\nCyd skips\nDee skips\nAnn skips\n" * 6, slips=0).replay()
    assert (len(found.lessons), found.caveats) == (1, ())


def test_where_moves_arent_noted_the_better_suggestion_is_in_the_same_room():
    lesson = lesson_at(8, ROPE_SEEN + "Ann suggests Green, Rope, Kitchen; Bob shows Rope")
    assert lesson["best_move"].endswith(", Kitchen")


def test_a_room_that_i_was_dragged_to_was_open_to_me():
    log = f"""{TABLE}Bob has Lounge, Ballroom, Conservatory, Billiard Room, Dining Room
Dee suggests Scarlet, Knife, Library; Ann shows Knife
Ann suggests Plum, Rope, Lounge; Bob shows Lounge"""
    assert "Better: stay in the Library and suggest" in lesson_at(6, log)["text"]


def test_a_room_entered_with_no_suggestion_is_a_lesson():
    lesson = lesson_at(5, ON_BOARD + "Ann rolls 8; enters Lounge\nBob skips")
    assert lesson["text"].startswith("You made no suggestion in the Lounge")
    assert lesson["best_move"].endswith(", Lounge")


def test_the_known_card_that_is_blamed_is_the_one_that_cost_most():
    # Dee's Plum is asked for last, but Bob's Rope stops the question at once.
    log = TABLE + "Dee has Plum\nBob has Rope\nAnn suggests Plum, Rope, Hall; Bob shows Rope"
    assert lesson_at(6, log)["because"] == [5]


def test_a_gamble_is_faulted_for_what_decided_it():
    wild = "Ann accuses Plum, Rope, Lounge; wrong"
    unnoted, free = (lesson_at(4, TABLE + wild + more) for more in ("", FREE))
    assert "There was time to learn more: a rival was" in unnoted["text"]
    assert unnoted["best_move"] == "Wait"
    assert "The rest of your turn could have told you more first" in free["text"]


def test_an_unfinished_game_is_judged_so_far():
    found = Assistant(TABLE + "Ann skips").replay()
    assert (found.outcome, found.verdict) == (
        "Nobody has won yet.",
        "The log has no move of yours to learn from yet.",
    )
