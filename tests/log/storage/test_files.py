import os
import resource
import subprocess
import sys
from unittest import mock

import pytest

from cluedo_cli.live.saving import save_over
from cluedo_cli.log.storage.files import LogFile
from tests import brute
from tests.helpers import COMMAND, GAME, TABLE, answer, cluedo, process

LINE = "Bob has Lounge"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_the_encoding_comments_and_line_ends_survive(log, encoding, end):
    before = ("# Zoë’s\n" + GAME).replace("\n", end)
    log.write_bytes(before.rstrip().encode(encoding))
    assert answer("add", log, LINE + " # é")["line"] == 9
    assert log.read_bytes() == f"{before}{LINE}  # é{end}".encode(encoding)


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


def test_a_file_is_never_left_in_two_encodings(log):
    log.write_bytes(("# Zoë\n" + GAME).encode("cp1252"))
    answer("add", log, LINE + " # 美")
    assert log.read_text("utf-8-sig") == f"# Zoë\n{GAME}{LINE}  # 美\n"


@pytest.fixture
def names(tmp_path):
    (log := tmp_path / "game.clue").write_text(GAME)
    (link := tmp_path / "link.clue").hardlink_to(log)
    return log, link


def test_a_reader_with_the_file_open_sees_each_added_line(tmp_path):
    (log := tmp_path / "game.clue").write_text(GAME)
    with log.open() as tail:
        tail.read()
        answer("add", log, LINE)
        assert tail.read() == f"{LINE}\n"


def test_a_hard_link_survives_a_line_that_is_added_or_changed(names):
    log, link = names
    answer("add", log, "Ann suggests Plum, Rope, Lounge")
    answer("add", log, "no")
    assert link.read_text() == f"{GAME}Ann suggests Plum, Rope, Lounge; Bob passes\n"
    assert link.samefile(log)
    assert set(log.parent.iterdir()) == set(names)


def test_a_shorter_log_keeps_what_another_program_appended(names):
    log, link = names
    log.write_text(f"{GAME}{LINE}\n")
    save_over(log, LogFile(GAME.encode()), LogFile(TABLE.encode()))
    assert link.read_text() == f"{TABLE}{LINE}\n"


@pytest.mark.parametrize("line", [LINE, "no"])
def test_a_write_that_fails_is_taken_back(names, line):
    log, link = names
    log.write_text(before := f"{GAME}Ann suggests Plum, Rope, Lounge\n")
    with mock.patch.object(os, "fsync", side_effect=[None, OSError(5, "Input/output error")]):
        ran = cluedo("add", log, line)
    assert (ran.status, link.read_text()) == (2, before)
    assert "the log is unchanged" in ran.err
