from cluedo_cli.proof.findings import Level
from cluedo_cli.wording.puzzles import task_of
from tests.helpers import TABLE, game_of


def test_the_task_says_who_i_am_and_what_the_level_needs():
    title, task, _, needs = task_of(game_of(TABLE), Level.HARD, 7)
    assert (title, task[:12]) == ("Puzzle 7, level hard.", "You are Ann.")
    assert "count" in needs


def test_between_two_it_says_why_the_turns_are_all_mine():
    lines = task_of(game_of("players: Ann, Bob\nme: Bob"), Level.EASY, 0)
    assert lines[-1].startswith("Ann's turns")
