import io
import threading
from unittest import mock

import pytest

from cluedo_cli.cli.progress import progress, step


class Stream(io.StringIO):
    """A standard error that says when the bar of the inner step has been drawn at half way."""

    def __init__(self, is_terminal):
        super().__init__()
        self.isatty, self.half_way = lambda: is_terminal, threading.Event()

    def write(self, text):
        if "Reading" in text and "50%" in text:
            self.half_way.set()
        return super().write(text)


def test_a_step_takes_over_the_bar_of_slow_work(monkeypatch):
    monkeypatch.setattr("cluedo_cli.cli.progress._QUIET_SECONDS", 0)
    monkeypatch.setenv("TERM", "xterm")
    with (
        mock.patch("sys.stderr", Stream(True)) as stream,
        progress("Thinking"),
        step("Reading", 2) as advance,
    ):
        advance()
        assert stream.half_way.wait(30)


@pytest.mark.parametrize(("is_terminal", "quiet"), [(False, False), (True, True)])
def test_nothing_is_drawn_for_a_pipe_or_when_told_to_be_quiet(is_terminal, quiet):
    before = set(threading.enumerate())
    with mock.patch("sys.stderr", Stream(is_terminal)), progress("Thinking", quiet=quiet):
        assert set(threading.enumerate()) <= before
