"""A player who taps at the page in WebKit, through Debian's `webkit2gtk-driver` under Xvfb."""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from http.client import HTTPConnection

from tests.browser import _FAULTS, PATIENCE, PHONE, Player

# Each script runs in the page, or else in the frame that the site shows it in.
_IN_THE_PAGE = """
const { document, innerWidth, innerHeight } = window.frames[0] ?? window;
if (document.readyState !== "complete") return null;
const shown = (selector, within = document) =>
  [...within.querySelectorAll(selector)]
    .filter((one) => one.checkVisibility({visibilityProperty: true}));
"""
_FIND = """
const [label, within] = arguments;
const scopes = shown(`dialog[open], :is(${within}):not(:has(dialog[open]))`);
const kinds = "button:enabled, a[href], label.pick, summary";
const controls = scopes.flatMap((scope) => shown(kinds, scope));
const starts = (text) => text.startsWith(label) && !/[a-z0-9]/.test(text.charAt(label.length));
return controls.findLast((control) => starts(control.textContent.trim()));
"""
_LABELLED = """
return shown("input, button").find((one) =>
  (one.ariaLabel ?? one.labels[0]?.textContent.trim()) === arguments[0]);
"""
# The middle of a control in the window, once nothing covers it.
_SPOT = """
const control = (() => { %s })();
if (!control) return null;
control.scrollIntoView({block: "nearest"});
const box = control.getBoundingClientRect();
const frame = window.frames[0]?.frameElement.getBoundingClientRect();
const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
if (!control.contains(document.elementFromPoint(x, y))) return null;
return {x: Math.round(x + (frame?.x ?? 0)), y: Math.round(y + (frame?.y ?? 0))};
"""


class WebKit:
    """Just enough of the WebDriver protocol."""

    def __init__(self, port):
        self.port, self.session = port, ""
        until(self._is_up)
        self.session = f"/{self.call('', capabilities={})['sessionId']}"
        self.call("/window/rect", width=PHONE[0], height=PHONE[1] + 40)

    def _is_up(self):
        with socket.socket() as trial:
            return trial.connect_ex(("127.0.0.1", self.port)) == 0

    def call(self, path, method="POST", **given):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE / 1000)
        body = json.dumps(given) if method == "POST" else None
        connection.request(method, f"/session{self.session}{path}", body)
        with connection.getresponse() as response:
            value = json.load(response)["value"]
        if response.status != 200:
            raise RuntimeError(value)
        return value

    def wait_for(self, script, *arguments):
        """What the script gives, once that is something. It may meet a page that is going."""
        return until(
            lambda: self.call("/execute/sync", script=_IN_THE_PAGE + script, args=arguments)
        )

    def click(self, script, *arguments):
        spot = self.wait_for(_SPOT % script, *arguments)
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        steps = [{"type": "pointerMove", **spot}, *presses]
        self.call("/actions", actions=[{"type": "pointer", "id": "finger", "actions": steps}])


def until(condition):
    deadline, last = time.monotonic() + 2 * PATIENCE / 1000, None
    while time.monotonic() < deadline:
        try:
            if found := condition():
                return found
        except RuntimeError as error:
            last = error
        time.sleep(0.1)
    raise TimeoutError(last)


@contextmanager
def webkit(home):
    with socket.create_server(("127.0.0.1", 0)) as trial:
        port = trial.getsockname()[1]
    kept = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()}
    folders = {f"XDG_{kind}_HOME": str(home) for kind in ("CACHE", "CONFIG", "DATA")}
    driver = subprocess.Popen(
        ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"],
        env=kept | folders | {"HOME": str(home), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        yield WebKit(port)
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        driver.wait()


class _Control:
    """As much of Playwright's locator as `tapped_games` uses."""

    def __init__(self, browser, script, *arguments):
        self.browser, self.script, self.arguments = browser, script, arguments

    def _then(self, code, *more):
        script = f"const one = (() => {{ {self.script} }})(); if (!one) return null; {code}"
        return self.browser.wait_for(script, *self.arguments, *more)

    def inner_text(self):
        return self._then("return one.innerText")

    def fill(self, text):
        typing = "one.dispatchEvent(new Event('input', {bubbles: true}))"
        self._then(f"one.value = [...arguments].at(-1); return {typing}", text)


class WebKitPlayer(Player):
    def __init__(self, browser, link):
        self.browser, self.page, self.taps = browser, self, 0
        browser.call("/url", url=link)

    def locator(self, selector):
        return _Control(self.browser, "return shown(arguments[0])[0]", selector)

    def get_by_label(self, label, exact=True):
        return _Control(self.browser, _LABELLED, label)

    def find(self, label, within="body"):
        return _Control(self.browser, _FIND, label, within)

    def look(self):
        assert self.browser.wait_for(f"return [({_FAULTS.rstrip().rstrip(';')})()]") == [[]]

    def press(self, control):
        control._then("return true")
        self.look()
        self.browser.click(control.script, *control.arguments)

    def sees(self, text, within="body"):
        script = "return document.querySelector(arguments[1])?.innerText.includes(arguments[0])"
        self.browser.wait_for(script, text, within)

    def saved(self):
        self.browser.wait_for("return !!document.querySelector('body.game:not(.is-sending)')")
