import pytest

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.live.line_changes import catching_up, changing_setup, rewriting, unheard_passes
from cluedo_cli.log.lines import Source, numbered
from cluedo_cli.log.reader import read_log
from tests.helpers import TABLE, game_of
from tests.live.games import typed_at_table

ASKED = "Bob suggests Plum, Rope, Library"
OVER_THREE_LINES = [ASKED, "Cyd passes", "Dee shows ?"]


def text_of(*lines):
    return TABLE + "".join(f"{line}\n" for line in lines)


def log_of(*lines):
    return read_log(Source(numbered(text_of(*lines))))


def events_of(*lines):
    return game_of(text_of(*lines)).events


def test_a_rewritten_turn_takes_in_its_replies_and_leaves_their_lines_all_else():
    log = log_of(ASKED, "Cyd passes # slowly", "Dee shows ?; Cyd skips")
    changes = rewriting(log, 4, events_of("Bob suggests Plum, Rope, Hall; Cyd shows ?"))
    assert changes == {
        4: "Bob suggests Plum, Rope, Hall; Cyd shows ?",
        5: "# slowly",
        6: "Cyd skips",
    }


@pytest.mark.parametrize("line", [4, 5, 6])
def test_a_turn_inserted_among_replies_goes_above_their_suggestion(tmp_path, line):
    typed_at_table(tmp_path, f"insert {line} Ann skips", log=text_of(*OVER_THREE_LINES))
    assert (tmp_path / "game.clue").read_text() == text_of("Ann skips", *OVER_THREE_LINES)


def test_a_turn_inserted_after_the_replies_stays_there(tmp_path):
    typed_at_table(tmp_path, "insert 7 Cyd skips", log=text_of(*OVER_THREE_LINES, "Dee skips"))
    saved = (tmp_path / "game.clue").read_text()
    assert saved == text_of(*OVER_THREE_LINES, "Cyd skips", "Dee skips")


def test_catching_up_finishes_the_last_line_and_adds_the_rest():
    played = f"{ASKED}; Cyd passes; Dee shows ?", "Cyd skips"
    changes = catching_up(log_of(f"{ASKED}; Cyd passes"), 5, events_of(*played))
    assert changes == dict(enumerate(played, 4))


@pytest.mark.parametrize("last", ["Bob skips", f"{ASKED}; Cyd shows ?"])
def test_catching_up_changes_nothing_in_a_log_that_is_up_to_date(last):
    assert catching_up(log_of("Ann skips", last), 6, events_of("Ann skips", last)) == {}


@pytest.mark.parametrize(
    ("noted", "played"),
    [
        (["Bob skips"], [ASKED]),
        ([f"{ASKED}; Cyd shows ?"], [f"{ASKED}; Cyd passes; Dee shows ?"]),
        ([ASKED, "Cyd skips"], [f"{ASKED}; Cyd shows ?", "Cyd skips"]),
    ],
)
def test_catching_up_names_a_line_that_was_not_played(noted, played):
    with pytest.raises(CluedoError, match="Line 4 was not played"):
        catching_up(log_of(*noted), 4 + len(noted), events_of(*played))


def test_only_the_passes_that_nobody_typed_are_unheard():
    log = log_of("Ann skips")
    assert unheard_passes(log, f"{ASKED}; Dee passes") == {2}
    assert unheard_passes(log, f"{ASKED}; Cyd passes; Dee passes") == set()


def test_a_later_reply_counts_the_unheard_passes_of_the_line_above():
    assert unheard_passes(log_of(ASKED), "Dee passes") == {2}


def test_a_new_name_changes_only_the_lines_that_have_the_old_one():
    log = log_of("Ann skips", f"{ASKED}; Cyd shows ?")
    assert changing_setup(log, 6, {}, ["Ann", "Bob", "Sid", "Dee"]) == {5: f"{ASKED}; Sid shows ?"}
    assert changing_setup(log, 6, {}, ["Ann", "Bob", "Cyd", "Dee"]) == {}
