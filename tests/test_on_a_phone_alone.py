"""The built site as a player meets it, in Chromium. A start is slow, so visits are long."""

import gzip
import io
import json
from contextlib import suppress
from itertools import count
from zipfile import ZipFile

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from cluedo_cli import puzzle
from cluedo_cli.assistant.results.puzzle import LEVELS
from cluedo_cli.site.building import CONTENTS, site_of
from cluedo_cli.site.packs import bundle, files_in
from tests import tapped_games
from tests.browser import PATIENCE
from tests.brute import random_game
from tests.half_seen import half_seen_game
from tests.helpers import ROOT, TABLE, cluedo, game_of, require, sized
from tests.hosting import Host, SitePlayer, built_site, phone_with_storage, unbundled

HALF_SEEN = "sizes", "someone", "either", "lost", "skipped"
PYTHON_NEVER_STARTS = "window.Worker = class { postMessage() {} };"
# Until `letGo()`, and only once in a tab.
PYTHON_IS_HELD_BACK = """
if (!window.name) window.Worker = class extends Worker {
  set onmessage(take) {
    window.isLoaded = new Promise((resolve) => {
      super.onmessage = (first) => {
        window.letGo = () => (super.onmessage = take)(first);
        window.name = "was held";
        resolve();
      };
    });
  }
};"""
WAKE_LOCKS_ARE_COUNTED = """
window.awake = 0;
navigator.wakeLock.request = async () => {
  awake += 1;
  return { released: false, release() { awake -= !this.released; this.released = true; } };
};"""
# Chromium goes by its last look at the quota for half a minute, so we write until it looks.
FILL_STORAGE = """async () => {
  const pause = () => new Promise((resolve) => setTimeout(resolve, 250));
  const opening = indexedDB.open("ballast");
  opening.onupgradeneeded = () => opening.result.createObjectStore("junk");
  await new Promise((resolve) => (opening.onsuccess = opening.onerror = resolve));
  let { error } = opening;
  for (let tries = 360; tries && !error; tries--) {
    const writing = opening.result.transaction("junk", "readwrite");
    writing.objectStore("junk").put(crypto.getRandomValues(new Uint8Array(9999)), 0);
    await new Promise((resolve) => (writing.oncomplete = writing.onabort = resolve));
    if (!(error = writing.error)) await pause();
  }
  return error?.name;
}"""
FILL_LOCAL_STORAGE = """() => {
  localStorage.clear();
  for (let size = 1 << 23; size; size >>= 1)
    try { localStorage.setItem(size, "x".repeat(size)); } catch {}
}"""
HOLD_THE_NEXT_WRITE = """async () => {
  const { prototype } = (await import("./storage.js")).StoredFolder;
  const { write } = prototype;
  const isNoted = (name) =>
    python.FS.readFile(`/games/${name}`, { encoding: "utf8" }).includes("# slow");
  prototype.write = async function () {
    if (python.FS.readdir("/games").filter((name) => name.endsWith(".clue")).some(isNoted)) {
      prototype.write = write;
      await new Promise((resolve) => { self.release = resolve; console.log("held"); });
    }
    return write.call(this);
  };
}"""
SEND_A_NOTE = """async (text) => {
  const { address } = document.body.dataset;
  const { mark } = await (await fetch(`${address}/state`)).json();
  const body = JSON.stringify({ id: text, seen: mark, tap: { do: "note", text } });
  const sending = { method: "POST", headers: { "Content-Type": "application/json" }, body };
  window.sent = fetch(`${address}/tap`, sending).then((response) => response.status);
}"""
SHARE_SHEET = """() => {
  navigator.canShare = () => true;
  window.shared = new Promise((resolve) => {
    navigator.share = async ({ files }) => resolve([files[0].name, await files[0].text()]);
  });
}"""
SPOIL_THE_WASM = """async () => {
  for (const name of await caches.keys()) {
    const [cache, path] = [await caches.open(name), "python/pyodide.asm.wasm"];
    const found = await cache.match(path);
    if (found) await cache.put(path, new Response("too new for this browser", found));
  }
}"""
UNTIL_A_VERSION_WAITS = """async () => {
  const { waitingVersion } = await import("./versions.js");
  for (let tries = 900; tries && !(await waitingVersion()); tries--)
    await new Promise((resolve) => setTimeout(resolve, 100));
}"""
# The next advice or review never ends, unless it gives way.
ENDLESS = """
from cluedo_cli.assistant.assistant import Assistant
import js
def endless_once(name, usual):
    engine = {"__name__": "cluedo_cli.advice.endless"}
    exec("def think():\\n    while True: pass", engine)
    def slow(*given, **named):
        setattr(Assistant, name, usual)
        js.console.log("endless")
        engine["think"]()
    setattr(Assistant, name, slow)
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    require("chromium")
    return built_site(tmp_path_factory)


@pytest.fixture
def host(site):
    with Host(site) as running:
        yield running


@pytest.fixture
def phone(host, tmp_path):
    with sync_playwright() as playwright, phone_with_storage(playwright, tmp_path / "p") as context:
        yield context


def shell_says(player, text):
    expect(player.tab.locator("body")).to_contain_text(text, use_inner_text=True, timeout=PATIENCE)


def menu(player, label):
    player.press(player.page.get_by_label("Menu"))
    player.tap(label)


def is_played(log, game, events):
    *table, played = tapped_games.gist(game)
    assert tapped_games.gist(game_of(log.decode())) == (*table, played[:events])
    return True


def kill(player):
    """End the tab's process, with no warning to the page."""
    assert player.errors == []
    with suppress(Error):
        player.tab.goto("chrome://crash")
    player.tab.close()


