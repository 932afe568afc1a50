import json

import pytest

from tests import brute
from tests.helpers import CASES, GAME, ROOT, answer, cluedo

LOGS = {
    **{path.name: path.read_bytes() for path in (CASES / "typed").iterdir()},
    **{path.name: path.read_bytes() for path in (ROOT / "examples").glob("*.clue")},
    **{f"random {seed}": brute.small_game(seed).text.encode() for seed in range(12)},
    "no table": b"Scarlet suggests Plum, Rope, Library; Green passes; White shows ?",
    "odd names": b'players: "Tom and Jerry", R2-D2, [red]Zed\nR2-D2 has Rope\n[red]Zed lacks Hall',
}


@pytest.mark.parametrize("name", LOGS)
def test_both_forms_round_trip(name):
    log = LOGS[name]
    text, export = cluedo("fmt", log=log).out, json.dumps(answer("fmt", log=log))
    assert cluedo("fmt", log=text).out == text == cluedo("fmt", log=export).out
    verdict = cluedo("odds", log=log)
    for copy in (text, export):
        again = cluedo("odds", log=copy)
        assert again.status == verdict.status
        assert again.out == verdict.out


def test_comments_and_titles_are_kept():
    log = f"Friday\n{GAME}# Dee looks cross\nbob has lounge # he dropped it\n"
    text = cluedo("fmt", log=log).out
    assert text.startswith("# Friday\n")
    assert text.endswith("# Dee looks cross\nBob has Lounge  # he dropped it\n")


def test_an_export_keeps_the_line_numbers():
    export = cluedo("fmt", "--json", log=f"\n\n{GAME}\n\nBob has Plum").out
    assert answer("check", log=export, status=3)["error"]["lines"] == [6, 12]


def test_several_exports_in_one_stream_are_several_logs():
    exports = cluedo("fmt", "--json", CASES / "face-up.clue", CASES / "two-players.clue").out
    assert len(cluedo("deduce", "--json", log=exports).out.splitlines()) == 2
