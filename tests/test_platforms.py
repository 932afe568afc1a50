"""What we rely on from the system and from libraries, where that differs from place to place."""

import os
import signal
import subprocess
import sys
from types import SimpleNamespace

import pytest
import typer

from cluedo_cli.cli.app import run
from tests.helpers import CASES, COMMAND, GAME, ROOT, process

CLEAN = CASES / "typed/clean.clue"
# Each worker imports this file as it starts, which is when it sends the group a Ctrl-C.
INTERRUPTING = """
import multiprocessing, os, signal, sys
from cluedo_cli.cli.main import main

if __name__ == "__main__":
    multiprocessing.set_start_method(sys.argv.pop(1))
    main()
else:
    os.killpg(0, signal.SIGINT)
"""


def deduced_with_cache(cache, home, **options):
    places = {"XDG_CACHE_HOME": str(cache), "HOME": str(home), "PYTHONPATH": str(ROOT)}
    ran = process("deduce", CLEAN, env=os.environ | places, **options)
    assert (ran.returncode, ran.stderr) == (0, "")


def test_a_relative_cache_home_is_ignored(tmp_path):
    (work := tmp_path / "work").mkdir()
    deduced_with_cache("cache", tmp_path / "home", cwd=work)
    assert list(work.iterdir()) == []
    (kept,) = (tmp_path / "home").rglob("log.lark.cache")
    assert kept.parent.stat().st_mode & 0o777 == 0o700


@pytest.mark.parametrize("whose", ["mine", "the group's", "anyone's", "another's"])
def test_tables_are_kept_only_where_nobody_else_can_write(whose, tmp_path):
    """Lark writes over tables that it has opened and can't use."""
    (folder := tmp_path / "cluedo").mkdir()
    (tables := folder / "log.lark.cache").write_bytes(b"stale\n")
    folder.chmod({"the group's": 0o775, "anyone's": 0o1757}.get(whose, 0o755))
    if whose == "another's":
        if os.geteuid():
            pytest.skip("only root can give a folder away")
        os.chown(folder, 12345, -1)
    places = {"XDG_CACHE_HOME": str(tmp_path)}
    assert process("deduce", CLEAN, env=os.environ | places).returncode == 0
    assert (tables.read_bytes() == b"stale\n") == (whose != "mine")


@pytest.mark.parametrize("method", ["spawn", "forkserver"])
def test_ctrl_c_as_the_workers_start_ends_quietly(method, tmp_path):
    (script := tmp_path / "interrupting.py").write_text(INTERRUPTING)
    ran = subprocess.run(
        [sys.executable, script, method, "simulate", "--games", "1000", "--jobs", "2"],
        capture_output=True,
        timeout=60,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert (ran.returncode, ran.stdout, ran.stderr) == (130, b"", b"")


def test_on_windows_a_pattern_names_its_files(tmp_path, monkeypatch, capsys):
    for name in ("a.clue", "b.clue"):
        (tmp_path / name).write_text(GAME)
    monkeypatch.setattr(typer.core, "os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr(sys, "argv", ["cluedo", "check", str(tmp_path / "*.clue")])
    assert run() == 0
    assert capsys.readouterr().out.count("readable and possible") == 2


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="there is no full device")
def test_the_status_stands_when_nothing_at_all_can_be_written():
    with open("/dev/full", "w") as full:
        assert subprocess.run([*COMMAND, "deduce", CLEAN], stdout=full, stderr=full).returncode == 2
