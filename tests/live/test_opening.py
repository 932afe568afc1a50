from datetime import date

import pytest

from cluedo_cli import Assistant, CluedoError
from cluedo_cli.live.opening import open_game, start_game
from cluedo_cli.live.practice_game import PracticeGame
from cluedo_cli.live.practice_referee import rivals_named
from cluedo_cli.live.table_game import TableGame
from tests.small_game import DEALT


def test_a_file_has_no_game_until_one_is_started_with_its_date(tmp_path):
    (path := tmp_path / "game.clue").write_text("# tonight\n")
    assert open_game(str(path)) is None
    before = date.today()
    start_game(str(path), DEALT.splitlines())
    days = before, date.today()
    assert path.read_text() in [f"# tonight\ndate: {day}\n{DEALT}" for day in days]
    assert isinstance(open_game(str(path)), TableGame)


@pytest.mark.parametrize(
    "other", [{"like": Assistant(DEALT).log}, {"rivals": rivals_named("pencil", False)}]
)
def test_a_file_that_holds_a_game_gets_no_other(log, other):
    before = log.read_text()
    with pytest.raises(CluedoError):
        open_game(str(log), **other)
    assert log.read_text() == before


def test_a_game_like_a_practice_game_is_dealt_against_the_same_bots(tmp_path):
    first = open_game(str(tmp_path / "1.clue"), rivals=rivals_named("pencil", False), seed=2)
    second = open_game(str(tmp_path / "2.clue"), like=first.assistant.log, seed=2)
    assert isinstance(second, PracticeGame) and second.editor.lines == first.editor.lines
