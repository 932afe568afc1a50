import pytest

from tests.helpers import answer
from tests.logs import IN_LOUNGE, ON_BOARD, RIVALS_WALK


@pytest.mark.parametrize(
    ("lines", "says"),
    [
        ("Ann rolls 3; enters Kitchen", "can't get from H25 to Kitchen"),
        ("Ann rolls 3; moves to H23", "can't get from H25 to H23"),
        ("Ann rolls 13", "can't roll 13"),
        ("Ann moves to A1", "not a corridor square"),
        ("Ann takes the passage", "no secret passage"),
    ],
)
def test_an_illegal_move_is_only_a_warning(lines, says):
    assert says in answer("check", log=ON_BOARD + lines)["warnings"][0]["message"]


def test_nobody_may_stay_in_a_room_to_suggest_again():
    again = "Ann suggests Plum, Rope, Lounge; Bob shows Lounge"
    log = ON_BOARD + IN_LOUNGE.replace("Green", "Peacock") + RIVALS_WALK + again
    assert "can't stay in Lounge" in answer("check", log=log)["warnings"][0]["message"]
