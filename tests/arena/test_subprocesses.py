import signal
import sys

import pytest

from cluedo_cli.arena.subprocesses import Command, Program, unwinding_if_terminated
from cluedo_cli.game.step import Foul


def answers(script, *questions):
    program = Program(Command([sys.executable, "-S", "-c", script], seconds=60))
    try:
        return [program.answer(question).strip() for question in questions]
    finally:
        program.kill()


def test_each_line_gets_its_own_answer():
    script = "while True: print(input().upper(), flush=True)"
    assert answers(script, "plum", "rope") == ["PLUM", "ROPE"]


def test_half_a_line_is_no_answer_and_the_foul_has_the_status_and_the_last_words():
    script = "import os; input(); os.write(1, b'Plum'); os.write(2, b'first\\nlast'); os._exit(7)"
    with pytest.raises(Foul, match=r'7.*"last"'):
        answers(script, "?")


def test_being_terminated_unwinds_only_within_the_block():
    before = signal.getsignal(signal.SIGTERM)
    with pytest.raises(SystemExit) as ending, unwinding_if_terminated():
        signal.getsignal(signal.SIGTERM)(signal.SIGTERM, None)
    assert (ending.value.code, signal.getsignal(signal.SIGTERM)) == (143, before)
