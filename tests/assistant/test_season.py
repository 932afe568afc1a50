import csv
import os

import pytest

from cluedo_cli.assistant.season import season
from tests.helpers import GAME, ROOT, TABLE, answer, cluedo

BOB_WINS = TABLE + "Ann skips\nBob accuses Plum, Rope, Lounge; right"
BOB_WINS_AGAIN = BOB_WINS.replace("Rope", "Revolver")
FINISHED = (ROOT / "examples/finished.clue").read_text()
PRACTICE = "# Dealt by cluedo, for practice against: logic, logic, logic\n"


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache/cluedo"


@pytest.fixture
def folder_of(tmp_path):
    def folder_of(*logs):
        """Their names run against their times."""
        (folder := tmp_path / "games").mkdir()
        for at, log in enumerate(logs):
            (path := folder / f"{99 - at}.clue").write_text(log)
            os.utime(path, (1.7e9 + 86_400 * at,) * 2)
        return folder

    return folder_of


def records(found):
    return {p["name"]: (p["games"], p["wins"], p["wrong_accusations"]) for p in found["players"]}


def test_names_match_in_any_case_and_practice_is_apart(folder_of):
    won = PRACTICE + TABLE + "Ann accuses Plum, Rope, Lounge; right"
    found = answer("season", folder_of(BOB_WINS.replace("Bob", "BOB"), GAME, won, BOB_WINS_AGAIN))
    assert records(found) == {
        "Bob": (3, 2, 0),
        "Ann": (3, 0, 0),
        "Cyd": (3, 0, 0),
        "Dee": (3, 0, 1),
    }
    assert [game["winner"] for game in found["history"]] == ["Bob", None, "Bob"]
    assert (found["games"], found["practice"]["games"], found["practice"]["wins"]) == (3, 1, 1)


def test_a_bad_log_is_skipped_and_a_clash_is_counted_but_not_judged(folder_of):
    clash = GAME + "Bob has Rope\nAnn accuses Plum, Candlestick, Lounge; wrong"
    found = answer("season", folder_of("players: A, B, C\nwhat is this", TABLE, clash, BOB_WINS))
    assert (found["games"], len(found["warnings"])) == (2, 3)
    assert found["history"][0]["loss"] is None


def test_a_file_counts_once_however_it_is_named(folder_of):
    folder = folder_of(BOB_WINS)
    assert answer("season", folder, folder / "99.clue")["games"] == 1


def test_an_export_counts_only_if_its_log_is_not_there(folder_of):
    folder = folder_of(GAME, BOB_WINS)
    (folder / "export.json").write_text(cluedo("fmt", "--json", folder / "99.clue").out)
    assert answer("season", folder)["games"] == 2
    (folder / "99.clue").unlink()
    assert answer("season", folder)["games"] == 2


def test_an_empty_folder_has_no_games_and_a_missing_one_is_an_error(folder_of, tmp_path):
    assert cluedo("season", folder_of()).out == "No game at a table yet.\n"
    assert cluedo("season", tmp_path / "nowhere").status == 2


def test_my_moves_get_better_and_are_charted(folder_of):
    suspects = ("Plum", "Green", "White", "Peacock")
    wild = [f"{TABLE}Ann accuses {who}, Rope, Lounge; wrong" for who in suspects]
    sound = [f"{TABLE}Ann suggests {who}, Rope, Kitchen; Bob shows Rope" for who in suspects]
    folder = folder_of(*wild, *sound)
    text = cluedo("season", folder).out
    assert "Your moves are getting better." in text
    assert "|# # # #\n" in text


def test_the_cache_is_used_and_may_be_damaged(folder_of, cache, monkeypatch):
    folder = folder_of(GAME)
    first = season([folder])
    with monkeypatch.context() as patch:
        patch.setattr("cluedo_cli.assistant.season.Judge", None)
        patch.setattr("cluedo_cli.assistant.season.tells_by_name", None)
        assert season([folder]) == first
    for file in cache.iterdir():
        file.write_bytes(b"\xff[")
    assert season([folder]) == first


def test_the_csv_keeps_a_name_as_text(folder_of):
    log = 'players: Ann, "=Bob", Cyd\nAnn accuses Plum, Rope, Lounge; right'
    rows = list(csv.reader(cluedo("season", "--csv", folder_of(log)).out.splitlines()))
    assert rows[0] == ["name", "games", "wins", "wrong_accusations", "habits"]
    assert [row[0] for row in rows[1:]] == ["Ann", "'=Bob", "Cyd"]


def test_copies_of_a_log_are_one_game_and_the_fullest_counts(folder_of):
    earlier = "\n".join(FINISHED.splitlines()[:12])
    found = season([folder_of(earlier, FINISHED, earlier, FINISHED)])
    assert [game.winner for game in found.at_table.history] == ["Ann"]
    assert found.warnings == ()


def test_a_conflict_copy_that_has_diverged_is_named(folder_of):
    other_way = "\n".join([*FINISHED.splitlines()[:12], "Dee accuses Plum, Rope, Hall; right"])
    found = season([folder_of(other_way, FINISHED)], name_of=lambda file: file.name)
    assert [game.winner for game in found.at_table.history] == ["Ann"]
    assert [warning.message for warning in found.warnings] == [
        "99.clue and 98.clue are one game, but they differ; only 98.clue counts"
    ]


def test_a_file_with_no_list_of_players_counts_only_if_it_is_given_by_name(folder_of):
    notes = folder_of() / "notes.txt"
    notes.write_text("Scarlet suggests Plum, Rope, Library; Green passes; White shows ?")
    found = season([notes.parent])
    assert (found.games, found.warnings, season([notes]).games) == (0, (), 1)


def test_i_am_who_keeps_the_log_most_and_a_name_has_its_usual_spelling(folder_of):
    bobs = "players: ANN, BOB, CYD, DEE\nme: BOB\nANN skips"
    players = season([folder_of(BOB_WINS, BOB_WINS_AGAIN, bobs)]).players
    mine = {player.name: player.is_me for player in players}
    assert mine == {"Ann": True, "Bob": False, "Cyd": False, "Dee": False}


def test_an_unfinished_practice_game_is_no_loss(folder_of):
    won = PRACTICE + TABLE + "Ann accuses Plum, Rope, Lounge; right"
    found = season([folder_of(won, PRACTICE + GAME, PRACTICE + BOB_WINS)])
    assert found.practice_summary == "In practice, you won 1 of 2 games. 1 more is unfinished."
    assert found.to_json()["practice"]["unfinished"] == 1


def test_in_simulated_games_i_am_the_first_bot_whatever_my_seat(tmp_path):
    options = "--bots", "logic,pencil,pencil", "--games", 3, "--jobs", 1, "--logs", tmp_path / "all"
    wins = [bot["wins"] for bot in answer("simulate", *options)["bots"]]
    found = answer("season", tmp_path / "all")
    assert {game["me"] for game in found["history"]} == {"Ann", "Bob", "Cyd"}
    assert [records(found)[name][1] for name in ("logic", "pencil", "pencil 2")] == wins
    assert [player["name"] for player in found["players"] if player["is_me"]] == ["logic"]
