import pytest

from tests.helpers import answer, cluedo


def test_saved_games_never_overwrite_other_files(tmp_path):
    (tmp_path / "game-000000.clue").write_text("mine")
    assert cluedo("simulate", "--games", 1, "--logs", tmp_path).status == 2
    assert (tmp_path / "game-000000.clue").read_text() == "mine"


@pytest.mark.parametrize("bots", ["logic,logic", "logic,logic,wizard"])
def test_a_bad_table_is_bad_usage(bots):
    assert answer("simulate", "--bots", bots, status=2)["error"]["kind"] == "usage"
