"""cheroot's server, changed so that no connection can hold up the others, or Ctrl-C.

cheroot gives each new connection to one of a few workers, which waits there for a whole request.
So a few silent connections would take them all, and `stop` waits for every worker without limit.
"""

import socket
from contextlib import suppress
from threading import Lock, Thread
from time import monotonic
from typing import Any

from cheroot.server import HTTPConnection, HTTPRequest
from cheroot.wsgi import Server

from cluedo_cli.game.errors import MAX_BYTES, MAX_EXPORT_BYTES
from cluedo_cli.wording.errors import serving

_MOST_AT_ONCE = 100  # well within the 256 files that macOS lets a process open
_SECONDS_TO_FINISH = 1.0
_MOST_TO_DISCARD = 64_000  # bytes of a body that the application didn't want


class _Request(HTTPRequest):
    def send_headers(self) -> None:
        # To keep the connection, cheroot would first read the rest of the body into memory.
        if getattr(self.rfile, "remaining", 0) > _MOST_TO_DISCARD:
            self.close_connection = True
        super().send_headers()

    def simple_response(self, status: str, msg: str = "") -> None:
        if status.startswith("413"):  # cheroot's own words don't name the limit
            msg = serving.TOO_LARGE(log=MAX_BYTES / 1e6, export=MAX_EXPORT_BYTES / 1e6).text()
        super().simple_response(status, msg)


class _Connection(HTTPConnection):
    RequestHandlerClass = _Request


class ThreadPerRequestServer(Server):
    """Answers each request on a thread of its own, which doesn't keep the process alive."""

    ConnectionClass = _Connection

    def __init__(self, address: tuple[str, int], app: Any, most_body_bytes: int) -> None:
        super().__init__(address, app, numthreads=1, request_queue_size=socket.SOMAXCONN)
        self.max_request_header_size, self.max_request_body_size = 64_000, most_body_bytes
        self._answering: dict[HTTPConnection, Thread] = {}  # oldest first
        self._lock = Lock()

    def process_conn(self, conn: HTTPConnection) -> None:
        thread = Thread(target=self._answer, args=(conn,), daemon=True)
        with self._lock:
            if len(self._answering) >= _MOST_AT_ONCE:
                oldest = next(iter(self._answering))
                del self._answering[oldest]
                _stop_reading(oldest)
            thread.start()
            self._answering[conn] = thread

    def stop(self) -> None:
        """Stop listening, and give the requests that are under way a moment to finish."""
        super().stop()
        with self._lock:
            answering = dict(self._answering)
        for conn in answering:
            _stop_reading(conn)
        due = monotonic() + _SECONDS_TO_FINISH
        for thread in answering.values():
            thread.join(max(due - monotonic(), 0))

    def _answer(self, conn: HTTPConnection) -> None:
        is_kept_alive = False
        with suppress(OSError):  # the other end has gone
            is_kept_alive = conn.communicate()  # type: ignore[no-untyped-call]
        with self._lock:
            self._answering.pop(conn, None)
        with suppress(OSError):
            if is_kept_alive:
                self.put_conn(conn)
            else:
                conn.close()


def _stop_reading(conn: HTTPConnection) -> None:
    """End any wait for the rest of a request. One that has all arrived still gets its answer."""
    with suppress(OSError):
        conn.socket.shutdown(socket.SHUT_RD)