def next_version(files):
    """The site with a changed stylesheet, and the name of the one pack that differs."""
    ours, *libraries = (files[pack["name"]] for pack in json.loads(files[CONTENTS])["packs"])
    changed = unbundled(gzip.decompress(ours))
    for path in ("app/static/base.css", "base.css"):
        changed[path] += b":root { --version: next; }"
    newer = site_of({}, [gzip.compress(bundle(changed), 1), *libraries])
    return files | newer, next(iter(newer))


def versions_of(player):
    """Of the shell and of its page."""
    ask = "getComputedStyle(document.documentElement).getPropertyValue('--version')"
    return [where.evaluate(ask) or "first" for where in (player.page, player.tab)]


def test_the_site_is_small(site):
    assert sum(map(len, files_in(site).values())) < 12_000_000


def test_a_whole_game_outlasts_all_that_a_phone_does_to_it(phone, host):
    game, turns = tapped_games.with_cards_only(4, 4, sized(7, 24)), count()
    player = SitePlayer(phone, host, PYTHON_IS_HELD_BACK)
    player.tab.locator("#starting").wait_for()
    assert player.tab.locator("#starting").bounding_box()["y"] > 200  # with no screen to show yet
    player.tab.evaluate("isLoaded.then(() => letGo())")
    player.started()
    host.stop()
    tapped_games.set_up(player, game)
    tapped_games.enter(player, game, next(turns))

    # The last screen takes a turn before Python is there, and that turn outlasts the tab.
    player.saved()
    kill(player)
    player = SitePlayer(phone, host, PYTHON_NEVER_STARTS)
    tapped_games.enter(player, game, next(turns))
    shell_says(player, "Starting")
    assert player.tab.locator("#starting").bounding_box()["y"] == 0  # out of the way
    player.page.wait_for_selector("body.is-sending")
    kill(player)

    # So do the picks of half a turn.
    player = SitePlayer(phone, host)
    player.saved()
    pick, at = player.pick, next(turns)

    def pick_and_die(*labels):
        pick(labels[0])
        player.tab.wait_for_function("() => JSON.stringify(localStorage).includes('drafts')")
        kill(player)
        vars(player).update(vars(SitePlayer(phone, host, WAKE_LOCKS_ARE_COUNTED)))
        del player.pick
        pick(*labels[1:])

    player.pick = pick_and_die
    tapped_games.enter(player, game, at)
    player.saved()
    assert player.tab.evaluate("awake") == 1

    # Two tabs take turns, and each follows the other.
    with SitePlayer(phone, host) as other:
        other.started()
        tapped_games.enter(other, game, next(turns))
        other.saved()
        last = other.page.locator("#turns").text_content()
        expect(player.page.locator("#turns")).to_have_text(last, timeout=PATIENCE)
        tapped_games.enter(player, game, at := next(turns))
        player.saved()

        # One is slow to store its note, so the other's gets there first. Both are kept.
        player.worker.evaluate(HOLD_THE_NEXT_WRITE)
        with player.tab.expect_console_message(lambda said: said.text == "held"):
            player.page.evaluate(SEND_A_NOTE, "slow")
        other.page.evaluate(SEND_A_NOTE, "quick")
        assert other.page.evaluate("sent") == 200
        player.worker.evaluate("release()")
        assert player.page.evaluate("sent") == 200
        _, log = other.downloaded(lambda: menu(other, "Download"))
        assert is_played(log, game, at + 1) and log.endswith(b"# quick\n# slow\n")

    # With storage full no turn is acknowledged, but the log that is offered has them all.
    tools = phone.new_cdp_session(player.tab)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": host.origin, "quotaSize": 1})
    assert player.tab.evaluate(FILL_STORAGE) == "QuotaExceededError"
    player.saved = lambda: None
    tapped_games.enter(player, game, next(turns))
    shell_says(player, "Storage is full")
    tapped_games.enter(player, game, at := next(turns))
    player.sees("2 entries are kept")
    assert is_played(
        player.downloaded(player.tab.get_by_text("Save the log").click)[1], game, at + 1
    )
    tools.send("Storage.overrideQuotaForOrigin", {"origin": host.origin})
    del player.saved
    player.saved()
    expect(player.tab.locator("#unstored")).to_be_hidden()

    # A new version is fetched, but waits for the end of the game.
    host.files, changed = next_version(host.files)
    host.asked.clear()
    host.start()
    player.tab.reload()
    player.tab.evaluate(UNTIL_A_VERSION_WAITS)
    assert [name for name in host.asked if name.endswith(".pack")] == [changed]
    host.stop()
    menu(player, "All games")
    player.sees("Your games")
    player.tab.reload()
    player.press(player.page.locator(".opens"))
    for at in range(next(turns), len(game.events)):
        tapped_games.enter(player, game, at)
    player.sees("won at turn")
    assert versions_of(player) == ["first", "first"]
    with player.tab.expect_event("domcontentloaded"):
        menu(player, "All games")
    player.sees("Your games")
    assert versions_of(player) == ["next", "next"]
    assert player.tab.evaluate("awake") == 0
    name, log = player.downloaded(lambda: player.tap("Download", within=".games"))
    assert name.endswith(".clue") and is_played(log, game, len(game.events))
    assert cluedo("check", log=log).status == 0
    assert player.errors == []


