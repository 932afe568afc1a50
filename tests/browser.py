"""A real `cluedo serve` on loopback, and a player who taps at it in Chromium."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from tests.helpers import COMMAND

PHONE, LAPTOP = (360, 640), (1280, 800)
PATIENCE = 90_000  # milliseconds: only so that a broken test ends
_OFFLINE = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]

# Everything that is wrong with what is on the screen.
_FAULTS = r"""() => {
  const faults = [];
  const top = document.querySelector("dialog[open]") ?? document;
  const shown = (selector) => [...top.querySelectorAll(selector)].filter((e) => e.checkVisibility({visibilityProperty: true}));
  for (const target of shown("button, a, input, select, textarea, summary")) {
    const box = target.getBoundingClientRect();
    const name = target.ariaLabel || target.labels?.[0]?.innerText || target.innerText;
    if (!name.trim()) faults.push(`no label: ${target.outerHTML}`);
    if (Math.min(box.width, box.height) < 43.5) faults.push(`small: ${name}`);
    if (box.left < 0 || box.right > innerWidth + 0.5) faults.push(`off the side: ${name}`);
    if (target.closest("#dock") && (box.top < 0 || box.bottom > innerHeight + 0.5)) faults.push(`needs scrolling: ${name}`);
  }
  for (const part of [document.documentElement, ...shown(".panel, #sheet-body, button, th")]) {
    if (part.scrollWidth > part.clientWidth + 1) faults.push(`too wide: ${part.id || part.innerText}`);
  }
  for (const label of shown("#dock button, .pick span, th, th span")) {
    const text = label.firstChild;
    for (const word of text?.data?.matchAll(/[^\s-]+/g) ?? []) {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (range.getClientRects().length > 1) faults.push(`broken word: ${word[0]}`);
    }
  }
  return faults;
}"""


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
        assert self.page.evaluate(_FAULTS) == []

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
        self.tap("Type a line")
        self.page.get_by_label("Type a line").fill(line)
        self.page.keyboard.press("Enter")

    def sees(self, text, within="body"):
        expect(self.page.locator(within)).to_contain_text(
            text, use_inner_text=True, timeout=PATIENCE
        )

    def saved(self):
        """Wait until the server has answered every tap."""
        self.page.wait_for_selector("body.game:not(.is-sending)")
