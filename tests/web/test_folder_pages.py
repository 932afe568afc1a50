import io
import re
from datetime import date, timedelta
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from cluedo_cli.web.served_folder import Games
from tests.helpers import GAME, TABLE, cluedo, meaning


def upload(site, data):
    return site.client.post("/bring-in", data={"file": (io.BytesIO(data), "../in.clue")})


def test_an_uploaded_log_is_kept_byte_for_byte(site):
    data = ("# Frühstück\n" + GAME).replace("\n", "\r\n").encode("utf-16")
    upload(site, data)
    assert site.client.get("/game/in.clue/download").data == data


def test_an_export_becomes_a_log(site):
    upload(site, cluedo("fmt", "--json", log=GAME).out.encode())
    assert meaning((site.folder / "in.clue").read_text()) == meaning(GAME)


@pytest.mark.parametrize(
    ("data", "status"),
    [(b"", 400), (b"# nothing", 400), (b'{"a": 1}', 400), (b"x\n" * 600_000, 413)],
    ids=range(4),
)
def test_what_is_no_game_is_refused(site, data, status):
    assert upload(site, data).status_code == status
    assert not (site.folder / "in.clue").exists()


def test_a_log_with_a_mistake_is_kept_and_mended_by_a_tap(site):
    upload(site, (GAME + "Ann sugests White, Rope, Hall; Cyd had it\n").encode())
    seen = re.search(r'name="seen" value="([\w-]+)"', site.text("/game/in.clue"))[1]
    for _ in range(2):
        site.client.post("/game/in.clue/mend", data={"seen": seen, "fix": 0})
    assert site.state("in.clue")["lastLine"].startswith("Ann suggests White, Rope, Hall;")
    assert (site.folder / "in.clue").read_text().count("# was: Ann sugests") == 1


def test_text_that_was_edited_is_not_saved_over_a_newer_file_and_is_not_lost(site, path):
    seen = re.search(r'name="seen" value="([\w-]+)"', site.text("/game/game.clue/mend"))[1]
    path.write_text(GAME + "Ann skips\n")
    page = site.client.post(
        "/game/game.clue/mend", data={"seen": seen, "text": GAME + "# mine"}
    ).text
    assert "changed from outside" in page and "# mine" in page
    assert path.read_text() == GAME + "Ann skips\n"


@pytest.mark.parametrize("new", ["", "../up", ".hidden", "a/b", "x" * 81, "other", "a\nb"])
def test_a_rename_writes_over_nothing_and_stays_in_the_folder(site, path, new):
    path.with_name("other.clue").write_text("# mine")
    assert site.client.post("/game/game.clue/rename", data={"new": new}).status_code == 400
    assert (path.read_text(), path.with_name("other.clue").read_text()) == (GAME, "# mine")


def test_a_practice_game_keeps_its_deal_when_it_is_renamed(site):
    site.client.post("/practice", data={"name": "p.clue", "bot": "logic", "count": 2})
    site.client.post("/game/p.clue/rename", data={"new": "Sunday"})
    assert site.state("Sunday.clue")["pad"]["isPractice"]


def test_an_unsettled_entry_outlives_the_games_leaving_memory_and_its_renaming(site, path):
    site.tap({"do": "type", "text": "gr rp lo zz"})
    for number in range(6):
        path.with_name(f"{number}.clue").write_text(GAME)
        site.state(f"{number}.clue")
    assert "gr rp lo zz" in site.state()["parts"]["problem"]
    site.client.post("/game/game.clue/rename", data={"new": "old"})
    assert "gr rp lo zz" in site.state("old.clue")["parts"]["problem"]


def test_every_game_of_an_export_arrives_under_its_own_name(site, tmp_path):
    table = "players: Ann, Bob, Cyd\n"
    logs = {tmp_path / "game.clue": table, tmp_path / "Boxing Day.clue": f"{table}Ann skips\n"}
    for log, text in logs.items():
        log.write_text(text)
    for _ in range(2):
        upload(site, cluedo("fmt", "--json", *logs).out.encode())
    found = {path.name: path.read_text() for path in site.folder.glob("*.clue")}
    assert found == {
        "game.clue": GAME,
        "game-2.clue": table,
        "Boxing Day.clue": f"{table}Ann skips\n",
    }


