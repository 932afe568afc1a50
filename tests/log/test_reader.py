import re

import pytest

from tests.helpers import CASES, GAME, TABLE, answer, cluedo, game_of

TURN = "Ann suggests Plum, Rope, Library; Bob passes; Cyd passes; Dee shows Rope"


CLEAN = answer("odds", log=GAME)["cards"]


@pytest.mark.parametrize("path", sorted((CASES / "typed").iterdir()), ids=lambda path: path.name)
def test_a_typed_game_reads_like_the_clean_one(path):
    assert answer("odds", path)["cards"] == CLEAN


@pytest.mark.parametrize("path", sorted((CASES / "refused").iterdir()), ids=lambda path: path.name)
def test_a_bad_log_is_refused_at_its_lines(path):
    status, *lines = map(int, re.findall(r"\d+", path.read_text().splitlines()[0]))
    assert answer("deduce", path, status=status)["error"]["lines"] == lines


@pytest.mark.parametrize(
    "typed",
    [
        "I asked Prof. Plum with rope in the library; Bob and Cyd pass; Dee showed me the Rope.",
        "me asks lib, rope, plum; dee shows rope",
        "Ann guesses plum rope library, Bob can’t, Cyd has none, Dee refutes with the Rope",
        "Ann suggests Plum, Rope, Library; Cyd passes; Bob passes; Dee disproves Rope",
        "Scarlet suggests Plum, Rope, Library; Plum shows Rope",
        "[21:05] T3: Ann suggests Plum, Rope, Library; Bob hasn't got any; Dee shows Rope",
        "a) Ann suggests Plum, Rope, Library; Cyd answered none; Dee shows Rope",
        "- [x] Ann suggests Plum, Rope, Library; Dee shows Rope",
        "Turn 1: Ann: suggests Plum/Rope/Library - Dee shows Ann the Rope",
    ],
)
def test_one_turn_in_many_words(typed):
    assert game_of(TABLE + typed).events == game_of(TABLE + TURN).events


def test_a_reply_in_the_passive():
    typed, clean = (GAME.replace("Dee shows ?", end) for end in ("disproved by Dee", "Dee shows"))
    assert game_of(typed) == game_of(clean)


def test_nothing_is_assumed_of_seats_after_the_last_reply():
    unfinished = TABLE + "Ann suggests Plum, Rope, Library; Cyd passes\n"
    assert answer("deduce", log=unfinished)["holders"]["Rope"] == ["Dee", "envelope"]
    assert not answer("check", log=unfinished)["warnings"]
    later = answer("check", log=unfinished + "Bob suggests Plum, Rope, Hall")
    assert later["warnings"][0]["lines"] == [4]


@pytest.mark.parametrize(
    ("edition", "typed", "card", "cards"),
    [
        ("2016", "Dr. Orchid", "Orchid", 21),
        ("2012", "games room", "Games Room", 21),
        ("Master Detective", "Sergeant Grey", "Gray", 30),
        ("master-detective", "Peach", "Peach", 30),
        ("german", "Gruen", "Grün", 21),
        ("german", "Frau Weiss", "Weiß", 21),
        ("french", "cle anglaise", "Clé anglaise", 21),
    ],
)
def test_editions(edition, typed, card, cards):
    holders = answer("deduce", log=f"edition: {edition}\nplayers: X, Y, Z\nY has {typed}")[
        "holders"
    ]
    assert (holders[card], len(holders)) == (["Y"], cards)


def test_master_detective_has_its_own_rule_and_prefixes():
    table = "edition: master-detective\nplayers: Ann, Bob, Cyd\n"
    assert answer("check", log=table + "Ann asks Rose, Rope, Gazebo; Bob shows; Cyd shows")["ok"]
    assert "Peacock or Peach" in cluedo("check", log=table + "Bob has Peac").err
    assert [e["answers"] for e in answer("editions")["editions"]].count("all") == 1


def test_a_seat_that_the_line_before_went_beyond_cannot_show_after_all():
    ran = cluedo(
        "deduce", log=TABLE + "Ann suggests Plum, Rope, Library; Cyd passes\nBob shows Rope"
    )
    assert (ran.status, "Bob has passed" in ran.err) == (2, True)
