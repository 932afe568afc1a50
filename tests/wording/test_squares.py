import pytest

from cluedo_cli.wording.squares import square_text, walk_text
from tests.helpers import game_of

TABLE = "players: Ann as Scarlet, Bob as Plum\nboard: classic\n"


@pytest.mark.parametrize(
    ("square", "words"),
    [
        ("G19", "at the door of the Lounge"),
        ("H21", "4 steps from the Lounge"),
        ("Z99", "in the corridor"),
    ],
)
def test_a_square_is_told_by_the_nearest_door(square, words):
    game = game_of(TABLE)
    assert square_text(game.board, game.table.deck, square) == words


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("Ann rolls 4; moves to H21", "Ann rolls 4, and stops 4 steps from the Lounge"),
        ("Ann moves to G19", "Ann stops at the door of the Lounge"),
        ("Ann stays put", None),
        ("Ann enters Lounge", None),
    ],
)
def test_only_a_walk_to_a_square_is_put_in_other_words(line, words):
    game = game_of(TABLE + line)
    assert walk_text(game, 3) == words
