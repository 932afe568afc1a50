import pytest

from cluedo_cli import Assistant
from cluedo_cli.log.canonical import added_by, content_of, players_text
from cluedo_cli.log.edits import Note, Setting
from cluedo_cli.log.edits_to_text import text_of
from cluedo_cli.log.reader import read_on
from tests.helpers import TABLE

ASKED = Assistant(TABLE + "Ann suggests Plum, Rope, Library; Bob passes\n").log


def test_a_reply_is_just_what_its_line_adds_with_or_without_the_passes_that_it_implies():
    later = read_on(ASKED, {5: "dee shows rope; bob has green"})
    added, brief = added_by(later, 5), "Dee shows Rope; Bob has Green"
    assert (added.replied.line, [event.line for event in added.events]) == (4, [5])
    assert text_of(content_of(ASKED.game, later, 5), brief=False) == f"Cyd passes; {brief}"
    assert text_of(content_of(ASKED.game, later, 5)) == brief


@pytest.mark.parametrize(
    ("text", "content"), [("first: ann", Setting("first", "Ann")), ("#  tea ", Note("tea"))]
)
def test_a_header_or_a_comment_is_data_too(text, content):
    assert content_of(ASKED.game, read_on(ASKED, {5: text}), 5) == content


def test_players_that_were_inferred_have_a_line_too():
    log = Assistant("Ann suggests Plum, Rope, Hall; Bob passes; Cyd shows ?").log
    assert players_text(log) == "players: Ann, Bob, Cyd"
