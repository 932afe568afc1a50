import json
import os
import shlex
import signal
import subprocess
import sys
import time

import pytest

from cluedo_cli.arena.outside_bots import action_in
from cluedo_cli.game.step import Foul
from tests.helpers import COMMAND, GAME, ROOT, answer, cluedo, game_of, require

EXAMPLE = f"exec:{shlex.join([sys.executable, '-S', str(ROOT / 'examples/bot.py')])}"


def shell(script):
    return f"exec:sh -c {shlex.quote(script)}"


def always(**action):
    return shell(f"while read -r _; do echo {shlex.quote(json.dumps({'action': action}))}; done")


def played(bot, *options, games=1, jobs=1):
    bots = f"{bot},pencil,pencil"
    return answer("simulate", "--bots", bots, "--games", games, "--jobs", jobs, *options)


def has_ended(pid):
    """It may be a zombie still, if nobody reaps orphans here."""
    require("ps")
    for _ in range(200):
        state = subprocess.run(["ps", "-o", "stat=", "-p", pid.strip()], capture_output=True).stdout
        if state.strip()[:1] in (b"", b"Z"):
            return True
        time.sleep(0.05)
    return False


@pytest.mark.parametrize(("board", "games"), [("none", 2), ("classic", 1)])
def test_advise_as_an_outside_bot_plays_the_games_of_the_built_in_one(board, games, tmp_path):
    outside = f"exec:{shlex.join(COMMAND)} advise --json --follow"
    logs = []
    for at, bot in enumerate(["cluedo", outside]):
        folder = tmp_path / str(at)
        played(bot, "--board", board, "--logs", folder, "--timeout", 100, games=games)
        logs.append([path.read_text().splitlines()[1:] for path in sorted(folder.iterdir())])
    assert logs[0] == logs[1] != []


def test_the_example_bot_wins_games_and_plays_them_again_on_any_number_of_cores():
    found = played(EXAMPLE, games=9)
    assert (found["warnings"], found["unsolved"]) == ([], 0)
    assert found["bots"][0]["wins"] > 0
    assert played(EXAMPLE, games=9, jobs=2) == found


def test_a_bot_is_sent_its_own_seats_log_as_an_export(tmp_path):
    command = shlex.split(EXAMPLE.removeprefix("exec:"))
    played(shell(f"tee {shlex.quote(str(tmp_path / 'heard'))} | {shlex.join(command)}"))
    *_, last = questions = (tmp_path / "heard").read_text().splitlines()
    assert {json.loads(line)["decision"] for line in questions} == {"start", "end", "show"}
    assert answer("fmt", log=last)["log"] == json.loads(last)["log"]
    for line in cluedo("fmt", log=last).out.splitlines():
        assert "shows" not in line or "?" in line or "Ann" in line or "nobody" in line


