from cluedo_cli import Assistant
from tests.small_game import BEGUN, WATCHED


def test_what_is_certain_is_given_by_name():
    keys = Assistant(BEGUN).deduce().own_keys()
    assert (keys["holders"]["Plum"], keys["holders"]["Rope"]) == (
        ["Bob"],
        ["Bob", "Cyd", "envelope"],
    )
    assert keys["envelope"] == {"suspect": "White", "weapon": None, "room": None}
    assert keys["solved"] is False


def test_the_first_card_of_the_deck_can_be_the_answer():
    found = Assistant(WATCHED + "envelope has Green, Knife, Hall").deduce()
    assert (found.envelope["suspect"], found.solved) == ("Green", True)
