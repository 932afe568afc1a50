import pytest

from tests.helpers import CASES, answer

UNSIZED = (CASES / "unsized-hands.clue").read_text()


def hints(log, command="deduce"):
    return [w for w in answer(command, log=log)["warnings"] if "hand sizes" in w["message"]]


@pytest.mark.parametrize("command", ["deduce", "odds", "advise"])
def test_it_says_when_the_sizes_would_make_more_certain(command):
    (hint,) = hints(UNSIZED, command)
    assert hint["lines"] == [1]


def test_it_is_silent_while_no_sizes_would():
    assert not hints("\n".join(UNSIZED.splitlines()[:5]))


def test_it_is_silent_once_the_case_is_solved():
    assert not hints(UNSIZED + "envelope has Scarlet")


@pytest.mark.parametrize("seats", ["Bob (?), Cyd (?), Dee (?)", "Bob (4), Cyd (4), Dee (5)"])
def test_it_is_silent_once_the_sizes_or_question_marks_are_written(seats):
    assert not hints(UNSIZED.replace("Bob, Cyd, Dee", seats))
