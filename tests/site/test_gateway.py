import json
import sys
from itertools import count

import pytest

from cluedo_cli.site.gateway import Gateway
from tests import brute
from tests.helpers import GAME, sized

ROOT = "https://example.test/a%20b/app/"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    (tmp_path / "games").mkdir()
    (tmp_path / "games/é 1.clue").write_text(GAME)
    return tmp_path / "games"


def ask(gateway, path, letter=None):
    method, body = ("POST", json.dumps(letter).encode()) if letter else ("GET", b"")
    answer = gateway.answer(method, path, '{"content-type": "application/json"}', body)
    return answer and (json.loads(answer[0]), answer[1].decode())


def interrupted(gateway, path, after, letter=None):
    """Ask, with Ctrl-C at each call and return from the one numbered `after`."""
    events = count()
    sys.setprofile(lambda frame, *_: next(events) >= after and gateway.heed(2, frame))
    try:
        return ask(gateway, path, letter), next(events)
    finally:
        sys.setprofile(None)


def test_pages_are_served_under_the_root_with_no_key(folder):
    gateway = Gateway(str(folder), ROOT)
    assert 'href="/a%20b/app/game/%C3%A9%201.clue"' in ask(gateway, "/")[1]
    assert ask(gateway, "/game/%C3%A9%201.clue/download")[1] == GAME
    head, _ = ask(gateway, "/game/new.clue?x=1")
    assert (head["status"], head["headers"]["Location"]) == (302, "/a%20b/app/new?name=new.clue")


def test_a_tap_never_gives_way(folder):
    gateway, game = Gateway(str(folder), ROOT), "/game/%C3%A9%201.clue"
    letter = {"id": "1", "seen": json.loads(ask(gateway, f"{game}/state")[1])["mark"]}
    tap = {"do": "type", "text": "Bob has White"}
    assert interrupted(gateway, f"{game}/tap", 0, letter | {"tap": tap})[0][0]["status"] == 200
    assert (folder / "é 1.clue").read_text() == f"{GAME}Bob has White\n"


@pytest.mark.parametrize("question", ["advice", "review"])
def test_work_that_gave_way_anywhere_ends_with_the_same_answer(folder, question):
    (folder / "game.clue").write_text(brute.random_game(3, 4, 9).text)

    def opened():
        gateway = Gateway(str(folder), ROOT)
        version = json.loads(ask(gateway, "/game/game.clue/state")[1])["version"]
        return gateway, f"/game/game.clue/{question}?version={version}", version

    gateway, path, version = opened()
    expected = ask(gateway, path)[1].replace(version, "")
    _, events = interrupted(*opened()[:2], after=float("inf"))
    gateway, path, version = opened()
    # What is kept makes each try shorter, so the last may get to the end.
    steps = sized(12, 200)
    tries = [interrupted(gateway, path, events * step // steps)[0] for step in range(steps)]
    assert tries.count(None) >= 3
    assert ask(gateway, path)[1].replace(version, "") == expected
