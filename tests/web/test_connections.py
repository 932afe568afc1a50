"""The server on loopback, with a small application whose answers the tests can hold up."""

import socket
from contextlib import ExitStack
from http.client import HTTPConnection
from threading import Event, Thread, current_thread

import pytest

from cluedo_cli.web.connections import ThreadPerRequestServer

MOST_BYTES = 1_000_000
PATIENCE = 60  # seconds, which only a failing test waits for


class App:
    def __init__(self):
        self.began, self.may_end, self.slow_thread = Event(), Event(), None

    def __call__(self, environ, start_response):
        if environ["PATH_INFO"] == "/slow":
            self.slow_thread = current_thread()
            self.began.set()
            self.may_end.wait(PATIENCE)
        start_response("401 Unauthorized", [("Content-Length", "2")])
        return [b"no"]


@pytest.fixture
def server():
    server = ThreadPerRequestServer(("127.0.0.1", 0), App(), MOST_BYTES)
    server.timeout = 10 * PATIENCE  # so that giving up on a connection is not what frees it
    server.prepare()
    Thread(target=server.serve, daemon=True).start()
    yield server
    server.wsgi_app.may_end.set()
    server.stop()


@pytest.fixture
def connect(server):
    with ExitStack() as stack:

        def connect(sent=b""):
            connection = stack.enter_context(socket.create_connection(server.bind_addr, PATIENCE))
            connection.sendall(sent)
            return connection

        yield connect


@pytest.fixture
def client(server):
    connection = HTTPConnection(*server.bind_addr, timeout=PATIENCE)
    yield connection
    connection.close()


@pytest.mark.parametrize(
    "sent", [b"", b"GET / HTTP/1.1\r\nHo", b"POST / HTTP/1.1\r\nContent-Length: 9\r\n\r\nhalf"]
)
def test_connections_that_stall_hold_nobody_up_and_the_oldest_are_let_go(connect, client, sent):
    oldest, *_ = [connect(sent) for _ in range(200)]
    client.request("GET", "/")
    assert client.getresponse().read() == b"no"
    assert oldest.makefile("rb").read()[:5] in (b"", b"HTTP/")


def test_a_connection_is_kept_for_the_next_request(client):
    sockets = set()
    for _ in range(3):
        client.request("POST", "/", b"a small body")
        assert client.getresponse().read() == b"no"
        sockets.add(client.sock)
    assert len(sockets) == 1 and None not in sockets


@pytest.mark.parametrize(
    ("length", "status", "words"), [(MOST_BYTES, 401, b"no"), (200_000_000, 413, b"8 MB")]
)
def test_a_large_body_that_is_refused_is_not_waited_for(client, length, status, words):
    client.request("POST", "/", headers={"Content-Length": str(length)})
    response = client.getresponse()
    assert response.status == status and words in response.read()


def test_stopping_leaves_a_slow_request_behind(server, connect):
    app = server.wsgi_app
    connect(b"GET /slow HTTP/1.1\r\n\r\n")
    assert app.began.wait(PATIENCE)
    server.stop()
    assert app.slow_thread.is_alive() and app.slow_thread.daemon
