"""The command in its own process, on loopback."""

import os
import signal
import socket
import subprocess
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
import segno

from cluedo_cli.web.connections import ThreadPerRequestServer
from cluedo_cli.web.network import Adapter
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
        assert "Traceback" not in server.process.communicate(timeout=90)[1]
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


@pytest.fixture
def serve_briefly(path, tmp_path, monkeypatch):
    """Run the command in this process, up to where it would wait for requests."""
    monkeypatch.setattr("cluedo_cli.web.access.user_state_path", lambda _: tmp_path / "state")
    monkeypatch.setattr(ThreadPerRequestServer, "serve", lambda _: None)
    monkeypatch.setattr("gc.freeze", lambda: None)
    monkeypatch.setattr("gc.set_threshold", lambda _: None)
    monkeypatch.setattr("cluedo_cli.cli.commands.serve._show_code", lambda _: None)
    return lambda *options: cluedo("serve", path, "--port", 0, *options)


def test_phone_takes_the_likeliest_address_and_prints_the_others(serve_briefly, monkeypatch):
    adapters = [Adapter("wlan0", "127.0.0.1"), Adapter("bridge100", "127.0.0.2")]
    monkeypatch.setattr("cluedo_cli.web.network.local_adapters", lambda: adapters)
    ran = serve_briefly("--phone", "--no-browser")
    assert ran.out.startswith("http://127.0.0.1:") and "--host 127.0.0.2  (bridge100)" in ran.err


@pytest.mark.parametrize("is_chosen", [False, True])
def test_a_text_browser_starts_only_if_it_is_chosen(
    serve_briefly, tmp_path, monkeypatch, is_chosen
):
    (lynx := tmp_path / "lynx").write_text(f'#!/bin/sh\necho "$1" > {tmp_path}/opened\n')
    lynx.chmod(0o755)
    chosen = {"BROWSER": str(lynx)} if is_chosen else {}
    monkeypatch.setattr(os, "environ", {"PATH": str(tmp_path), "TERM": "xterm"} | chosen)
    openers, popen = [], subprocess.Popen

    def watched(*words, **options):
        openers.append(popen(*words, **options))
        return openers[-1]

    monkeypatch.setattr(subprocess, "Popen", watched)
    link = serve_briefly().out
    (opener,) = openers
    opener.wait(60)
    assert [file.read_text() for file in tmp_path.glob("opened")] == [link] * is_chosen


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
