from unittest import mock

from tests.helpers import cluedo
from tests.small_game import CLASHING, WASTED, printed


def test_it_counts_the_lines_of_play():
    assert "4 lines" in printed("check", log=WASTED)[0]


def test_a_clash_is_an_error_unless_it_is_tolerated():
    assert cluedo("check", log=CLASHING)[:2] == (3, "")
    assert "slip" in printed("check", "--tolerate", 1, log=CLASHING)[0]


def test_fixing_is_tried_only_if_it_is_asked_for(log):
    with mock.patch("cluedo_cli.cli.fixing.fix_files") as fix_files:
        printed("check", log)
        printed("check", "--fix", log)
    fix_files.assert_called_once_with(mock.ANY, [str(log)])
