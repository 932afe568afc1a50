import pytest

from tests.helpers import TABLE, cluedo

FOURTH, DIRECTION = "a fourth category", "replies from the right"


@pytest.mark.parametrize(
    ("log", "says"),
    [
        (TABLE + "motives: Greed, Love, Revenge", FOURTH),
        (TABLE + "Bob suggests Plum, Rope, Hall, Greed; Cyd shows", FOURTH),
        (TABLE + "Bob accuses Plum, Rope, Hall and Knife; wrong", FOURTH),
        (TABLE + "answers: right", DIRECTION),
        (TABLE + "answers: from the right", DIRECTION),
        (TABLE + "direction: anticlockwise", DIRECTION),
        ("players (counter-clockwise): Ann, Bob, Cyd", DIRECTION),
    ],
)
def test_what_is_not_modelled_is_refused_as_such(log, says):
    status, _, err = cluedo("check", log=log)
    assert (status, says in err) == (2, True)


@pytest.mark.parametrize(
    ("title", "says"),
    [
        ("Motives: Greed, Love, Revenge", FOURTH),
        ("direction: anticlockwise", DIRECTION),
        ("Friday, played anti-clockwise", DIRECTION),
        ("Replies come from the right", DIRECTION),
    ],
)
def test_as_a_title_it_gets_a_warning_since_releases_opened_such_logs(title, says):
    status, _, err = cluedo("check", log=f"{title}\n{TABLE}")
    assert (status, says in err) == (0, True)


def test_a_mistyped_shower_is_no_fourth_card():
    assert FOURTH not in cluedo("check", log=TABLE + "Bob asks Plum, Rope, Hall, Cid shows").err
