import pytest

from tests.helpers import answer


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
