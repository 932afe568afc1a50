import pytest

from tests.helpers import cluedo, game_of


def test_names_are_shown_tidily_unless_they_are_quoted():
    players = game_of('players: ann, "bob", McCoy, Col. Mustard, Team #1, Team #2').table.players
    assert players == ("Ann", "bob", "McCoy", "Mustard", "Team 1", "Team 2")


@pytest.mark.parametrize(
    ("players", "says"),
    [
        ("Zoë, Zoe", "two players are called"),
        ("Ann as Plum, Bob as Plum", "two players have Plum's token"),
        ("Ann as Rope, Bob", "must be one suspect"),
        ("Ann, Envelope", "a holder of its own"),
        ("Ann, Nobody", "the log language uses it"),
    ],
)
def test_a_name_or_token_that_could_not_be_told_apart(players, says):
    assert says in cluedo("check", log=f"players: {players}").err
