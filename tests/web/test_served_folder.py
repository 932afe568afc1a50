import os
from datetime import datetime
from urllib.parse import quote

import pytest

from tests.helpers import GAME, TABLE
from tests.web.site import Site

OUTSIDE = [
    "../secret.clue",
    "..\\secret.clue",
    "link.clue",
    "diary.txt",
    ".hidden.clue",
    "a\0.clue",
]
OUTSIDE += [".game.clue.deal", "deal.clue", "sub.clue", "x" * 300 + ".clue"]


@pytest.mark.parametrize("name", OUTSIDE)
def test_no_name_leads_out_of_the_folder_or_to_a_private_file(site, path, name):
    folder, secret = path.parent, path.parent.parent / "secret.clue"
    for file in (secret, folder / ".hidden.clue", folder / ".game.clue.deal"):
        file.write_text(TABLE.replace("Bob", "Secret"))
    (folder / "diary.txt").write_text("Secret thoughts")
    (folder / "link.clue").symlink_to(secret)
    (folder / "deal.clue").symlink_to(".game.clue.deal")
    (folder / "sub.clue").mkdir()
    before = {file: file.read_bytes() for file in folder.parent.rglob("*") if file.is_file()}
    for page in ("", "/download", "/mend", "/state", "/review"):
        assert site.client.get(f"/game/{quote(name, safe='')}{page}").status_code == 404
    assert site.client.get("/new", query_string={"like": name}).status_code == 404
    site.client.post(f"/game/{quote(name, safe='')}/delete")
    site.client.post(f"/deleted/{quote(name, safe='')}/restore")
    site.client.post("/practice", data={"name": name, "bot": "pencil", "count": 2})
    assert "Secret" not in site.text("/games") + site.text("/season")
    assert {
        file: file.read_bytes() for file in folder.parent.rglob("*") if file.is_file()
    } == before


def test_one_log_is_served_with_the_games_that_follow_it_and_no_others(path, tmp_path):
    for name in ("game-2.clue", "other.clue"):
        path.with_name(name).write_text(GAME)
    site = Site(path, tmp_path)
    assert 'data-address="/game/game.clue"' in site.text("/")
    assert "game-2" in site.text("/games") and "other" not in site.text("/games")
    assert site.client.get("/game/other.clue").status_code == 404


def test_a_log_that_is_not_there_yet_starts_with_the_set_up(tmp_path):
    assert "Which box" in Site(tmp_path / "new.clue", tmp_path).text("/")


def test_of_one_days_games_the_last_played_is_first_whether_or_not_it_is_dated(tmp_path):
    for hour, name, log in ((18, "undated", TABLE), (20, "tonight", f"date: 2026-03-06\n{GAME}")):
        (path := tmp_path / f"{name}.clue").write_text(log)
        os.utime(path, (when := datetime(2026, 3, 6, hour).timestamp(), when))
    page = Site(tmp_path, tmp_path).text("/games")
    assert page.index("tonight") < page.index("undated")
