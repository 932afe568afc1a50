import pytest

from tests.helpers import TABLE, answer, cluedo
from tests.logs import IN_LOUNGE, ON_BOARD, RIVALS_SKIP, RIVALS_WALK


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


@pytest.mark.parametrize("ending", ["Ann skips\n", ""])
def test_a_roll_with_no_square_leaves_the_room_and_then_the_rooms_lead(ending):
    log = f"{ON_BOARD}{IN_LOUNGE}{RIVALS_SKIP}Ann rolls 3\n{ending}{RIVALS_SKIP}"
    for lines in (log, f"{log}Ann rolls 5\n"):
        assert cluedo("advise", log=lines).out.startswith("Enter the best room")
    assert {room["by"] for room in answer("advise", log=log)["rooms"]} == {"roll"}


def test_no_passage_is_advised_from_a_room_that_i_may_have_left():
    sure = f"{ON_BOARD}{IN_LOUNGE}{RIVALS_SKIP}"
    for log, is_open in ((sure, True), (f"{sure}Ann skips\n{RIVALS_SKIP}", False)):
        found = answer("advise", log=log)
        assert ("passage" in {room["by"] for room in found["rooms"]}) == is_open
        assert found["action"]["kind"] == ("move" if is_open else "roll")


def test_a_passage_leads_into_a_room_where_the_moves_are_not_followed():
    in_a_corner = f"{TABLE}board: none\nAnn suggests Plum, Rope, Lounge; Bob shows Plum\n"
    found = answer("advise", log=f"{in_a_corner}{RIVALS_SKIP}Ann takes the passage\n")
    assert [room["room"] for room in found["rooms"]] == ["Conservatory"]
