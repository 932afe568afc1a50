"""The tests run commands in their own process, so it is set up as `cli/main.py` sets one up."""

import gc
import os
import signal

import pytest

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
gc.set_threshold(100_000)
# A shell's background job ignores Ctrl-C, and so would the commands that we send it to.
signal.signal(signal.SIGINT, signal.default_int_handler)

SLOWEST = "test_on_a_phone_alone.py", "test_in_webkit.py"


def pytest_collection_modifyitems(items):
    """The longest tests go first, or one core would end the run with them alone."""
    items.sort(key=lambda item: item.path.name not in SLOWEST)


@pytest.fixture
def log(tmp_path):
    """The path of a short game."""
    from tests.helpers import GAME  # only now, since it imports numpy

    path = tmp_path / "game.clue"
    path.write_text(GAME)
    return path


@pytest.fixture
def play(tmp_path, monkeypatch):
    """Type lines at the line prompt, and give what was printed and the log."""
    from cluedo_cli.live.table_game import TableGame
    from tests.helpers import GAME, cluedo

    path = tmp_path / "game.clue"

    def typing(*typed, log=GAME, advised=False):
        monkeypatch.setattr(TableGame, "shows_advice", advised)  # it takes most of the time
        path.write_text(log)
        status, out, _ = cluedo("play", path, log="\n".join(typed) + "\n")
        assert status == 0
        return out, path.read_text()

    return typing
