import pytest

from tests.helpers import cluedo
from tests.small_game import WASTED, printed


def test_only_the_whole_review_goes_over_every_line():
    assert "8 Bob skips" in printed("replay", "--all", log=WASTED)
    brief = printed("replay", log=WASTED)
    assert "8 Bob skips" not in brief
    assert "--try 1" in " ".join(brief)


@pytest.mark.parametrize("other", [["--all"], ["--csv"], ["--plot", "odds.svg"]])
def test_trying_again_goes_with_no_other_view(other):
    status, _, err = cluedo("replay", "--try", 1, *other, log=WASTED)
    assert (status, other[0] in err) == (2, True)


def test_one_plot_cannot_hold_two_logs(log, tmp_path):
    assert cluedo("replay", log, log, "--plot", tmp_path / "odds.svg").status == 2
    assert not (tmp_path / "odds.svg").exists()
