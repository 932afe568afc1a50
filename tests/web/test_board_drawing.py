from cluedo_cli import Assistant
from cluedo_cli.live.legal_moves import reach_of
from cluedo_cli.web.board_drawing import drawing_of
from tests.helpers import GAME, ROOT


def test_the_board_has_the_tokens_the_reach_of_my_roll_and_the_advised_path():
    assistant = Assistant(ROOT / "examples/board.clue")
    path = assistant.advise().path
    drawing = drawing_of(assistant.log, list(reach_of(assistant.game)), path)
    (mine,) = (marker for marker in drawing.markers if marker.is_mine)
    assert (mine.label, mine.colour, mine.at) == (
        "Bob: at the door of the Dining Room",
        "yellow",
        (6.5, 16.5),
    )
    assert "Cyd: Conservatory" in [marker.label for marker in drawing.markers]  # named there
    assert len({marker.at for marker in drawing.markers}) == 6
    assert {room.name for room in drawing.rooms if room.is_in_reach} == {
        "Hall",
        "Lounge",
        "Dining Room",
    }
    assert all((x + y - 6 - 16) % 2 == 1 for *_, (x, y) in drawing.in_reach)  # a roll of 7
    assert drawing.route.startswith("6.5,16.5 ") and len(drawing.route.split()) == len(path) + 1


def test_a_game_with_no_board_has_no_drawing():
    assert drawing_of(Assistant(GAME).log, [], []) is None
