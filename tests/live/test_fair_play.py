import pytest

from cluedo_cli.live.outcomes import Trouble
from tests.helpers import cluedo
from tests.live.games import typed_at_table
from tests.small_game import BEGUN

FAIR = f"help: notes\n{BEGUN}"


def lines_after(tmp_path, *typed):
    return typed_at_table(tmp_path, *typed, log=FAIR)[1]


def test_a_mark_that_is_changed_within_the_turn_leaves_no_trace_and_an_older_one_does(tmp_path):
    typed = "mark bob lacks ro", "mark bob has ro", "mark cyd has ha", "unmark cyd has ha"
    assert lines_after(tmp_path, *typed, "skip", "unmark bob has ro") == [
        "# mark: Bob has Rope",
        "Bob skips",
        "# unmark: Bob has Rope",
    ]


def test_nudges_and_changes_of_help_are_noted_and_no_undo_takes_them_back(tmp_path):
    game, lines = typed_at_table(tmp_path, "skip", *["nudge"] * 4, "help: all", "undo", log=FAIR)
    assert [line[:10] for line in lines] == ["# nudge: 1", "# nudge: 2", "# nudge: 3", "# help is "]
    assert game.view.shows_advice and game.view.own_notes is None


def test_retyping_the_header_is_noted_too(tmp_path):
    assert lines_after(tmp_path, "edit 1 help: all") == ["# help is now: all"]


def test_my_marks_follow_a_player_who_is_renamed(tmp_path):
    renamed = lines_after(tmp_path, "mark bob has ro", "edit 5 players: Ann, Rob, Cyd")
    assert renamed == ["# mark: Rob has Rope"]


def test_a_clash_says_only_which_turns_disagree(tmp_path):
    problem = typed_at_table(tmp_path, "Bob lacks Plum", log=FAIR)[0].view.problem
    assert (str(problem.error), problem.fixes) == ("lines 8 and 9 can't be true together", ())


@pytest.mark.parametrize("typed", ["ok", "estimate"])
def test_no_command_draws_on_the_advice(tmp_path, typed):
    game, lines = typed_at_table(tmp_path, "skip", "skip", typed, log=FAIR)
    assert isinstance(game.view.outcome, Trouble) and len(lines) == 2


@pytest.mark.parametrize("last", ["", "Bob lacks Plum\n"])
def test_the_terminal_gives_nothing_away(tmp_path, last):
    (path := tmp_path / "game.clue").write_text(FAIR + last)
    asked = "why\nwhy white\nif Bob has Rope\nadvise\nclue\nreview\ntry\nnotes\nBob lacks Plum\n"
    ran = cluedo("play", path, log=asked)
    told = ran.out + ran.err
    assert "true together" in told
    assert not any(
        word in told for word in ("%", "envelope.", "Suggest ", "overlooked", "Likeliest")
    )


@pytest.mark.parametrize("typed", [["Bob lacks Plum", "nudge"], ["mark cyd has plum"], ["hall"]])
def test_what_would_mislead_is_refused_and_not_noted(tmp_path, typed):
    game, lines = typed_at_table(tmp_path, *typed, log=FAIR)
    assert isinstance(game.view.outcome, Trouble) and len(lines) == len(typed) - 1


def test_a_hint_is_a_nudge(tmp_path):
    assert lines_after(tmp_path, "hint")[0].startswith("# nudge: 1")
