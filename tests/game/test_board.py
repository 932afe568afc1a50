from cluedo_cli.game.board import NOWHERE, is_room, square_name


def test_a_square_is_named_by_its_column_and_then_its_row():
    assert [square_name(0, 0), square_name(7, 24)] == ["A1", "H25"]


def test_any_card_is_a_room_but_no_square_is():
    assert [is_room(place) for place in (0, 14, "H12", NOWHERE, None)] == [
        True,
        True,
        False,
        False,
        False,
    ]
