import pytest

from cluedo_cli import Assistant
from tests.helpers import cluedo
from tests.small_game import BEGUN, printed


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["-"], "standard input"),
        (["new.clue", "--against", "logic,logic", "--like", "old.clue"], "--like"),
        (["new.clue", "--board", "classic"], "--against"),
        (["new.clue", "--like", "missing.clue"], "missing.clue"),
    ],
)
def test_bad_usage_names_its_cause_and_starts_no_file(arguments, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, _, err = cluedo("play", *arguments)
    assert (status, cause in err, list(tmp_path.iterdir())) == (2, True, [])


def test_practice_is_on_the_board_only_if_that_is_asked_for(tmp_path):
    def has_board(name, *options):
        printed("play", tmp_path / name, "--against", "pencil,pencil", "--seed", 1, *options)
        return Assistant(tmp_path / name).game.board is not None

    assert (has_board("a.clue"), has_board("b.clue", "--board", "classic")) == (False, True)


def test_a_game_is_resumed_and_not_set_up_again(tmp_path):
    (path := tmp_path / "game.clue").write_text(BEGUN)
    printed("play", path, log="Cyd has Rope\n")
    assert path.read_text() == BEGUN + "Cyd has Rope\n"
