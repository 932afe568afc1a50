import re

import pytest

from tests.helpers import TABLE, answer, cluedo

TURN = "Ann suggests Plum, Rope, Library; Bob passes; Cyd passes; Dee shows Rope"


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("Ann sugests Plum, Rope, Library", "did you mean suggests?"),
        ("Anne suggests Plum, Rope, Library", "did you mean Ann?"),
        ("Ann suggests Plum, Rope, L", "Library or Lounge"),
        ("Ann suggests Plum, Rope", "no room is named"),
        ("Ann suggests Orchid, Rope, Hall", "`edition: 2016`"),
        ("Ann made some tea", "doesn't say what anyone did"),
        ("Ann accuses Plum, Rope, Library", "how it ended"),
        ("Ann suggests Plum, Rope, Hall; Ann shows Hall", "made this suggestion"),
        ("Bob accuses Plum, Rope, Hall; wrong\nBob suggests Plum, Rope, Hall", "Bob is out"),
        ("Bob accuses Plum, Rope, Lounge; right\nCyd rolls 7", "the game ended"),
        (
            "Bob suggests Plum, Rope, Library; Cyd passes; others pass, lack Hall",
            "a name is missing",
        ),
        ("Bob suggests Plum, Rope, Library; Ann shows no one", "no one"),
        ("// Bob has Rope", "struck out"),
        ("pile has Rope", "face down"),
        ("me: Bob", "already given on line 2"),
        ("edtion: 2016", "`edition:`"),
    ],
)
def test_an_error_names_its_cause_and_its_place(line, says):
    status, out, err = cluedo("deduce", log=TABLE + line)
    assert (status, out) == (2, "")
    assert re.match(rf"<stdin>:{4 + line.count(chr(10))}:\d+: ", err)
    assert says in err


def test_all_errors_are_reported_at_once_with_a_caret():
    log = TABLE + "Bob suggests Plum, Rpe, Library; Cyd shows ?\n" + TURN + "\nCid has Rope"
    assert answer("check", log=log, status=2)["error"]["lines"] == [4, 6]
    assert cluedo("check", log=log).err.splitlines()[:3] == [
        '<stdin>:4:20: no card is called "Rpe"',
        "  Bob suggests Plum, Rpe, Library; Cyd shows ?",
        "                     ^^^ did you mean Rope?",
    ]