def test_it_installs_and_all_of_the_page_works_with_the_host_gone(phone, host, tmp_path):
    first, second, *_ = (pack["name"] for pack in json.loads(host.files[CONTENTS])["packs"])
    host.broken = {second}
    with SitePlayer(phone, host, "delete Response.json") as player:  # as in Safari 16
        shell_says(player, "The download stopped")
        assert 0 < player.tab.locator("progress").evaluate("bar => bar.position") < 1
        host.broken = set()
        player.tab.get_by_role("button", name="Go on").click()
        player.started()
        assert host.asked.count(first) == 1
        tools = phone.new_cdp_session(player.tab)
        assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        host.stop()
        shell_says(player, "Add this to your home screen")
        player.tab.get_by_role("button", name="OK").click()

        check_the_frozen_logs(player)
        check_repairs_and_giving_way(player)
        check_leaving_with_taps_that_wait(player)
        check_practice(player)
        check_the_puzzles_of_the_day(player)
        check_sharing(player)
        check_refused_storage(player)
        check_a_python_that_stops(player)


def check_the_frozen_logs(player):
    logs = sorted((ROOT / "tests/format1").glob("*.clue"))
    player.tap("Bring in a log")
    player.page.get_by_label("Choose logs").set_input_files(logs)
    player.tap("Open it")
    player.sees("Your games")
    _, zipped = player.downloaded(lambda: player.tap("Download all"))
    with ZipFile(io.BytesIO(zipped)) as archive:
        assert {n: archive.read(n) for n in archive.namelist()} == {
            log.name: log.read_bytes() for log in logs
        }

    ask = """
import json, cluedo_cli
def answers(log):
    assistant = cluedo_cli.Assistant(log, tolerate=1)
    return [assistant.deduce().to_json(), assistant.odds().to_json()]
"""
    exec(ask, native := {})
    player.python(ask)
    frozen = [log.read_bytes() for log in (*logs, *(ROOT / "tests/format1").glob("*.export.json"))]
    # A browser's numpy counts in 32 bits unless it is told otherwise, and these need more.
    wide = [half_seen_game(seed, HALF_SEEN, 4, 20, most=12).text for seed in range(sized(1, 9))]
    wide += [random_game(seed, 10, 14, (10, 8, 12), True).text for seed in range(sized(1, 9))]
    for log in (*frozen, *wide):
        theirs = json.loads(player.python(f"json.dumps(answers({log!r}))"))
        assert_same(theirs, json.loads(json.dumps(native["answers"](log))))
        assert theirs[1]["deals"]

    player.open("/game/board.clue")
    player.tap("Board")
    player.page.wait_for_selector("#board svg")
    player.open("/game/finished.clue/review")
    player.tap("Try that move again")
    player.look()


