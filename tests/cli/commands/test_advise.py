from tests.helpers import TABLE, action, answer
from tests.small_game import DEALT, SOLVED


def test_the_slip_rate_decides_how_far_a_solution_is_trusted():
    def safety(rate):
        return answer("advise", "--slips", rate, log=SOLVED)["safety"]["p"]

    assert safety(0.2) < safety(0.01) < safety(0) == 1


def test_the_suggestion_is_made_in_the_room_that_is_given():
    for room in ("Lounge", "Study"):
        assert action(TABLE, "--room", room)["cards"][2] == room


def test_a_map_needs_a_board_even_for_json():
    assert answer("advise", "--map", log=DEALT, status=2)["error"]["kind"] == "usage"
