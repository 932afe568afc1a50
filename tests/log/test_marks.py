import pytest

from cluedo_cli import Assistant, CluedoError
from cluedo_cli.log.marks import Mark, help_changes_in, marks_in, marks_said, nudges_in, standing
from tests.helpers import answer, cluedo
from tests.small_game import BEGUN, BOB, CYD, ENVELOPE, HALL, ROPE, STUDY

KEPT = """\
# mark: Bob has Rope
#Mark : cyd lacks hall, study
# unmark: Bob has Rope
# mark: the butler did it
# nudge: 2 (which turns)
# help is now: all
# mark: envelope has Rope
"""


def test_marks_are_read_in_order_and_the_last_of_a_cell_stands():
    log = Assistant(BEGUN + KEPT).log
    assert marks_in(log) == [
        Mark(BOB, ROPE, True, 8),
        Mark(CYD, HALL, False, 9),
        Mark(CYD, STUDY, False, 9),
        Mark(BOB, ROPE, None, 10),
        Mark(ENVELOPE, ROPE, True, 14),
    ]
    assert set(standing(marks_in(log))) == {(CYD, HALL), (CYD, STUDY), (ENVELOPE, ROPE)}
    assert (nudges_in(log.lines), help_changes_in(log.lines)) == ({12: 2}, {13: False})


def test_a_mark_is_never_a_fact_and_an_export_keeps_it():
    fair = f"help: notes\n{BEGUN}{KEPT}"
    assert answer("deduce", log=fair)["holders"] == answer("deduce", log=BEGUN)["holders"]
    exported = Assistant(cluedo("fmt", "--json", log=fair).out)
    assert exported.game.is_fair_play and len(marks_in(exported.log)) == 5


@pytest.mark.parametrize("text", ["Bob skips", "Bob has one of Rope, Hall", "", "first: Bob"])
def test_nothing_else_is_a_mark(text):
    with pytest.raises(CluedoError):
        marks_said(Assistant(BEGUN).log, text)
