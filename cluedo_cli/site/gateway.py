"""The application with no server: a request comes in as plain values, and its response goes out."""

import gc
import json
import signal
from pathlib import Path
from types import FrameType
from urllib.parse import urlsplit

from flask import Flask
from jinja2 import FileSystemBytecodeCache
from werkzeug.test import EnvironBuilder, run_wsgi_app

from cluedo_cli.assistant.cache_file import cache_path
from cluedo_cli.assistant.log_options import LogOptions
from cluedo_cli.assistant.past import Past
from cluedo_cli.log.lines import Source, numbered
from cluedo_cli.log.reader import read_log
from cluedo_cli.site.giving_way import GaveWay, can_give_way
from cluedo_cli.web.app import create_app
from cluedo_cli.web.served_folder import Games


class Gateway:
    """Serves a folder as `cluedo serve` does, to pages whose addresses start with `root`."""

    def __init__(self, folder: str, root: str) -> None:
        self._games, self._root = Games(Path(folder), LogOptions(past=Past(folder))), root
        self._app = _application(self._games)

    def answer(self, method: str, path: str, headers: str, body: bytes) -> tuple[str, bytes] | None:
        """The status and headers as JSON, and the body. None if it gave way, to be asked again."""
        builder = EnvironBuilder(path, self._root, None, method, data=bytes(body))
        builder.headers.update(json.loads(headers))
        # Werkzeug puts this into links just as it is, so it stays quoted.
        request = builder.get_environ() | {"SCRIPT_NAME": urlsplit(self._root).path.rstrip("/")}
        try:
            chunks, status, given = run_wsgi_app(self._app, request, buffered=True)
        except GaveWay:
            return None
        return json.dumps({"status": int(status[:3]), "headers": dict(given)}), b"".join(chunks)

    def heed(self, _signal: int, frame: FrameType | None) -> None:
        """The handler for Ctrl-C. A game that is held may be in the middle of a change."""
        if can_give_way(frame) and not self._games.open.is_any_held():
            raise GaveWay

    def forget(self) -> None:
        """Drop what is in memory, since the files were put back to before the last request."""
        self._games.open.close_all()


def open_gateway(folder: str, root: str) -> Gateway:
    """The gateway for the worker, whose interpreter it sets up."""
    gateway = Gateway(folder, root)
    signal.signal(signal.SIGINT, gateway.heed)
    gc.freeze()
    gc.enable()
    return gateway


def _application(games: Games) -> Flask:
    app, compiled = create_app(games), cache_path("templates")
    compiled.mkdir(mode=0o700, parents=True, exist_ok=True)
    app.jinja_env.bytecode_cache = FileSystemBytecodeCache(str(compiled))
    return app


def fill_caches() -> None:
    """Compile the grammar and every template, so that no phone need do it."""
    read_log(Source(numbered("players: Ann, Bob, Cyd\nAnn suggests Plum, Rope, Hall")))
    templates = _application(Games(Path(), LogOptions())).jinja_env
    for name in templates.list_templates():
        templates.get_template(name)
