import pytest

from cluedo_cli.live.outcomes import HalfTyped
from cluedo_cli.live.typed_lines import half_typed
from cluedo_cli.log.lines import Source, numbered
from cluedo_cli.log.reader import read_log
from tests.helpers import TABLE
from tests.live.games import typed_at_table

ASKED = "Bob suggests Plum, Rope, Library"
OVER_THREE_LINES = [ASKED, "Cyd passes", "Dee shows ?"]


def text_of(*lines):
    return TABLE + "".join(f"{line}\n" for line in lines)


def log_of(*lines):
    return read_log(Source(numbered(text_of(*lines))))


@pytest.mark.parametrize("line", [4, 5, 6])
def test_a_turn_inserted_among_replies_goes_above_their_suggestion(tmp_path, line):
    typed_at_table(tmp_path, f"insert {line} Ann skips", log=text_of(*OVER_THREE_LINES))
    assert (tmp_path / "game.clue").read_text() == text_of("Ann skips", *OVER_THREE_LINES)


def test_a_turn_inserted_after_the_replies_stays_there(tmp_path):
    typed_at_table(tmp_path, "insert 7 Cyd skips", log=text_of(*OVER_THREE_LINES, "Dee skips"))
    saved = (tmp_path / "game.clue").read_text()
    assert saved == text_of(*OVER_THREE_LINES, "Cyd skips", "Dee skips")


def test_a_retyped_suggestion_keeps_the_replies_on_the_lines_below(tmp_path):
    typed_at_table(tmp_path, "edit 4 pl ro ba", log=text_of(*OVER_THREE_LINES))
    saved = (tmp_path / "game.clue").read_text()
    assert saved == text_of("Bob suggests Plum, Rope, Ballroom", *OVER_THREE_LINES[1:])


def test_a_missed_turn_that_cant_be_read_is_kept_in_its_place(tmp_path):
    typed_at_table(tmp_path, "insert 5 Bob did something", log=text_of("Ann skips", "Cyd skips"))
    saved = (tmp_path / "game.clue").read_text()
    assert saved == text_of("Ann skips", "# unsettled: Bob did something", "Cyd skips")


@pytest.mark.parametrize(
    ("text", "cards"), [("gr", (3,)), ("gr ro", (3, 10)), ("gr ro l", (3, 10))]
)
def test_a_half_typed_suggestion_is_data(text, cards):
    assert half_typed(log_of("Ann skips"), 5, text) == HalfTyped(1, cards)


@pytest.mark.parametrize("change", ["edit 5 pe re ki d", "insert 5 pe re ki d"])
def test_no_nameless_turn_is_put_behind_an_entry_that_cant_be_read(tmp_path, change):
    game, _ = typed_at_table(tmp_path, "gr rp lo d", "pe re kx d", change)
    assert game.view.game.events == ()
