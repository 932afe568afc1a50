from cluedo_cli import Assistant
from cluedo_cli.web.my_rooms import my_rooms
from tests.small_game import BEGUN, DEALT, HALL, STUDY, WHITE, WRENCH

ROUND = "Bob skips\nCyd skips\n"


def rooms_after(log):
    return my_rooms(Assistant(log).advise())


def test_the_room_that_i_must_leave_comes_last_and_still_has_its_suggestion():
    first, _, last = rooms_after(BEGUN + ROUND)
    assert (first["isBest"], last["isBest"]) == (True, False)
    assert (last["room"], last["cards"][2], last["note"]) == (HALL, HALL, "just used")


def test_once_it_is_solved_any_room_will_do_for_the_test():
    rooms = rooms_after(DEALT + "envelope has White, Wrench, Study\n")
    assert [room["room"] for room in rooms if room["isBest"]] == [STUDY]
    assert [room["cards"][:2] for room in rooms] == [[WHITE, WRENCH]] * 3


def test_there_are_none_once_the_game_is_over():
    assert rooms_after(DEALT + "Ann accuses White, Wrench, Study; right\n") is None


def test_no_room_is_called_just_used_because_i_have_entered_another():
    rooms = rooms_after(f"{DEALT}board: none\nAnn enters Hall\n")
    assert rooms[0]["room"] == HALL and not any(room["note"] for room in rooms)
