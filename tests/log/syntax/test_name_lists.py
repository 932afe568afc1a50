import pytest

from tests.helpers import answer, game_of


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("Mum and Dad, Ann and Bob", "Mum, Dad, Ann, Bob"),
        ("Miss Scarlet Col. Mustard Mrs White", "Scarlet, Mustard, White"),
        (
            "Ann - Scarlet, Bob: Green, Cyd (Plum, 6)",
            "Ann as Scarlet, Bob as Green, Cyd as Plum (6)",
        ),
        ("[Ann, Bob, Cyd]", "Ann, Bob, Cyd"),
        ("Ann [7], Bob 6 cards, Cyd = 5", "Ann (7), Bob (6), Cyd (5)"),
        ("Tom and Jerry (6), Ann (6), Bob (6)", '"Tom and Jerry", Ann, Bob'),
    ],
)
def test_ways_to_list_the_players(typed, clean):
    assert game_of(f"players: {typed}").table == game_of(f"players: {clean}").table


def test_an_and_inside_quotes_needs_no_warning():
    assert not answer("check", log='players: "Tom and Jerry", Bob, Cyd')["warnings"]