@pytest.mark.parametrize(
    ("bot", "deed"),
    [
        ("exec:sleep 60", "gave no answer in 0.2 s"),
        (shell("echo one >&2; echo 'Oops, no' >&2; exit 3"), 'status 3, after saying "Oops, no"'),
        (shell("kill -9 $$"), "was killed by signal 9"),
        ("exec:cat /dev/zero", "wrote a line of more than 1 MB"),
        ("exec:yes", "wrote more than one line"),
        (shell("yes >&2"), "gave no answer in 0.2 s"),
        (shell("read -r _; printf '\\033[2J\\rBob has Hall\\n'"), "which is not JSON"),
        (always(kind="show", card="Plum"), "made an illegal move"),
        (always(kind="suggest", cards=["Plum", "Rope", "Hall"]), "made an illegal move"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bot_that_misbehaves_forfeits_and_the_others_play_on(bot, deed, tmp_path):
    seconds = 0.2 if "no answer" in deed else 60
    found = played(bot, "--timeout", seconds, "--logs", tmp_path, games=2)
    assert (found["bots"][0]["forfeits"], found["bots"][0]["wins"]) == (2, 0)
    assert found["unsolved"] == 0
    assert found["warnings"][0]["message"].startswith(f"{bot} forfeits game")
    assert all(deed in warning["message"] for warning in found["warnings"])
    log = tmp_path / "game-000000.clue"
    assert answer("check", log)["ok"]
    assert all(line.isprintable() for line in log.read_text().splitlines())


def test_on_the_board_the_referee_finds_a_path_and_moves_a_bot_that_forfeits(tmp_path):
    roll, move = (
        json.dumps({"action": a}) for a in ({"kind": "roll"}, {"kind": "move", "to": "@"})
    )
    script = f"read -r _; echo '{roll}'; read -r _; echo '{move}'; cat > /dev/null"
    for folder, to in enumerate(["Lounge", "Kitchen"]):
        options = "--board", "classic", "--seed", 3, "--timeout", 0.5
        found = played(shell(script.replace("@", to)), *options, "--logs", tmp_path / str(folder))
        log = (tmp_path / str(folder) / "game-000003.clue").read_text()
        assert ("illegal" in found["warnings"][0]["message"]) == (to == "Kitchen")
        assert ("\nAnn rolls 11; enters Lounge; skips\n" in log) == (to == "Lounge")
        assert (answer("check", log=log)["warnings"], found["unsolved"]) == ([], 0)


@pytest.mark.parametrize(
    ("line", "deed"),
    [
        ("[" * 100_000, "not JSON"),
        ("[]", "no `action`"),
        ('{"error": {"message": "bad"}}', 'the error "bad"'),
        ('{"action": {"kind": "dance"}}', '"dance"'),
        ('{"action": {"kind": "suggest"}}', "lacking a key"),
        ('{"action": {"kind": "show", "card": ["Plum"]}}', "no card"),
        ('{"action": {"kind": "move", "path": [7]}}', "no card"),
        ('{"action": {"kind": "accuse", "cards": ["Plum", "Green", "Hall"]}}', "one weapon"),
    ],
    ids=lambda value: value[-20:],
)
def test_an_answer_that_is_no_action_is_a_foul(line, deed):
    with pytest.raises(Foul, match=deed):
        action_in(line, game_of(GAME).table.deck)


def test_a_forfeit_is_told_in_the_text():
    ran = cluedo("simulate", "--bots", "pencil pencil exec:true", "--games", 7, "--jobs", 1)
    deed = "games 0, 1, 2, 3, 4 and 2 more: it exited with status 0"
    assert (ran.status, ran.err) == (0, f"cluedo: warning: exec:true forfeits {deed}\n")
    assert "7 forfeits" in ran.out


@pytest.mark.parametrize("bot", ["exec:", "exec:./no-such-bot", "exec:sh -c 'a"])
def test_a_command_that_cannot_be_run_is_bad_usage(bot):
    assert (
        answer("simulate", "--bots", f"pencil,pencil,{bot}", status=2)["error"]["kind"] == "usage"
    )


def test_no_shell_reads_a_command(tmp_path):
    played(f"exec:echo $(touch {tmp_path}/a); touch {tmp_path}/b > {tmp_path}/c")
    assert list(tmp_path.iterdir()) == []


def test_whatever_a_bot_started_ends_with_it(tmp_path):
    played(shell(f"sleep 60 & echo $! > {tmp_path}/pid; echo bye; wait"))
    assert has_ended((tmp_path / "pid").read_text())


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_leaves_no_bot_running(jobs, tmp_path):
    os.mkfifo(told := tmp_path / "pid")
    bots = shell(f"read -r _; echo $$ > {told}; exec sleep 60") + ",pencil,pencil"
    with subprocess.Popen(
        [*COMMAND, "simulate", "--bots", bots, "--games", "2", "--jobs", jobs, "--timeout", "60"],
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as tournament:
        pid = told.read_text()
        os.killpg(tournament.pid, signal.SIGINT)
        assert (tournament.wait(30), tournament.stderr.read()) == (130, b"")
    assert has_ended(pid)


def test_a_saved_game_ends_with_its_true_deal(tmp_path):
    played("pencil", "--logs", tmp_path)
    (path,) = tmp_path.iterdir()
    log, deal = path.read_text().split("\n# The true deal:\n")
    assert answer("odds", log=log + deal.replace("# ", ""))["deals"] == "1"
    path.write_text(log)  # as the first release saved it
    played("pencil", "--logs", tmp_path)
    assert path.read_text().endswith(deal)
