from cluedo_cli.cli.terminal import pane, text_of
from cluedo_cli.cli.text.board_map import board_map
from tests.helpers import game_of
from tests.logs import IN_LOUNGE, ON_BOARD


def drawn(lines="", path=()):
    return list(map(text_of, board_map(game_of(ON_BOARD + lines), path)))


def at(rows, square):
    return rows[int(square[1:])][3 + 2 * (ord(square[0]) - ord("A"))]


def test_a_token_a_path_and_a_door_are_drawn_on_their_squares():
    rows = drawn(path=["H24", "H23"])
    assert [at(rows, square) for square in ("H25", "H24", "H23", "H22", "G19")] == list("1**.+")
    assert "1 Ann: H25" in rows


def test_two_tokens_in_one_room_are_both_seen():
    rows = drawn(IN_LOUNGE)
    lounge = [at(rows, f"{column}{row}") for column in "ABCDEFG" for row in range(20, 26)]
    assert (lounge.count("1"), lounge.count("2")) == (1, 1)
    assert {"1 Ann: Lounge", "2 Bob: Lounge", "Rope: Lounge"} <= set(rows)


def test_a_narrow_screen_loses_the_gaps():
    with pane(45):
        assert max(map(len, drawn())) <= 45
