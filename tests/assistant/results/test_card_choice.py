import pytest

from cluedo_cli import Assistant, CluedoError
from tests.helpers import TABLE


@pytest.mark.parametrize(
    ("log", "ask", "error"),
    [
        (TABLE, lambda a: a.card_to_name("colour"), "is not"),
        (TABLE, lambda a: a.card_to_show("Ann"), "not one of your rivals"),
        (TABLE, lambda a: a.card_to_show("envelope"), "not one of your rivals"),
        (TABLE, lambda a: a.card_to_show("Bob", ["Plum"]), "no card of yours"),
        ("players: Ann, Bob, Cyd\nme: Ann", Assistant.card_to_reveal, "no card of yours"),
        ("players: Ann, Bob, Cyd", Assistant.card_to_reveal, "whose notes"),
    ],
)
def test_a_choice_that_cant_be_made_is_a_clear_error(log, ask, error):
    with pytest.raises(CluedoError, match=error):
        ask(Assistant(log))
