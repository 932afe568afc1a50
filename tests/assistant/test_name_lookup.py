import pytest

from cluedo_cli import Assistant, CluedoError
from cluedo_cli.assistant.name_lookup import card_called, holder_called, trio_called
from cluedo_cli.game.deck import ROOM
from tests.small_game import BEGUN, BOB, ENVELOPE, HALL, PLUM, ROPE, WHITE, WRENCH

LOG = Assistant(BEGUN).log


def test_names_are_read_as_in_the_log():
    assert (card_called(LOG, "ro"), trio_called(LOG, "ha pl ro")) == (ROPE, (PLUM, ROPE, HALL))
    assert (holder_called(LOG, "bob"), holder_called(LOG, "envelope")) == (BOB, ENVELOPE)


def test_a_short_name_is_first_tried_among_the_likely_cards():
    assert [card_called(LOG, "w", among=[card]) for card in (WHITE, WRENCH)] == [WHITE, WRENCH]


@pytest.mark.parametrize(
    ("look_up", "given"),
    [
        (card_called, ["Zebra"]),
        (card_called, [" "]),
        (card_called, ["Rope", ROOM]),
        (trio_called, ["pl ro"]),
        (trio_called, ["pl ro ha b"]),
        (holder_called, ["pile"]),
    ],
)
def test_a_bad_name_is_a_usage_error_on_no_line(look_up, given):
    with pytest.raises(CluedoError) as refusal:
        look_up(LOG, *given)
    assert (refusal.value.kind, refusal.value.lines) == ("usage", [])
