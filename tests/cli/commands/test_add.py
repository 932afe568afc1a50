import pytest

from tests.helpers import GAME, TABLE, answer, cluedo

LINE = "Bob has Lounge"


@pytest.mark.parametrize(
    ("line", "status"),
    [("Bob has Rpe", 2), ("Bob has Rope", 3), ("", 2), (f"{LINE}\n{LINE}", 2), ("#" * 1001, 5)],
)
def test_a_refusal_leaves_the_file_whole(log, line, status):
    assert "error" in answer("add", log, line, status=status)
    assert log.read_text() == GAME
    assert list(log.parent.iterdir()) == [log]


def test_a_log_can_be_built_from_nothing(tmp_path):
    for line in GAME.splitlines():
        answer("add", tmp_path / "new.clue", line)
    assert (tmp_path / "new.clue").read_text() == cluedo("fmt", log=GAME).out


def test_an_export_is_not_appended_to(log):
    log.write_text(export := cluedo("fmt", "--json", log).out)
    assert (cluedo("add", log, LINE).status, log.read_text()) == (2, export)


@pytest.mark.parametrize(
    ("before", "keys", "line"),
    [
        ("", "pl ro li c ro", "Ann suggests Plum, Rope, Library; Cyd shows Rope"),
        (
            "",
            "w lead pipe dining room -",
            "Ann suggests White, Lead Pipe, Dining Room; nobody shows",
        ),
        ("", "c pl kn li a", "Cyd suggests Plum, Knife, Library; Ann shows Knife"),
        ("", "pl ro li dee passes", "Ann suggests Plum, Rope, Library; Dee passes"),
        ("", "pl ro li no c", "Ann suggests Plum, Rope, Library; Bob passes; Cyd shows ?"),
        ("", "c pl kn ha a", "Cyd suggests Plum, Knife, Hall; Ann shows ?"),
        (
            "Bob asks Plum, Rope, Hall",
            "no yes",
            "Bob suggests Plum, Rope, Hall; Cyd passes; Dee shows ?",
        ),
        ("answers: all\nBob asks Plum, Rope, Hall", "Cyd pass", "Cyd passes"),
        ("board: classic", "7", "Ann rolls 7"),
        ("Ann rolls 8", "lou", "Ann enters Lounge"),
    ],
)
def test_shorthand_is_stored_as_a_full_line(log, before, keys, line):
    log.write_text(TABLE + before)
    answer("add", log, keys)
    assert log.read_text().splitlines()[-1] == line


def test_ambiguous_shorthand_is_refused(log):
    assert "ambiguous" in answer("add", log, "p ro li", status=2)["error"]["message"]


@pytest.mark.parametrize("junk", ["-", "7", "---", "?"])
def test_a_mark_that_says_nothing_is_not_saved(log, junk):
    assert (cluedo("add", log, "--", junk).status, log.read_text()) == (2, GAME)


def test_a_reply_that_is_written_into_its_line_keeps_the_comment(log):
    log.write_text(TABLE + "Bob suggests Plum, Rope, Library # slowly\n")
    answer("add", log, "d")
    assert log.read_text() == TABLE + "Bob suggests Plum, Rope, Library; Dee shows ?  # slowly\n"


@pytest.mark.parametrize(
    ("typed", "saved"),
    [
        ("- BOB has got the lounge.  # saw it", ["Bob has Lounge  # saw it"]),
        ("Dice = one", ["dice: 1"]),
        ("Round 2", ["# Round 2"]),
        (
            "I asked for Green with the gun in the hall|Bob can't|nobody",
            ["Ann suggests Green, Revolver, Hall", "Bob passes", "Cyd passes; Dee passes"],
        ),
    ],
)
def test_a_line_is_saved_in_canonical_form_with_its_comment(log, typed, saved):
    for line in typed.split("|"):
        answer("add", log, "--", line)
    assert log.read_text() == GAME + "".join(f"{line}\n" for line in saved)


def test_a_warning_about_the_words_as_typed_is_still_given(log):
    (warning,) = answer("add", log, "Bob has Green/Lounge")["warnings"]
    assert "`has one of`" in warning["message"]


def test_a_refused_line_comes_with_offers(log):
    (detail,) = answer("add", log, "Bob has Lunge", status=2)["error"]["details"]
    assert detail["offers"][0] == "Bob has Lounge"
