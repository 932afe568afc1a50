"""Listening for the page's requests."""

import errno
import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import ip_address
from pathlib import Path

from cluedo_cli.assistant.log_options import LogOptions
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.web.access import Guard, users_key_file
from cluedo_cli.web.app import MOST_BYTES, create_app
from cluedo_cli.web.connections import ThreadPerRequestServer
from cluedo_cli.web.served_folder import Games
from cluedo_cli.wording.errors import serving


@contextmanager
def listening(
    path: Path, options: LogOptions, host: str, port: int, new_key: bool = False
) -> Iterator[tuple[ThreadPerRequestServer, str]]:
    """A server that is ready for `serve()` until the block ends, and its link with the key."""
    games, key_file = Games(path, options), users_key_file()
    port = _free_port(host, port)
    key = (None if new_key else key_file.read()) or key_file.renew()
    app = create_app(games, Guard(key_file, host))
    server = ThreadPerRequestServer((host, port), app, MOST_BYTES)
    try:
        server.prepare()
    except OSError as error:
        raise CluedoError("usage", serving.CANT_LISTEN(host=host, port=port, cause=error)) from None
    try:
        yield server, f"http://{_in_a_link(host)}:{server.bind_addr[1]}/?key={key}"
    finally:
        server.stop()


def _free_port(host: str, port: int) -> int:
    """Try the address first, since the server's own error doesn't keep the cause.

    Nor is the server given port 0, since the one that it took could not be used again at once.
    """
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        with socket.create_server((host, port), family=family) as trial:
            return int(trial.getsockname()[1])
    except (OSError, UnicodeError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        if number == errno.EADDRINUSE:
            raise CluedoError("usage", serving.PORT_IN_USE(port=port)) from None
        cause = os.strerror(number) if number > 0 else serving.NO_SUCH_ADDRESS
        raise CluedoError("usage", serving.CANT_LISTEN(host=host, port=port, cause=cause)) from None


def _in_a_link(host: str) -> str:
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if address.is_unspecified:
        return "localhost"
    return f"[{host}]" if address.version == 6 else host
