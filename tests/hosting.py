"""The built site, a static host for it on loopback, and a player who uses it in Chromium."""

import io
import json
import mimetypes
import os
import shutil
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from textwrap import dedent
from threading import Thread
from urllib.parse import quote, unquote

import pytest
from filelock import FileLock

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.site.building import build_site
from cluedo_cli.wording.errors import building
from tests.browser import _OFFLINE, PATIENCE, PHONE, Player
from tests.helpers import require

UNDER = "/some/où ever/"  # the site works under any path
_TYPES = mimetypes.MimeTypes()


def built_site(tmp_path_factory):
    """It is built once, for all the processes of a run."""
    require("node", "npm")
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if os.environ.get("PYTEST_XDIST_WORKER") else base) / "built-site"
    with FileLock(folder.with_suffix(".lock")):
        try:
            if not folder.exists():
                build_site(folder)
        except CluedoError as error:
            if os.environ.get("CI") or not error.is_a(building.NOT_FETCHED):
                raise
            pytest.skip(f"the site can't be built with no network: {error}")
    return folder


def unbundled(bundle):
    index, _, rest = bundle.partition(b"\n")
    data = io.BytesIO(rest)
    return {path: data.read(size) for path, size in json.loads(index)}


class Host:
    """It serves `files` as they are, and cuts short those that are `broken`."""

    def __init__(self, folder):
        self.files = {path.name: path.read_bytes() for path in folder.iterdir()}
        self.asked, self.broken, self.port = [], set(), 0
        self.start()

    def start(self):
        host = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                name = unquote(self.path).removeprefix(UNDER) or "index.html"
                host.asked.append(name)
                if name not in host.files:
                    return self.send_error(404)
                data = host.files[name]
                self.send_response(200)
                self.send_header("Content-Type", _TYPES.guess_type(name)[0] or "text/plain")
                self.send_header("Content-Length", len(data))
                self.end_headers()
                self.wfile.write(data[: len(data) // 2] if name in host.broken else data)
                return None

            def log_message(self, *_):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", self.port), Handler)
        self.port = self.server.server_port
        self.origin = f"http://127.0.0.1:{self.port}"
        self.link = self.origin + quote(UNDER)
        Thread(target=self.server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        self.server.shutdown()
        self.server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


@contextmanager
def phone_with_storage(playwright, profile):
    """A Chromium that keeps its data on disk, as a phone's does."""
    context = playwright.chromium.launch_persistent_context(
        profile,
        executable_path=shutil.which("chromium"),
        args=_OFFLINE,
        viewport=dict(zip(("width", "height"), PHONE, strict=True)),
        has_touch=True,
    )
    context.set_default_timeout(PATIENCE)
    try:
        yield context
    finally:
        context.close()


class SitePlayer(Player):
    """A player in one tab. Their `page` is the shell's frame."""

    def __init__(self, context, host, script=""):
        self.context, self.server, self.taps, self.errors = context, host, 0, []
        self.tab = context.new_page()
        self.tab.add_init_script(script)
        self.tab.on("pageerror", lambda error: self.errors.append(str(error)))
        self.tab.on("request", self._note_request)
        self.tab.goto(host.link)

    def __exit__(self, *_):
        self.tab.close()
        assert self.errors == []

    def _note_request(self, request):
        if not request.url.removeprefix("blob:").startswith(f"{self.server.origin}/"):
            self.errors.append(f"asked for {request.url}")

    @property
    def page(self):
        self.tab.frame_locator("iframe").locator("body[class]").wait_for(state="attached")
        (frame,) = self.tab.main_frame.child_frames
        frame.keyboard = self.tab.keyboard
        return frame

    def open(self, address):
        self.page.goto(f"{self.server.link}app{address}")

    def started(self):
        """Wait for Python."""
        self.page.wait_for_load_state()
        self.tab.locator("#starting").wait_for(state="hidden")

    @property
    def worker(self):
        """Python's thread."""
        self.started()
        return self.tab.workers[-1]

    def python(self, code):
        return self.worker.evaluate("code => python.runPython(code)", dedent(code))

    def downloaded(self, tap):
        """The name and the bytes of the file that these taps save."""
        with self.tab.expect_download() as saving:
            tap()
        return saving.value.suggested_filename, saving.value.path().read_bytes()
