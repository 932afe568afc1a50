import pytest

from cluedo_cli.live.game_files import file_name, next_path


@pytest.mark.parametrize(
    ("name", "following"),
    [
        ("friday", "friday-2"),
        ("friday-2", "friday-3"),
        ("2026-12-29", "2026-12-29-2"),
        ("2026-12-29-2", "2026-12-29-3"),
    ],
)
def test_the_next_game_gets_the_next_free_number(tmp_path, name, following):
    (tmp_path / f"{name}.clue").touch()
    assert next_path(str(tmp_path / f"{name}.clue")) == str(tmp_path / f"{following}.clue")


@pytest.mark.parametrize(
    ("typed", "name"),
    [(" Boxing Day ", "Boxing Day.clue"), ("a.clue", "a.clue"), ("run.sh", "run.sh.clue")],
)
def test_a_name_always_makes_a_log(typed, name):
    assert file_name(typed) == name
