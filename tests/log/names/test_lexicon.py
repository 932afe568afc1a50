import pytest

from cluedo_cli import Assistant
from cluedo_cli.game.errors import CluedoError

PLAYERS = "players: Ann, Bob, Zed\n"


def named(headers, line):
    game = Assistant(f"{headers}\n{PLAYERS}{line}").game
    return game.table.deck.listed(game.events[-1].cards)


@pytest.mark.parametrize(
    ("headers", "line", "cards"),
    [
        ("edition: simpsons", "Bob has Donut", "Poisoned Donut"),
        ("edition: simpsons", "pl do man b", "Plum, Poisoned Donut, Burns Manor"),
        ("edition: simpsons", "Bob has Power Plant", "Nuclear Power Plant"),
        (
            "edition: wizarding-world",
            "greyback mead shrieking shack -",
            "Fenrir Greyback, Poisoned Mead, The Shrieking Shack",
        ),
        (
            "edition: hogwarts",
            "goyle cabinet dark arts b",
            "Crabbe & Goyle, Vanishing Cabinet, Defense Against Dark Arts",
        ),
        (
            "rooms: The Old Boat House, Rose Garden, Garden Shed",
            "Bob has boat",
            "The Old Boat House",
        ),
        ("rooms: Attic, Rose Garden, Garden Shed", "Bob has gard", "Garden Shed"),
    ],
)
def test_a_long_name_answers_to_its_telling_words(headers, line, cards):
    assert named(headers, line) == cards


@pytest.mark.parametrize(
    ("edition", "word"), [("hogwarts", "Classroom"), ("wizarding-world", "Malfoy")]
)
def test_a_word_that_cards_share_is_refused(edition, word):
    with pytest.raises(CluedoError, match="ambiguous"):
        named(f"edition: {edition}", f"Bob has {word}")
