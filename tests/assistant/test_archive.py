import os

import pytest

from cluedo_cli.assistant import archive
from cluedo_cli.assistant.archive import game_files, is_game_file, log_files
from tests.helpers import GAME, cluedo

TURN = "Ann suggests Plum, Rope, Library; Bob passes; Cyd shows ?\n"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr("cluedo_cli.assistant.cache_file.user_cache_path", lambda _: tmp_path / "c")
    (tmp_path / "games").mkdir()
    return tmp_path / "games"


@pytest.mark.parametrize(
    ("name", "text", "is_game"),
    [
        ("damaged.clue", "what is this", True),
        ("game.TXT", GAME, True),
        ("typo.txt", GAME + "what is this", True),
        ("last.log", TURN + "Turn order = Ann, Bob, Cyd", True),
        ("spelt.txt", "Friday\rPlayers (in order): Ann, Bob, Cyd", True),
        ("sheet.csv", '"players: Ann, Bob, Cyd",,\n', True),
        ("no-colon.txt", "players Ann, Bob, Cyd\n" + TURN, True),
        ("parses.txt", TURN, False),
        ("comment.txt", "# players: Ann, Bob, Cyd\n" + TURN, False),
        ("diary.txt", "Playing tennis, golf, chess", False),
        ("scores.csv", "Player,Goals\nAnn,3\n", False),
        ("trace.json", '{"format": 1, "log": {"entries": []}}', False),
        ("empty.txt", "", False),
        ("game.md", GAME, False),
        (".hidden.clue", GAME, False),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_that_is_not_clue_must_list_its_players(folder, name, text, is_game, encoding):
    (path := folder / name).write_text(text, encoding)
    assert (is_game_file(path), game_files(folder)) == (is_game, [path] * is_game)
    assert log_files(path) == [path]


def test_an_export_is_a_game(folder):
    (folder / "game.json").write_text(cluedo("fmt", "--json", log=GAME).out)
    assert game_files(folder) == [folder / "game.json"]


def test_what_is_no_plain_file_is_no_game(folder):
    (folder / "inner.clue").mkdir()
    (folder / "dangling.clue").symlink_to("nowhere")
    os.mkfifo(folder / "pipe.txt")
    assert game_files(folder) == []
    assert not is_game_file(folder / "a\0.txt")


def test_a_refusal_outlives_the_process_until_the_file_changes(folder, monkeypatch):
    (notes := folder / "notes.txt").write_text(TURN)
    assert game_files(folder) == []
    archive._verdicts.cache_clear()
    with monkeypatch.context() as patch:
        patch.delattr(archive, "_looks_like_a_game")
        assert game_files(folder) == []
    notes.write_text(GAME)
    assert game_files(folder) == [notes]
