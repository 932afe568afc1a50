"""`add` never loses a line."""

import os
import resource
import subprocess
import sys

import pytest

from tests import brute
from tests.helpers import COMMAND, GAME, TABLE, answer, cluedo, process

LINE = "Bob has Lounge"


@pytest.fixture
def log(tmp_path):
    path = tmp_path / "game.clue"
    path.write_text(GAME)
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_the_encoding_comments_and_line_ends_survive(log, encoding, end):
    before = ("# Zoë’s\n" + GAME).replace("\n", end)
    log.write_bytes(before.rstrip().encode(encoding))
    assert answer("add", log, LINE + " # é")["line"] == 9
    assert log.read_bytes() == f"{before}{LINE} # é{end}".encode(encoding)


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
    assert (tmp_path / "new.clue").read_text() == GAME


def test_an_export_is_not_appended_to(log):
    log.write_text(export := cluedo("fmt", "--json", log).out)
    assert (cluedo("add", log, LINE).status, log.read_text()) == (2, export)


def test_links_and_permissions_survive(log):
    log.chmod(0o640)
    (link := log.with_name("link.clue")).symlink_to(log)
    answer("add", link, LINE)
    assert link.is_symlink()
    assert (log.stat().st_mode & 0o777, log.read_text()) == (0o640, f"{GAME}{LINE}\n")


def test_concurrent_adds_all_land(log):
    lines = [f"Ann lacks {room}" for room in brute.ROOMS[:5] + brute.ROOMS[7:]]
    adders = [subprocess.Popen([*COMMAND, "add", log, n], stdout=subprocess.DEVNULL) for n in lines]
    assert [adder.wait(120) for adder in adders] == [0] * len(lines)
    assert sorted(log.read_text().removeprefix(GAME).splitlines()) == sorted(lines)


def test_a_full_disk_leaves_the_file_whole(log):
    def nearly_full():
        resource.setrlimit(resource.RLIMIT_FSIZE, (len(GAME) + 4, len(GAME) + 4))

    # Python would leave its own cache files cut short too.
    uncached = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    ran = process("add", log, LINE, preexec_fn=nearly_full, env=uncached)
    assert (ran.returncode, log.read_text()) == (2, GAME)
    assert "the log is unchanged" in ran.stderr
    assert list(log.parent.iterdir()) == [log]


def test_a_kill_in_mid_write_leaves_the_file_whole(log):
    dying = (
        "import os; os.fsync = lambda _: os.kill(os.getpid(), 9); import cluedo_cli.__main__ as m"
    )
    assert (
        subprocess.run([sys.executable, "-c", f"{dying}; m.main()", "add", log, LINE]).returncode
        == -9
    )
    assert log.read_text() == GAME
    assert answer("add", log, LINE)["ok"]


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
        ("", "c pl kn ha a", "Cyd suggests Plum, Knife, Hall; Dee passes"),
        (
            "Bob asks Plum, Rope, Hall",
            "no yes",
            "Bob suggests Plum, Rope, Hall; Cyd passes; Dee shows ?",
        ),
        ("answers: all\nBob asks Plum, Rope, Hall", "Cyd pass", "Cyd pass"),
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


def test_a_file_is_never_left_in_two_encodings(log):
    log.write_bytes(("# Zoë\n" + GAME).encode("cp1252"))
    answer("add", log, LINE + " # 美")
    assert log.read_text("utf-8-sig") == f"# Zoë\n{GAME}{LINE} # 美\n"


def test_a_reply_that_is_written_into_its_line_keeps_the_comment(log):
    log.write_text(TABLE + "Bob suggests Plum, Rope, Library # slowly\n")
    answer("add", log, "d")
    assert log.read_text() == TABLE + "Bob suggests Plum, Rope, Library; Dee shows ?  # slowly\n"
