import os
import resource
import subprocess
import sys
from itertools import count
from unittest import mock

import pytest
from filelock import FileLock

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.log.storage import saving
from tests import brute
from tests.helpers import COMMAND, GAME, TABLE, answer, cluedo, process

LINE = "Bob has Lounge"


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
    saving.save(log, GAME.encode(), TABLE.encode())
    assert link.read_text() == f"{TABLE}{LINE}\n"


@pytest.mark.parametrize("line", [LINE, "no"])
def test_a_write_that_fails_is_taken_back(names, line):
    log, link = names
    log.write_text(before := f"{GAME}Ann suggests Plum, Rope, Lounge\n")
    with mock.patch.object(os, "fsync", side_effect=[None, OSError(5, "Input/output error")]):
        ran = cluedo("add", log, line)
    assert (ran.status, link.read_text()) == (2, before)
    assert "the log is unchanged" in ran.err


def test_a_program_that_holds_the_file_open_loses_no_line_to_an_edit(log):
    with log.open("a") as writer:
        saving.save(log, GAME.encode(), TABLE.encode())
        writer.write(f"{LINE}\n")
    assert log.read_text() == f"{TABLE}{LINE}\n"


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file to another group")
def test_the_file_keeps_its_group_and_the_umask_is_left_alone(log):
    os.chown(log, -1, 4321)
    with mock.patch.object(os, "umask", side_effect=AssertionError):
        saving.save(log, GAME.encode(), TABLE.encode())
        saving.save(log.with_name("new.clue"), b"", TABLE.encode())
    assert (log.stat().st_gid, log.read_text()) == (4321, TABLE)


@pytest.mark.parametrize("by_renaming", [False, True])
@pytest.mark.parametrize("at_sync", [1, 2])
def test_an_editors_save_in_the_midst_of_ours_is_kept_and_so_is_our_line(log, by_renaming, at_sync):
    edited, syncs = GAME.replace("Kitchen", "Ballroom"), count(1)

    def editor_saves(_):
        if next(syncs) == at_sync:
            text = log.read_text().replace("Kitchen", "Ballroom") if at_sync == 2 else edited
            (log.with_name("new") if by_renaming else log).write_text(
                edited if by_renaming else text
            )
            if by_renaming:
                log.with_name("new").replace(log)

    with mock.patch.object(os, "fsync", editor_saves):
        answer("add", log, LINE)
    assert log.read_text() == f"{edited}{LINE}\n"


@pytest.mark.parametrize("new", [f"{GAME}{LINE}\n", GAME.replace("Ann sug", "Dee sug")[:-46]])
@pytest.mark.parametrize("written", [0, 1, 2])
def test_the_next_save_makes_a_killed_one_whole_and_clears_its_draft(log, new, written):
    class Killed(BaseException):
        pass

    def dying(file, data):
        file.write(data[: len(data) * written // 2])
        left.update({path: path.read_bytes() for path in log.parent.iterdir()})
        raise Killed

    left = {}
    with (
        mock.patch.object(saving, "_write_all", lambda *given: None if left else dying(*given)),
        pytest.raises(Killed),
    ):
        saving.save(log, GAME.encode(), new.encode())
    for path, data in left.items():
        path.write_bytes(data)
    with saving.locked(log) as data:
        assert data.decode() == (new if written else GAME)
    assert list(log.parent.iterdir()) == [log]


def test_a_held_lock_has_a_time_limit_and_a_message(log, monkeypatch):
    monkeypatch.setattr(saving, "LOCK_SECONDS", 0.05)
    with FileLock(saving.beside(log, "lock")):
        ran = cluedo("add", log, LINE)
        assert cluedo("play", log, log="log\n").status == 0  # reading needs no lock
    assert (ran.status, log.read_text()) == (2, GAME) and "held the log's lock" in ran.err


def test_a_change_that_was_not_made_from_the_file_as_it_is_is_refused(log):
    with pytest.raises(CluedoError, match="changed from outside"):
        saving.save(log, b"players: A, B\n", b"players: B, A\n")
    assert log.read_text() == GAME


def test_a_log_that_has_just_gone_is_not_replaced_by_its_new_line_alone(log):
    log.unlink()
    with pytest.raises(CluedoError, match="changed from outside"):
        saving.save(log, GAME.encode(), f"{GAME}{LINE}\n".encode())
    assert list(log.parent.iterdir()) == []


@pytest.mark.parametrize("old", ["", GAME])
def test_half_a_line_is_taken_back_though_the_disk_takes_no_more(tmp_path, old):
    def filling_up(file, data):
        if data:
            file.write(data[: next(room, 0)])
            raise OSError(28, "No space left on device")

    path, room = tmp_path / "game.clue", iter([5])
    if old:
        path.write_text(old)
    with mock.patch.object(saving, "_write_all", filling_up), pytest.raises(OSError):
        saving.save(path, old.encode(), f"{old}{LINE}\n".encode())
    assert [left.read_text() for left in tmp_path.iterdir()] == ([old] if old else [])
