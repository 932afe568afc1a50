import pytest

from cluedo_cli import CluedoError
from cluedo_cli.log.names.cards import edition_cards
from cluedo_cli.log.syntax.header_parser import opening_of, parse_header
from cluedo_cli.log.syntax.tokens import tokens_of


def lists_in(text):
    headers = parse_header(opening_of(text, tokens_of(text)), edition_cards("classic"))
    return [[name.text for name in header.names] for header in headers]


def test_only_a_list_with_no_commas_has_several_readings():
    assert lists_in("1. My cards = rev green, hall") == [["rev green", "hall"]]
    assert lists_in("hand: rev green hall") == [["rev green", "hall"], ["rev", "green", "hall"]]


@pytest.mark.parametrize(
    ("text", "says"),
    [("me:", "nothing after it"), ("me: Ann hand: Rope", "line of its own"), ("dice: 2?", "doubt")],
)
def test_a_header_that_cannot_be_read(text, says):
    with pytest.raises(CluedoError, match=says):
        lists_in(text)
