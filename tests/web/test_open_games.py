import gc

from cluedo_cli.assistant.log_options import LogOptions
from cluedo_cli.live.live_game import LiveGame
from cluedo_cli.web.open_games import OpenGame, OpenGames
from tests.helpers import GAME, TABLE


def test_only_a_few_games_stay_in_memory(site, path):
    def alive():
        gc.collect()
        return sum(issubclass(type(one), LiveGame) for one in gc.get_objects())

    before = alive()
    for number in range(12):
        path.with_name(f"{number}.clue").write_text(TABLE)
        assert site.state(f"{number}.clue")["pad"]["inTurn"] == 0
    assert alive() - before <= 4


def test_the_game_that_is_let_go_is_the_one_that_was_asked_for_least_lately(tmp_path):
    games = OpenGames(LogOptions())
    used, idle = games.at(tmp_path / "used"), games.at(tmp_path / "idle")
    for number in range(9):
        games.at(tmp_path / str(number))
        assert games.at(tmp_path / "used") is used
    assert games.at(tmp_path / "idle") is not idle


def test_the_version_changes_just_when_the_file_has(path):
    shared, seen = OpenGame(path, LogOptions()), []
    for text in GAME, GAME, TABLE:
        path.write_text(text)
        with shared.held() as game:
            seen.append(shared.version)
            assert game.editor.file.text == text
    assert seen[0] == seen[1] != seen[2]
