"""The command in its own process, on loopback."""

import signal
import socket
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
import segno

from tests.helpers import cluedo
from tests.serving import Server


def status_of(link, method="GET", address="/", headers=None):
    parts = urlsplit(link)
    connection = HTTPConnection(parts.hostname, parts.port, timeout=60)
    try:
        connection.request(method, f"{address}?{parts.query}", headers=headers or {})
        return connection.getresponse().status
    finally:
        connection.close()


def test_the_key_outlives_a_restart_until_a_new_one_is_asked_for(path, tmp_path):
    with Server(path.parent, tmp_path) as server:
        link = server.link
        assert link.startswith("http://127.0.0.1:") and status_of(link) == 200
        server.kill()
        server.start()
        assert server.link == link
        with Server(path, tmp_path, "--new-key") as other:
            assert (status_of(link), status_of(other.link)) == (401, 200)
        server.process.send_signal(signal.SIGINT)
        assert "Traceback" not in server.process.communicate()[1]
    assert list(path.parent.iterdir()) == [path]


def test_phone_prints_the_link_first_and_then_as_a_code(path, tmp_path, capsys):
    with Server(path, tmp_path, "--phone", "--host", "127.0.0.1") as server:
        segno.make(server.link).terminal(compact=True, border=2)
        code = capsys.readouterr().out
        assert server.process.stdout.read(len(code)) == code
        assert status_of(server.link) == 200
        assert "plain HTTP" in server.kill()[1]


@pytest.mark.parametrize("address", ["/bring-in", "/game/game.clue/tap", "/game/game.clue/mend"])
def test_a_body_past_the_limit_is_refused_before_it_is_sent(path, tmp_path, address):
    kind = "application/json" if "tap" in address else "application/x-www-form-urlencoded"
    with Server(path, tmp_path) as server:
        headers = {"Content-Length": str(10**9), "Content-Type": kind}
        assert status_of(server.link, "POST", address, headers) == 413


def test_a_port_in_use_gets_a_clear_message(path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, out, err = cluedo("serve", path, "--port", port, "--no-browser")
    assert (status, out) == (2, "")
    assert f"port {port} is in use" in err


@pytest.mark.parametrize("missing", ["nowhere", "nowhere/game.clue"])
def test_a_missing_folder_is_named(tmp_path, missing):
    status, _, err = cluedo("serve", tmp_path / missing, "--no-browser")
    assert status == 2 and "no folder called" in err and "nowhere" in err
