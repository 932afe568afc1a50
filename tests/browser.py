"""A player who taps at the page in Chromium."""

import re
import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

PHONE, LAPTOP = (360, 640), (1280, 800)
PATIENCE = 90_000  # milliseconds: only so that a broken test ends
_OFFLINE = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]

_FAULTS = Path(__file__).with_name("screen_faults.js").read_text("utf-8")


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_OFFLINE)


class Player:
    """It counts its taps, and looks over each screen before it taps."""

    def __init__(self, browser, server, size=PHONE, **options):
        viewport = dict(zip(("width", "height"), size, strict=True))
        self.context = browser.new_context(viewport=viewport, has_touch=size == PHONE, **options)
        self.context.set_default_timeout(PATIENCE)
        self.server, self.page, self.taps, self.errors = server, self.context.new_page(), 0, []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("request", self._note_request)
        self.page.goto(server.link)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.context.close()
        assert self.errors == []

    def _note_request(self, request):
        if not request.url.startswith(f"{self.server.origin}/"):
            self.errors.append(f"asked for {request.url}")

    def open(self, address):
        self.page.goto(self.server.origin + address)

    def look(self):
        faults = self.page.evaluate(_FAULTS)
        assert not faults, faults

    def find(self, label, within="body"):
        """The control whose first words are the label. A sheet covers all else."""
        scope = self.page.locator(f"dialog[open], :is({within}):not(:has(dialog[open]))")
        controls = scope.locator("button:enabled, a[href], label.pick, summary")
        start = re.compile(rf"^\s*{re.escape(label)}(?![a-z0-9])")
        return controls.filter(has_text=start, visible=True).last

    def press(self, control):
        control.wait_for()
        self.page.wait_for_load_state()
        self.look()
        control.click()
        self.taps += 1

    def tap(self, *labels, within="body"):
        for label in labels:
            self.press(self.find(label, within))

    def pick(self, *labels):
        self.tap(*labels, within="#options, #extras")

    def type(self, line):
        self.press(self.page.get_by_label("Menu"))
        self.tap("Type it in")
        self.page.get_by_label("Type a line").fill(line)
        self.page.keyboard.press("Enter")

    def sees(self, text, within="body"):
        expect(self.page.locator(within)).to_contain_text(
            text, use_inner_text=True, timeout=PATIENCE
        )

    def saved(self):
        """Wait until the server has answered every tap."""
        self.page.wait_for_selector("body.game:not(.is-sending)")
