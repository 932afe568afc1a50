import json
import os
import re
import signal
import subprocess

import pexpect
import pytest

import cluedo_cli
from tests import brute
from tests.helpers import CASES, COMMAND, GAME, answer, cluedo, process

CLEAN = CASES / "typed/clean.clue"


def test_all_files_are_tried_and_the_highest_status_wins():
    paths = [CASES / "refused/overlooked.clue", "missing.clue", "-", CLEAN]
    status, out, err = cluedo("deduce", "--json", *paths, log=GAME)
    documents = [json.loads(line) for line in out.splitlines()]
    assert status == 3
    assert [d.get("error", {}).get("kind") for d in documents] == [
        "contradiction",
        "usage",
        None,
        None,
    ]
    assert [d["source"] for d in documents[1:3]] == ["missing.clue", "<stdin>"]
    assert "can't read missing.clue" in err


def test_what_ifs_and_earlier_states():
    assert answer("deduce", "--assume", "Bob has Green", CLEAN)["holders"]["Lounge"] == ["Dee"]
    assert len(answer("deduce", "--upto", 3, CLEAN)["holders"]["Rope"]) == 4
    assert answer("deduce", "--assume", "Bob has Rope", CLEAN, status=3)["error"]["lines"][-1] == 8


def test_require_solved():
    assert not answer("deduce", "--require-solved", CLEAN, status=4)["solved"]
    found = answer(
        "deduce", "--require-solved", "--assume", "envelope has Plum, Gun, Lounge", CLEAN
    )
    assert found["envelope"] == {"suspect": "Plum", "weapon": "Revolver", "room": "Lounge"}


@pytest.mark.parametrize("arguments", ["odds --nope", "odds --seed -1", "sample -n x", "explain"])
def test_bad_usage_is_a_document_too(arguments):
    assert answer(*arguments.split(), log=GAME, status=2)["error"]["kind"] == "usage"


@pytest.mark.parametrize("command", ["advise", "deduce", "odds", "suggest", "replay"])
def test_text_fits_80_columns_at_six_players(command):
    log = brute.random_game(1, 6, 8).text
    for name in brute.NAMES[:6]:
        log = log.replace(name, f"Christopher-{name}")
    out = cluedo(command, log=log).out
    assert out.isascii()
    assert 0 < max(map(len, out.splitlines())) <= 80


def test_only_what_is_certain_reads_as_certain():
    out = cluedo("odds", log=brute.random_game(0, 6, 0).text).out
    assert "<1%" in out
    assert " 0%" not in out


def on_a_terminal(*arguments, **environment):
    command = [*COMMAND[1:], *map(str, arguments)]
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **environment}
    return pexpect.spawn(COMMAND[0], command, env=environment, encoding="utf-8", timeout=60)


def test_colour_is_for_terminals_unless_told_otherwise():
    assert "\x1b[" in on_a_terminal("deduce", CLEAN).read()
    assert "\x1b[" not in on_a_terminal("deduce", CLEAN, NO_COLOR="1").read()
    assert "\x1b[" not in on_a_terminal("deduce", "--color", "never", CLEAN).read()
    assert "\x1b[" not in cluedo("deduce", CLEAN).out
    assert "\x1b[" in cluedo("deduce", "--color", "always", CLEAN).out


@pytest.mark.parametrize("color", ["auto", "never"])
def test_slow_work_shows_progress_and_ctrl_c_ends_it_quietly(color):
    terminal = on_a_terminal("simulate", "--games", 100_000, "--jobs", 2, "--color", color)
    terminal.expect("Playing")
    terminal.sendintr()
    shown = terminal.read()
    assert "Traceback" not in shown
    assert bool(re.search(r"\x1b\[[0-9;]*m", shown)) == (color == "auto")
    assert terminal.wait() == 130


@pytest.mark.parametrize("ending", ["pipe", "interrupt"])
def test_a_closed_pipe_or_an_interrupt_ends_quietly(ending):
    command = [*COMMAND, "sample", "-n", "1000000", CLEAN]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as sampler:
        assert sampler.stdout.readline().startswith(b"Ann: ")
        if ending == "pipe":
            sampler.stdout.close()
        else:
            sampler.send_signal(signal.SIGINT)
            sampler.stdout.read()
        assert sampler.stderr.read() == b""
        assert sampler.wait() == (141 if ending == "pipe" else 130)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="there is no full device")
def test_output_to_a_full_disk_is_an_error_with_its_cause():
    with open("/dev/full", "w") as full:
        ran = subprocess.run([*COMMAND, "deduce", CLEAN], stdout=full, stderr=subprocess.PIPE)
    assert (ran.returncode, ran.stderr) == (2, b"cluedo: No space left on device\n")


def test_it_runs_under_cron_with_no_locale_and_no_home():
    bare = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "HOME": "/dev/null"}
    log = "edition: german\nplayers: Ann, Bob, Cyd"
    ran = process("deduce", input=log, env=bare, encoding="utf-8")
    assert (ran.returncode, ran.stderr) == (0, "")
    assert "Küche" in ran.stdout


def test_the_same_input_gives_the_same_bytes():
    runs = [process("advise", "--json", CLEAN, env={"PYTHONHASHSEED": seed}) for seed in "12"]
    assert runs[0].stdout == runs[1].stdout != ""


def test_version_and_completion():
    assert process("--version").stdout == f"cluedo {cluedo_cli.__version__}\n"
    asking = {"_CLUEDO_COMPLETE": "complete_bash", "COMP_WORDS": "cluedo de", "COMP_CWORD": "1"}
    assert process(env=os.environ | asking).stdout.split() == ["deduce", "decode"]


def test_the_python_interface_raises_errors_with_their_lines():
    with pytest.raises(cluedo_cli.CluedoError) as raised:
        cluedo_cli.deduce(GAME + "Bob has Plum")
    assert (raised.value.kind, raised.value.lines) == ("contradiction", [4, 8])