def test_a_downloaded_practice_game_opens_for_review(site):
    site.client.post("/practice", data={"name": "p.clue", "bot": "pencil", "count": 2})
    site.tap({"do": "resign"}, "p.clue")
    upload(site, site.client.get("/game/p.clue/download").data)
    page = site.text("/game/in.clue")
    assert "Step through the game" in page and str(site.folder) not in page


def test_an_upload_does_not_become_the_same_table(site):
    upload(site, f"date: 2999-01-01\n{GAME.replace('Bob', 'Stranger')}".encode())
    site.client.post("/game/in.clue/rename", data={"new": "theirs"})
    assert "like=game.clue" in site.text("/games")
    assert "Stranger" not in site.text("/new?a=classic&a=first")


def test_a_deleted_game_can_be_brought_back_with_its_deal(site):
    site.client.post("/practice", data={"name": "p.clue", "bot": "logic", "count": 2})
    before = (site.folder / "p.clue").read_text()
    page = site.client.post("/game/p.clue/delete", follow_redirects=True).text
    assert "p is deleted" in page and "/game/p.clue" not in page
    site.client.post("/deleted/p.clue/restore")
    assert (site.folder / "p.clue").read_text() == before
    assert site.state("p.clue")["pad"]["isPractice"] and "Deleted games" not in site.text("/games")


def test_restoring_writes_over_no_newer_game_of_that_name(site, path):
    site.client.post("/game/game.clue/delete")
    path.write_text(TABLE)
    site.client.post("/deleted/game.clue/restore")
    assert (path.read_text(), path.with_name("game-2.clue").read_text()) == (TABLE, GAME)


def test_a_game_is_renamed_to_another_letter_case(site, path):
    site.client.post("/game/game.clue/rename", data={"new": "Game"})
    assert [one.name for one in site.folder.iterdir()] == ["Game.clue"]


def test_a_long_list_reads_only_the_games_on_its_page(site, path, monkeypatch):
    for day in range(1, 121):
        path.with_name(f"{day}.clue").write_text(
            f"date: {date(2000, 1, 1) + timedelta(day)}\n{TABLE}"
        )
    read, log_of = [], Games.log_of
    monkeypatch.setattr(
        Games, "log_of", lambda games, path: read.append(path.stem) or log_of(games, path)
    )
    assert "Older games" in site.text("/games")
    assert read == ["game", *map(str, range(120, 71, -1))]
    assert "Older games" not in (last := site.text("/games?from=100")) and "/game/1.clue" in last


def test_private_notes_that_happen_to_parse_are_not_served(site, path):
    path.with_name("diary.txt").write_text("Ann skips\nBob skips\n")
    assert "diary" not in site.text("/games")
    assert site.client.get("/game/diary.txt/download").status_code == 404


def test_what_is_not_valid_text_is_left_out_or_refused(site, path):
    path.with_name("f\udcff.clue").write_text(GAME)
    assert "game" in site.text("/games") and "1 game" in site.text("/season")
    assert site.tap({"do": "type", "text": "why \ud800"}).status_code == 400


def zipped(files):
    with ZipFile(data := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


def test_all_games_leave_as_one_zip_and_come_back_the_same(site, path):
    (path.parent / "é 2.clue").write_bytes(f"{GAME}Bob has Plum\n".encode("utf-16"))
    for private in (".game.clue.deal", "diary.txt"):
        (path.parent / private).write_text("secret")
    games = {log.name: log.read_bytes() for log in path.parent.glob("*.clue")}
    data = site.client.get("/games/download").data
    assert sorted(ZipFile(io.BytesIO(data)).namelist()) == sorted(games)
    path.unlink()
    assert upload(site, data).status_code == 303
    assert {log.name: log.read_bytes() for log in path.parent.glob("*.clue")} == games


def test_a_zip_gives_only_logs_and_only_to_our_folder(site, path):
    files = {"../up.clue": GAME, "a/b.clue": GAME, "__MACOSX/._b.clue": "\0", "c.png": "x"}
    assert upload(site, zipped(files)).status_code == 303
    assert not list(path.parent.parent.glob("*.clue"))
    assert (path.parent / "b.clue").read_text() == GAME
    assert "can&#39;t be read" in upload(site, zipped(files)[:-30]).text
    assert upload(site, zipped({"c.png": "x"})).status_code == 400
    assert upload(site, zipped({"big.clue": "\n" * 9_000_000})).status_code == 413
