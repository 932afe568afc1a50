import pytest

from cluedo_cli import Assistant
from cluedo_cli.game.editions import edition_names, load_edition

PLAYERS = "players: Ann, Bob, Zed\n"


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
