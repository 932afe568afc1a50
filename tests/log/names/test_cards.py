import pytest

from tests.helpers import answer, cluedo, meaning


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("Miss Scarlett", "Scarlet"),
        ("Col. Mustard", "Mustard"),
        ("Mr Green", "Green"),
        ("Dagger", "Knife"),
        ("Spanner", "Wrench"),
        ("Lead Piping", "Lead Pipe"),
        ("Gun", "Revolver"),
        ("ball room", "Ballroom"),
        ("cons", "Conservatory"),
    ],
)
def test_other_names_for_cards(typed, card):
    assert answer("deduce", log=f"players: A1, B1\nB1 has {typed}")["holders"][card] == ["B1"]


SIMPSONS = "edition: simpsons\nplayers: Ann as Krusty, Bob as Bart, Lisa\n"


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("Bob has Homer, Marge, Smithers, Lisa", "Bob has Green, Peacock, White, Scarlet"),
        ("Bob has Krusty", "Bob has Krustylu Studios"),
        ("Bob asks Krusty, Donut, Manor", "Bob asks Mustard, Donut, Manor"),
        ("Bob asks Krusty, Donut, Bart", "Bob asks Plum, Donut, Studios"),
        ("Bob asks Krusty, Donut, Krusty", "Bob asks Mustard, Donut, Studios"),
        ("bob krusty don pl", "Bob asks Plum, Donut, Studios"),
        ("bob krusty don kw a krusty", "Bob asks Mustard, Donut, Kwik; Ann shows Mustard"),
        ("Lisa asks Lisa, Donut, Manor; Ann shows Lisa", "Lisa asks sc, Donut, Manor; Ann shows"),
        ("Bart has Donut; Krusty has Manor", "Bob has Donut; Ann has Manor"),
    ],
)
def test_a_nickname_means_its_suspect_only_where_it_can_mean_nothing_else(typed, clean):
    assert meaning(SIMPSONS + typed) == meaning(SIMPSONS + clean)


def test_a_nickname_that_is_read_as_another_card_gets_a_warning():
    assert "and not as Mustard" in cluedo("check", log=SIMPSONS + "Bob has Krusty").err
