from cluedo_cli import Assistant
from tests.small_game import BEGUN, DEALT


def asked(card, holder=None):
    found = Assistant(BEGUN).explain(card, holder)
    return found.holder, found.holds, found.lines


def test_a_holder_has_a_card_or_lacks_it_or_may_have_it():
    assert asked("White") == ("envelope", True, (7,))
    assert asked("Plum", "Cyd") == ("Cyd", False, (7,))
    assert asked("Rope", "Cyd") == ("Cyd", None, ())
    assert asked("Rope") == (None, None, ())


def test_the_first_seat_is_a_holder_like_any_other():
    assert asked("Green")[:2] == ("Ann", True)


def test_a_reply_on_its_own_line_is_cited_with_its_suggestion():
    log = DEALT + "Ann suggests Plum, Rope, Hall\nBob shows Plum"
    assert Assistant(log).explain("Plum").own_keys()["lines"] == [7, 8]
