from tests.helpers import answer
from tests.small_game import DEALT


def trios(*options):
    return [one["cards"] for one in answer("suggest", *options, log=DEALT)["suggestions"]]


def test_ten_are_listed_unless_told_otherwise():
    assert [len(trios(*options)) for options in ([], ["--top", 3], ["--top", 0])] == [10, 3, 27]


def test_only_the_room_that_is_asked_for_is_listed():
    assert {room for *_, room in trios("--room", "Study")} == {"Study"}


def test_the_score_that_is_asked_for_decides_the_order():
    """Plum and the Rope bring the most varied replies, but they tell least of the room."""

    def best(*options):
        found = answer("suggest", *options, log=DEALT + "envelope has White, Wrench")
        return {"Plum", "Rope"} & set(found["suggestions"][0]["cards"])

    assert best("--by", "entropy")
    assert not best()
