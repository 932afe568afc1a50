"""`cluedo play` in a real pseudo-terminal, seen through a screen emulator."""

import os
import re
import select
import termios
from functools import cached_property
from time import monotonic

import pexpect
import pyte

from tests.helpers import COMMAND

# The other screen, the mouse and bracketed paste, as pyte numbers them.
BORROWED = {mode << 5 for mode in (1049, 1000, 1003, 1006, 1015, 2004)}


class Emulator:
    def __init__(self, *arguments, size=(80, 24), command=COMMAND, cwd=None, **environment):
        self.screen, self.keys, self.output = pyte.Screen(*size), 0, b""
        self._stream = pyte.ByteStream(self.screen)
        unset = ("NO_COLOR", "COLUMNS", "LINES")
        usual = {key: value for key, value in os.environ.items() if key not in unset}
        self.child = pexpect.spawn(
            command[0],
            [*command[1:], "play", *map(str, arguments)],
            env=usual | {"TERM": "xterm", "LC_ALL": "C.UTF-8"} | environment,
            dimensions=size[::-1],
            cwd=cwd,
        )
        self.child.delaybeforesend = None
        self.child.ptyproc.delayafterclose = self.child.delayafterclose = 0
        self.screen.write_process_input = self.child.send

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)

    @cached_property
    def rows(self):
        buffer, across = self.screen.buffer, range(self.screen.columns)
        lines = (buffer[y] for y in range(self.screen.lines))
        return ["".join([line[x].data for x in across]).rstrip() for line in lines]

    @property
    def text(self):
        return "\n".join(self.rows)

    def send(self, keys):
        self.keys += len(keys)
        self.child.send(keys)

    def read(self, seconds):
        """What came in that time. None once the program has gone."""
        data = b""
        try:
            while select.select([self.child], [], [], 0 if data else seconds)[0]:
                data += self.child.read_nonblocking(1 << 16, 0)
        except pexpect.EOF:
            return data or None
        return data

    def feed(self, data):
        self.output += data
        self._stream.feed(data)
        vars(self).pop("rows", None)

    def until(self, wanted, seconds=60):
        """`wanted` is a pattern to be on the screen, or a test of it."""
        holds = wanted if callable(wanted) else lambda: re.search(wanted, self.text, re.M)
        deadline = monotonic() + seconds
        # Each drawing ends by showing the cursor.
        while self.screen.cursor.hidden or not (found := holds()):
            data = self.read(max(deadline - monotonic(), 0))
            assert data, f"no {wanted!r} on this screen:\n{self.text}"
            self.feed(data)
        return found

    def answer(self, question, reply):
        self.until(lambda: re.search(question, self.rows[self.screen.cursor.y]))
        self.send(reply + "\r")

    def enter(self, line, wanted):
        self.send(line + "\r")
        return self.until(wanted)

    def click(self, word):
        found = ((y, row.find(word)) for y, row in enumerate(self.rows) if word in row)
        y, x = next(found)
        self.child.send(f"\x1b[<0;{x + 2};{y + 1}M\x1b[<0;{x + 2};{y + 1}m")

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.feed(b"\x1b[2J")
        self.child.setwinsize(rows, columns)

    def ending(self):
        """The exit status, once the terminal is seen to be as it was."""
        while data := self.read(60):
            self.feed(data)
        assert data is None, self.text
        modes = termios.tcgetattr(self.child.child_fd)[3]
        assert modes & termios.ECHO and modes & termios.ICANON
        assert not self.screen.mode & BORROWED
        assert pyte.modes.DECAWM in self.screen.mode and not self.screen.cursor.hidden
        return self.child.wait()
