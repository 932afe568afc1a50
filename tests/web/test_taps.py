import random

import pytest

from tests.helpers import GAME, ROOT, possible, sized

KINDS = "suggest reply show accuse fact skip leave roll passage move change-card change-replies"
KINDS += " change-player change-verdict amend delete undo redo drop accept mend note hint type"
KINDS += " reveals show-next estimate"
VALUES = [
    None,
    True,
    False,
    -1,
    0,
    1,
    2,
    5,
    7,
    12,
    20,
    99,
    2.5,
    "",
    "x",
    "has",
    "G17",
    "someone",
    {},
]
VALUES += [
    "missed",
    [],
    [0],
    [5, 10, 16],
    [None, 7, None],
    [0, 0, 0],
    [[1, None]],
    [[2, 10], [3, 1]],
]
USUAL = {
    "seat": 0,
    "holder": 1,
    "card": 10,
    "cards": [5, 10, 16],
    "shows": [],
    "line": 5,
    "text": "x",
}
USUAL |= {"category": 1, "right": False, "verb": "has", "total": 7, "place": 12, "number": 1}


@pytest.mark.parametrize("log", [GAME, (ROOT / "examples/board.clue").read_text()])
def test_no_tap_however_odd_crashes_or_spoils_the_log(site, path, log):
    rng, statuses = random.Random(1), set()
    for _ in range(sized(60, 400)):
        if rng.random() < 0.3 or not statuses:
            path.write_text(log)
        odd = {rng.choice([*USUAL, "before", "ending"]): rng.choice(VALUES) for _ in range(3)}
        statuses.add(site.tap({"do": rng.choice(KINDS.split())} | USUAL | odd).status_code)
        assert possible(path.read_text())
    assert statuses == {200, 400}


@pytest.mark.parametrize(
    "body", ["", "[]", "{", '{"id": 1}', '{"id": "1", "seen": "", "tap": []}', "[" * 9000]
)
def test_a_body_that_is_no_tap_is_refused(site, body):
    response = site.client.post("/game/game.clue/tap", data=body, content_type="application/json")
    assert response.status_code == 400


def test_a_note_is_one_comment_whatever_is_in_it(site, path):
    site.tap({"do": "note", "text": "tea\nBob has Plum\r\u2028Bob has Green"})
    assert path.read_text() == GAME + "# tea Bob has Plum Bob has Green\n"


def test_in_practice_a_move_stands_and_nothing_secret_is_served(site, path):
    site.client.post("/practice", data={"name": "p.clue", "bot": "pencil", "count": 3})
    dealt = path.with_name("p.clue").read_text()
    for tap in ({"do": "undo"}, {"do": "delete", "line": 2}, {"do": "fact"}):
        assert "a move stands" in site.tap(tap, "p.clue").json["message"]["text"]
    assert "The deal" not in site.text("/game/p.clue/review")
    assert path.with_name("p.clue").read_text() == dealt
    assert not site.state("p.clue")["awaitsAdvice"]
