import pytest

from cluedo_cli import Assistant
from cluedo_cli.log.canonical import added_by, canonical_text, content_of, header_text
from cluedo_cli.log.edits import Note, Setting
from cluedo_cli.log.edits_to_text import text_of
from cluedo_cli.log.reader import read_on
from tests.helpers import TABLE

ASKED = Assistant(TABLE + "Ann suggests Plum, Rope, Library; Bob passes\n").log


def test_a_reply_is_just_what_its_line_adds_with_or_without_the_passes_that_it_implies():
    later = read_on(ASKED, {5: "dee shows rope; bob has green"})
    added, brief = added_by(later, 5), "Dee shows Rope; Bob has Green"
    assert (added.replied.line, [event.line for event in added.events]) == (4, [5])
    assert canonical_text(later.game.table, ASKED.game, added) == f"Cyd passes; {brief}"
    assert canonical_text(later.game.table, ASKED.game, added, brief=True) == brief
    assert text_of(content_of(ASKED.game, later, 5)) == brief


@pytest.mark.parametrize(
    ("text", "content"), [("first: ann", Setting("first", "Ann")), ("#  tea ", Note("tea"))]
)
def test_a_header_or_a_comment_is_data_too(text, content):
    assert content_of(ASKED.game, read_on(ASKED, {5: text}), 5) == content


def test_a_header_is_found_by_its_line_or_its_key():
    assert header_text(ASKED, 2) == header_text(ASKED, 0, "me") == "me: Ann"
    assert header_text(ASKED, 4) == ""
