"""Every box, and the telling words of long names."""

import pytest

from cluedo_cli import Assistant
from cluedo_cli.game.editions import edition_names, load_edition
from cluedo_cli.game.errors import CluedoError

PLAYERS = "players: Ann, Bob, Zed\n"


def named(headers, line):
    game = Assistant(f"{headers}\n{PLAYERS}{line}").game
    return game.table.deck.listed(game.events[-1].cards)


@pytest.mark.parametrize("edition", edition_names())
def test_each_card_of_a_box_is_read_by_each_of_its_names(edition):
    start, faces = Assistant(f"edition: {edition}\n{PLAYERS}"), load_edition(edition).faces
    for kind, category in enumerate(faces):
        for face in category:
            for name in {face.name, *face.also} - {"Malfoy"}:
                trio = [other[0].name for other in faces]
                typed = ", ".join([*trio[:kind], name, *trio[kind + 1 :]])
                game = start.with_line(f"Ann suggests {typed}; Bob shows {name}").game
                assert game.table.deck.names[game.events[0].shows[0].card] == face.name


@pytest.mark.parametrize("edition", ["2023", "dutch", "italian", "spanish"])
def test_the_classic_board_serves_its_translations(edition):
    assert Assistant(f"edition: {edition}\nboard: classic\n{PLAYERS}").game.board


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
        ("rooms: Attic, Rose Garden, Garden Shed", "Bob has garden", "Garden Shed"),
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
