"""The tests run commands in their own process, so it is set up as `cli/main.py` sets one up."""

import gc
import os

import pytest

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
gc.set_threshold(100_000)


@pytest.fixture
def log(tmp_path):
    """The path of a short game."""
    from tests.helpers import GAME  # only now, since it imports numpy

    path = tmp_path / "game.clue"
    path.write_text(GAME)
    return path