def assert_same(one, other):
    if isinstance(other, dict):
        assert one.keys() == other.keys()
        for key in other:
            assert_same(one[key], other[key])
    elif isinstance(other, list):
        for pair in zip(one, other, strict=True):
            assert_same(*pair)
    else:
        assert one == (pytest.approx(other, abs=1e-12) if isinstance(other, float) else other)


def check_repairs_and_giving_way(player):
    player.python("import pathlib\nfor p in pathlib.Path('/games').glob('[!f]*.clue'): p.unlink()")
    player.open("/bring-in")
    player.page.get_by_label("Or paste").fill(
        f"{TABLE}Ann suggests Plum, Rope, Hall; Cyd shows Rope"
    )
    player.tap("Open it")
    player.type("Bob sugests peacock revolver kitchin, cyd had one")
    player.press(player.page.locator(".offer", has_text="Revolver, Kitchen"))
    player.saved()
    player.type("Dee has Rope")
    player.sees("can't be true")
    player.press(player.page.locator(".offer").first)
    player.saved()
    player.page.wait_for_selector(".thinking", state="detached")

    player.python(ENDLESS + "endless_once('advise', Assistant.advise)")
    with player.tab.expect_console_message(lambda said: said.text == "endless"):
        player.type("Bob has Green")
    player.type("Cyd has White")
    player.sees("Cyd has White")
    player.page.wait_for_selector(".thinking", state="detached")

    player.python("endless_once('replay', Assistant.replay)")
    with player.tab.expect_console_message(lambda said: said.text == "endless"):
        player.page.evaluate(
            """async () => {
              const { address } = document.body.dataset;
              window.review = fetch(`${address}/review`).then((response) => response.text());
            }"""
        )
    player.type("Dee has Lounge")
    assert "Step through the game" in player.page.evaluate("review")

    # Back takes back a pick, and the season goes through its pages of progress.
    player.tap("Bob", within="#seats")
    player.pick("Green")
    player.tab.evaluate("history.back()")
    player.sees("which suspect")
    player.python("import cluedo_cli.web.season_page as s\ns.SECONDS_BETWEEN_REPORTS = 0")
    menu(player, "All games")
    player.tap("The season")
    player.sees("Won ")


def check_leaving_with_taps_that_wait(player):
    player.open("/game/finished.clue")
    player.worker.evaluate(HOLD_THE_NEXT_WRITE)
    with player.tab.expect_console_message(lambda said: said.text == "held"):
        player.type("# slow")
    for note in "abc":
        player.type(f"# {note}")
    player.page.wait_for_function("() => !history.state?.depth")  # the sheet's own step back
    player.tab.evaluate("() => { frames[0].location = 'app/games' }")
    player.tab.locator("#working").wait_for()
    player.worker.evaluate("release()")
    player.sees("Your games")
    _, log = player.downloaded(player.page.get_by_label("Download finished").click)
    assert log.endswith(b"# slow\n# a\n# b\n# c\n")


