"""An outside program that answers a line with a line, and that may do anything else instead."""

import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from io import BufferedReader
from queue import Empty, SimpleQueue
from subprocess import PIPE, Popen, TimeoutExpired
from threading import Thread
from typing import IO, NamedTuple, cast

from cluedo_cli.game.step import Foul
from cluedo_cli.wording.errors import fouls
from cluedo_cli.wording.message import Message

_LONGEST_ANSWER = 1_000_000  # bytes
_CHUNK = 1 << 16
_LAST_WORDS = 200  # bytes of its standard error that are kept
_SECONDS_TO_END = 1.0


class Command(NamedTuple):
    """How to start an outside program, and how long to wait for it."""

    words: Sequence[str]  # no shell reads them
    seconds: float  # for each answer


class Program:
    """A running outside program, which is asked one line at a time.

    Threads do the reading and writing, so that no pipe can hold the referee up.
    """

    def __init__(self, command: Command) -> None:
        self._seconds, self._last_words = command.seconds, b""
        self._questions: SimpleQueue[bytes | None] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        try:
            # In a session of its own it gets no Ctrl-C, and all that it starts can be ended.
            self._process = process = Popen(
                command.words, stdin=PIPE, stdout=PIPE, stderr=PIPE, start_new_session=True
            )
        except OSError as error:
            raise Foul(fouls.NOT_STARTED(cause=error.strerror)) from None
        Thread(target=self._converse, args=(process.stdin, process.stdout), daemon=True).start()
        self._listener = Thread(target=self._listen, args=(process.stderr,), daemon=True)
        self._listener.start()

    def answer(self, question: str) -> str:
        """Send a line and wait for one in return. Anything else raises `Foul`."""
        self._questions.put(f"{question}\n".encode())
        try:
            data = self._answers.get(timeout=self._seconds)
        except Empty:
            raise Foul(fouls.TOO_SLOW(seconds=self._seconds)) from None
        line, end, more = data.partition(b"\n")
        if len(line) > _LONGEST_ANSWER:
            raise Foul(fouls.LONG_LINE(megabytes=_LONGEST_ANSWER / 1e6))
        if more.strip():
            raise Foul(fouls.MANY_LINES)
        if not end:
            raise Foul(self._how_it_ended())
        return line.decode("utf-8-sig", "replace")

    def let_finish(self) -> None:
        """Close the program's input, and give it a moment to end by itself."""
        self._questions.put(None)
        self._listener.join(_SECONDS_TO_END)

    def kill(self) -> None:
        """End the program at once, and except on Windows all that it has started."""
        self._questions.put(None)
        with suppress(OSError):
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()

    def _converse(self, stdin: IO[bytes], stdout: IO[bytes]) -> None:
        """Write each queued question to the program, and queue what it writes back."""
        with stdout, suppress(OSError), stdin:
            while question := self._questions.get():
                with suppress(OSError):  # if it has ended, reading will tell
                    stdin.write(question)
                    stdin.flush()
                data = b""
                for chunk in _chunks_of(stdout):
                    if len(data := data + chunk) > _LONGEST_ANSWER or b"\n" in chunk:
                        break
                self._answers.put(data)

    def _listen(self, stderr: IO[bytes]) -> None:
        """Keep the end of what the program writes to its standard error."""
        with stderr:
            for chunk in _chunks_of(stderr):
                self._last_words = (self._last_words + chunk)[-_LAST_WORDS:]

    def _how_it_ended(self) -> Message:
        self.let_finish()
        try:
            status = self._process.wait(_SECONDS_TO_END)
        except TimeoutExpired:
            return fouls.CLOSED_OUTPUT
        how = fouls.KILLED(signal=-status) if status < 0 else fouls.EXITED(status=status)
        said = self._last_words.decode("utf-8", "replace").strip().splitlines()
        return fouls.LAST_WORDS(ending=how, words=said[-1]) if said else how


def _chunks_of(pipe: IO[bytes]) -> Iterator[bytes]:
    return iter(lambda: cast(BufferedReader, pipe).read1(_CHUNK), b"")


@contextmanager
def unwinding_if_terminated() -> Iterator[None]:
    """Turn SIGTERM into `SystemExit` within the block, so that clean-up code runs.

    A pool ends its workers with SIGTERM, which would otherwise leave their programs running.
    """
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
