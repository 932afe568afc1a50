import errno
import io
import os
import subprocess

import pytest

from cluedo_cli.cli import terminal
from cluedo_cli.cli.terminal import Terminal, show_json, width
from tests import brute
from tests.helpers import COMMAND, ROOT, cluedo

LOGS = {
    "friday": (ROOT / "examples/friday.clue").read_text(),
    "board": (ROOT / "examples/board.clue").read_text(),
    "ten players": brute.random_game(1, 10, 60, (10, 8, 12), everyone=True).text,
    "long names": "edition: simpsons\nplayers: Christopher A, Christopher B, 王小明\n"
    "me: 王小明\nhand: Plum, Donut, Manor, Castle, Plant, Rod\nfirst: 王小明\n",
}


@pytest.mark.parametrize("log", LOGS)
@pytest.mark.parametrize("command", ["deduce", "odds", "advise"])
def test_answers_fit_a_narrow_terminal(command, log):
    with terminal.pane(45):
        ran = cluedo(command, *["--map"] * ((command, log) == ("advise", "board")), log=LOGS[log])
    assert ran.status == 0
    assert 30 < max(map(width, ran.out.splitlines())) <= 45


def test_a_warning_that_cant_be_written_does_not_cost_the_result():
    with open("/dev/full", "w") as full:
        ran = subprocess.run(
            [*COMMAND, "deduce"],
            input="players: Ann, Bob, Cyd, Dee\n",
            stdout=subprocess.PIPE,
            stderr=full,
            text=True,
        )
    assert (ran.returncode, ran.stdout[:8]) == (0, "Suspect:")


@pytest.mark.parametrize("write", [lambda: Terminal().show(["Plum"]), lambda: show_json({})])
def test_a_closed_pipe_on_windows_is_a_closed_pipe(write, monkeypatch):
    class Closed(io.StringIO):
        def write(self, _):
            raise OSError(errno.EINVAL, os.strerror(errno.EINVAL))

    with monkeypatch.context() as patch, pytest.raises(BrokenPipeError):
        patch.setattr("sys.platform", "win32")
        patch.setattr("sys.stdout", Closed())
        write()


def test_wide_characters_are_wrapped_by_their_width():
    with terminal.pane(45):
        lines = terminal.wrapped("王小明 " * 30)
    assert len(lines) == 5
    assert max(map(width, lines)) <= 45