def check_practice(player):
    player.open("/practice")
    player.tap("Deal")
    player.saved()
    address = player.page.url
    player.tab.reload()
    player.started()
    menu(player, "Give up")
    player.tap("Give up")
    player.saved()
    menu(player, "Review")
    player.sees("The deal")
    assert player.page.url == f"{address}/review"

    # After a start the review is gone over again, and that too gives way.
    player.tab.add_init_script(PYTHON_IS_HELD_BACK)
    player.tab.reload()
    player.sees("The deal")
    player.tab.evaluate("isLoaded")
    endless = ENDLESS + "endless_once('replay', Assistant.replay)"
    player.tab.workers[-1].evaluate("code => python.runPython(code)", endless)
    with player.tab.expect_console_message(lambda said: said.text == "endless"):
        player.tab.evaluate("letGo()")
    player.tap("‹")
    player.saved()


def check_the_puzzles_of_the_day(player):
    """They are those of the command line, and so are their solutions."""
    for level in LEVELS:
        player.open("/puzzles")
        player.tap(level.title())
        player.saved()
        name, log = player.downloaded(lambda: menu(player, "Download"))
        day = int("".join(filter(str.isdigit, name)))
        assert log.decode() == cluedo("puzzle", "--level", level, "--seed", day).out
        ask = f"import json, cluedo_cli; json.dumps(cluedo_cli.puzzle({level!r}, seed={day}))"
        assert json.loads(player.python(ask)) == puzzle(level, seed=day)


def check_sharing(player):
    player.open("/game/friday.clue")
    player.tab.evaluate(SHARE_SHEET)
    menu(player, "Download")
    log = (ROOT / "tests/format1/friday.clue").read_text("utf-8")
    assert player.tab.evaluate("shared") == ["friday.clue", log]
    player.tap("Close")
    # Chrome shares few kinds of file, and says so only now. The download must follow.
    player.tab.evaluate("() => { navigator.share = () => Promise.reject(new Error()) }")


def check_refused_storage(player):
    refusal = "throw new DOMException('', 'SecurityError')"
    player.worker.evaluate("() => { self.usual = IDBDatabase.prototype.transaction }")
    player.worker.evaluate(f"() => {{ IDBDatabase.prototype.transaction = () => {{ {refusal} }} }}")
    shell_says(player, "refuses to store")
    # Nor has local storage any room.
    player.tab.evaluate(FILL_LOCAL_STORAGE)
    player.type("# not lost")
    player.sees("1 entry is kept")
    player.look()
    name, log = player.downloaded(player.tab.get_by_text("Save the log").click)
    assert (name, log.splitlines()[-1]) == ("friday.clue", b"# not lost")

    # It is stored as soon as it can be, even with no game in view.
    player.open("/games")
    player.worker.evaluate("() => { IDBDatabase.prototype.transaction = usual }")
    player.tab.locator("#unstored").wait_for(state="hidden")


def check_a_python_that_stops(player):
    """The next start keeps away from that screen. If it too fails, the games can be saved."""
    player.open("/game/friday.clue")
    player.saved()
    player.tab.evaluate(SPOIL_THE_WASM)
    player.worker.evaluate("() => { python.toPy = () => { throw new RangeError() } }")
    player.tab.get_by_text("Start again").click()
    shell_says(player, "CompileError")
    assert player.tab.locator("iframe").get_attribute("src").endswith("/app/")
    assert player.downloaded(player.tab.get_by_text("Save my games").click)[0].endswith(".clue")


def test_a_browser_that_cannot_run_it_says_so(phone, host):
    refusing = "Object.defineProperty(window, 'localStorage', { get() { throw Error() } })"
    for script, words in (
        ("delete window.WebAssembly", "This browser can't run cluedo"),
        ("Object.defineProperty(window, 'isSecureContext', { value: false })", "secure link"),
        (refusing, "This browser stores nothing"),
    ):
        with SitePlayer(phone, host, script) as player:
            shell_says(player, words)
    assert not [name for name in host.asked if name.endswith(".pack")]
