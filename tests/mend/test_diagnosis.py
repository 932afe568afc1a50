import pytest

from cluedo_cli import Assistant
from cluedo_cli.logic.unsat_cores import MANY_SLIPS
from cluedo_cli.mend.diagnosis import Diagnosis
from tests.small_game import BEGUN, CLASHING, DEALT


def diagnosis_of(log):
    return Diagnosis(Assistant(log).log)


def test_a_reply_on_its_own_line_is_blamed_with_its_suggestion():
    found = diagnosis_of(DEALT + "Ann suggests Plum, Rope, Hall\nBob shows Plum\nBob lacks Plum")
    assert found.lines == [7, 8, 9]


def test_one_slip_has_repairs_on_either_line():
    assert {repair.line for repair in diagnosis_of(CLASHING).repairs} == {7, 8}


@pytest.mark.parametrize(("slips", "are_many"), [(MANY_SLIPS - 1, False), (MANY_SLIPS, True)])
def test_slips_are_counted_only_so_far(slips, are_many):
    found = diagnosis_of(BEGUN + "Bob lacks Plum\n" * slips)
    assert (found.lines_to_drop, found.has_many_slips) == (list(range(8, 8 + slips)), are_many)
