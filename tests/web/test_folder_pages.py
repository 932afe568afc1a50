import io
import re

import pytest

from tests.helpers import GAME, cluedo, meaning


def upload(site, data):
    return site.client.post(
        "/bring-in", data={"name": "in.clue", "file": (io.BytesIO(data), "../x.clue")}
    )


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
    seen = re.search(r'name="seen" value="(\w+)"', site.text("/game/in.clue"))[1]
    for _ in range(2):
        site.client.post("/game/in.clue/mend", data={"seen": seen, "fix": 0})
    assert site.state("in.clue")["lastLine"].startswith("Ann suggests White, Rope, Hall;")
    assert (site.folder / "in.clue").read_text().count("# was: Ann sugests") == 1


def test_text_that_was_edited_is_not_saved_over_a_newer_file_and_is_not_lost(site, path):
    seen = re.search(r'name="seen" value="(\w+)"', site.text("/game/game.clue/mend"))[1]
    path.write_text(GAME + "Ann skips\n")
    page = site.client.post(
        "/game/game.clue/mend", data={"seen": seen, "text": GAME + "# mine"}
    ).text
    assert "has changed since" in page and "# mine" in page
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


def test_a_game_with_a_refused_line_stays_open_and_is_not_renamed(site, path):
    site.tap({"do": "type", "text": "gr rp lo zz"})
    for number in range(6):
        path.with_name(f"{number}.clue").write_text(GAME)
        site.state(f"{number}.clue")
    refusal = site.client.post("/game/game.clue/rename", data={"new": "old"})
    assert "gr rp lo zz" in refusal.text and path.exists()


def test_what_is_not_valid_text_is_left_out_or_refused(site, path):
    path.with_name("f\udcff.clue").write_text(GAME)
    assert "game" in site.text("/games") and "1 game" in site.text("/season")
    assert site.tap({"do": "type", "text": "why \ud800"}).status_code == 400
