"""A real `cluedo serve` in its own process, on loopback."""

import os
import subprocess
from urllib.parse import urlsplit

from tests.helpers import COMMAND


class Server:
    def __init__(self, path, state, *options):
        self.command = [*COMMAND, "serve", str(path), "--no-browser", *options]
        self.environment = os.environ | {"XDG_STATE_HOME": str(state), "HOME": str(state)}
        self.port = 0
        self.start()

    def start(self):
        """It comes back on the same port."""
        self.process = subprocess.Popen(
            [*self.command, "--port", str(self.port)],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=self.environment,
            text=True,
        )
        self.link = self.process.stdout.readline().rstrip("\n")
        assert self.link, self.process.communicate()[1]
        self.port = urlsplit(self.link).port
        self.origin = self.link.partition("/?")[0]

    def kill(self):
        """Gives the rest of what it printed."""
        self.process.kill()
        return self.process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.returncode is None:
            assert "Traceback" not in (errors := self.kill()[1]), errors
