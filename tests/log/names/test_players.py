import pytest

from tests.helpers import GAME, answer


@pytest.mark.parametrize(
    "name", ["Zoë", "Мария", "美咲", "Mary Jane", "O'Neil", "Anne-Marie", "Rose"]
)
def test_players_of_any_name(name):
    holders = answer("deduce", log=GAME.replace("Cyd", name))["holders"]
    assert holders["Rope"] == [name]


def test_a_player_named_like_a_card_is_told_apart_by_position():
    log = "players: Hall, Green, Ann\nHall suggests Green, Rope, Hall; Green shows Green"
    assert answer("deduce", log=log)["holders"]["Green"] == ["Green"]
