"""Logs as people type and save them."""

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


SAVED = {
    "upper": GAME.upper(),
    "lower": GAME.lower(),
    "spaces": GAME.replace(" ", " \t\u00a0").replace("\n", "  \n\n"),
    "crlf": GAME.replace("\n", "\r\n"),
    "cr": GAME.replace("\n", "\r"),
    "full stops": GAME.replace("\n", ".\n"),
    "commas": GAME.replace(";", ","),
    "dashes": GAME.replace(";", " —"),
    "bullets": re.sub("(?m)^(?=.)", "• ", GAME),
    "numbers": "".join(f"{n}) {line}\n" for n, line in enumerate(GAME.splitlines(), 1)),
    "title": f"Christmas at the Hall\n=====\n{GAME}",
    "headers last": GAME.removeprefix(TABLE) + "\n".join(reversed(TABLE.splitlines())),
    "replies on their own lines": GAME.replace("; wrong", ", wrong").replace("; ", "\n  "),
    **{name: ("Zoë’s game\n" + GAME).encode(name) for name in ("utf-8-sig", "utf-16", "cp1252")},
    **{
        f"an escape in {e}": f"# é\x1b[2J\n{GAME}".encode(e)
        for e in ("utf-8", "utf-16-le", "cp1252")
    },
    "utf-16 with no mark": GAME.encode("utf-16-be"),
}


@pytest.mark.parametrize("way", SAVED)
def test_the_way_that_a_log_is_saved_changes_nothing(way):
    log = SAVED[way] if isinstance(SAVED[way], bytes) else SAVED[way].encode()
    assert answer("odds", log=log)["cards"] == CLEAN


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


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("Miss Scarlett", "Scarlet"),
        ("Col. Mustard", "Mustard"),
        ("Mr Green", "Green"),
        ("Dagger", "Knife"),
        ("Spanner", "Wrench"),
        ("Lead Piping", "Lead Pipe"),
        ("Gun", "Revolver"),
        ("ball room", "Ballroom"),
        ("cons", "Conservatory"),
    ],
)
def test_other_names_for_cards(typed, card):
    assert answer("deduce", log=f"players: A1, B1\nB1 has {typed}")["holders"][card] == ["B1"]


@pytest.mark.parametrize(
    "name", ["Zoë", "Мария", "美咲", "Mary Jane", "O'Neil", "Anne-Marie", "Rose"]
)
def test_players_of_any_name(name):
    holders = answer("deduce", log=GAME.replace("Cyd", name))["holders"]
    assert holders["Rope"] == [name]


def test_a_player_named_like_a_card_is_told_apart_by_position():
    log = "players: Hall, Green, Ann\nHall suggests Green, Rope, Hall; Green shows Green"
    assert answer("deduce", log=log)["holders"]["Green"] == ["Green"]


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("Ann sugests Plum, Rope, Library", "did you mean suggests?"),
        ("Anne suggests Plum, Rope, Library", "did you mean Ann?"),
        ("Ann suggests Plum, Rope, L", "Library or Lounge"),
        ("Ann suggests Plum, Rope", "no room is named"),
        ("Ann suggests Orchid, Rope, Hall", "`edition: 2016`"),
        ("Ann made some tea", "doesn't say what anyone did"),
        ("Ann accuses Plum, Rope, Library", "how it ended"),
        ("Ann suggests Plum, Rope, Hall; Ann shows Hall", "made this suggestion"),
        ("Bob accuses Plum, Rope, Hall; wrong\nBob suggests Plum, Rope, Hall", "Bob is out"),
        ("Bob accuses Plum, Rope, Lounge; right\nCyd rolls 7", "the game ended"),
        (
            "Bob suggests Plum, Rope, Library; Cyd passes; others pass, lack Hall",
            "a name is missing",
        ),
        ("Bob suggests Plum, Rope, Library; Ann shows no one", "no one"),
        ("// Bob has Rope", "struck out"),
        ("pile has Rope", "face down"),
        ("me: Bob", "already given on line 2"),
        ("edtion: 2016", "`edition:`"),
    ],
)
def test_an_error_names_its_cause_and_its_place(line, says):
    status, out, err = cluedo("deduce", log=TABLE + line)
    assert (status, out) == (2, "")
    assert re.match(rf"<stdin>:{4 + line.count(chr(10))}:\d+: ", err)
    assert says in err


def test_all_errors_are_reported_at_once_with_a_caret():
    log = TABLE + "Bob suggests Plum, Rpe, Library; Cyd shows ?\n" + TURN + "\nCid has Rope"
    assert answer("check", log=log, status=2)["error"]["lines"] == [4, 6]
    assert cluedo("check", log=log).err.splitlines()[:3] == [
        '<stdin>:4:20: no card is called "Rpe"',
        "  Bob suggests Plum, Rpe, Library; Cyd shows ?",
        "                     ^^^ did you mean Rope?",
    ]


def test_a_table_is_inferred_from_the_turns():
    found = answer(
        "deduce", log="Scarlet suggests Plum, Rope, Library; Green passes; White shows ?"
    )
    assert "Scarlet, Green and White" in found["warnings"][0]["message"]
    assert found["holders"]["Rope"] == ["Scarlet", "White", "envelope"]


@pytest.mark.parametrize(
    "line", ["Ann Plum Rpe Hall Bob", "Bob pl rp li c", "Bob hs Rope", "Bobb hs Rope"]
)
def test_a_garbled_turn_above_the_headers_is_not_taken_for_a_title(line):
    assert answer("check", log=f"{line}\n{GAME}", status=2)["error"]["lines"] == [1]


def test_a_reply_in_the_passive():
    typed, clean = (GAME.replace("Dee shows ?", end) for end in ("disproved by Dee", "Dee shows"))
    assert game_of(typed) == game_of(clean)


def test_an_uneven_split_is_assumed_with_a_warning():
    log = "players: Ann, Bob, Cyd, Dee\nme: Ann\nhand: Plum, Rope, Hall, Study"
    assert "Ann 4, Bob 5, Cyd 5, Dee 4" in answer("check", log=log)["warnings"][0]["message"]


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
