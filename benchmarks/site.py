"""The site in Chromium, beside bare Pyodide and `cluedo serve`. Name parts to run, or none."""

import sys
import tarfile
import tempfile
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from benchmarks.page import STOPWATCH
from benchmarks.tables import head, row
from cluedo_cli.assistant.cache_file import cache_path
from cluedo_cli.game.events import Suggestion
from cluedo_cli.site.building import build_site
from tests import brute, tapped_games
from tests.browser import Player
from tests.hosting import Host, SitePlayer, phone_with_storage
from tests.serving import Server

STARTS, TURNS, GAMES = 7, 20, 20

BARE = {
    "index.html": b"""<script>window.booted = new Promise((resolve) => {
      new Worker("bare.js", {type: "module"}).onmessage = () => resolve(performance.now());
    })</script>""",
    "bare.js": b'import {loadPyodide} from "./pyodide.mjs"; await loadPyodide(); postMessage(0)',
}
# It taps the first button as soon as there is one. Times are from the start of the tab's loading.
WATCH_THE_START = """
if (window === top) {
  window.tapped = Promise.withResolvers();
  window.odds = Promise.withResolvers();
} else {
  new MutationObserver((_, watcher) => {
    const button = document.querySelector("#options button");
    if (!button) return;
    watcher.disconnect();
    button.click();
    if (document.querySelector("#pad.is-begun"))
      requestAnimationFrame(() => top.tapped.resolve(top.performance.now()));
  }).observe(document, { childList: true, subtree: true });
  const ask = top.fetchFromPython;
  const note = () => requestAnimationFrame(() => top.odds.resolve(top.performance.now()));
  top.fetchFromPython = (...given) => ask(...given).finally(note);
}"""
PLAY = """async ([name, lines]) => {
  const game = new URL(`game/${name}`, document.baseURI.replace(/app\\/.*/, "app/"));
  const json = async (...given) => (await fetch(...given)).json();
  let state = await json(`${game}/state`);
  for (const text of lines) {
    const body = JSON.stringify({ id: state.mark, seen: state.mark, tap: { do: "type", text } });
    const headers = { "Content-Type": "application/json" };
    ({ state } = await json(`${game}/tap`, { method: "POST", headers, body }));
    await json(`${game}/advice?version=${state.version}`);
  }
  return (await fetch(`${game}/review`)).status;
}"""


def bring_in(player, log):
    player.open("/bring-in")
    player.page.get_by_label("Or paste").fill(log)
    player.tap("Open it")
    player.saved()


def starts(phone, host, home):
    (package,) = cache_path("site").glob("pyodide-*.tgz")
    with tarfile.open(package) as archive:
        pyodide = {Path(one.name).name: archive.extractfile(one).read() for one in archive}
    with SitePlayer(phone, host) as player:
        bring_in(player, brute.random_game(1, 4, 12).text)
    times = []
    with Host(home / "site") as peer:
        peer.files = pyodide | BARE
        for _ in range(STARTS):
            tab = phone.new_page()
            tab.goto(peer.link)
            boot = tab.evaluate("booted")
            tab.close()
            with SitePlayer(phone, host, WATCH_THE_START) as player:
                times.append(
                    [boot, *player.tab.evaluate("Promise.all([tapped.promise, odds.promise])")]
                )
                player.page.evaluate("history.back()")  # which takes back the pick
                player.page.wait_for_selector("#pad:not(.is-begun)")
    head("A later start, until", "Beside bare Pyodide's boot: median", "Worst")
    for at, what in enumerate(("a tap is taken", "the first odds"), 1):
        ratios = [one[at] / one[0] for one in times]
        row(what, f"{median(ratios):.2f}", f"{max(ratios):.2f}")
    print(f"\nBare Pyodide took {median(one[0] for one in times) / 1000:.1f} s.")


def taps(phone, host, home):
    """Each turn is tapped into both pages, one after the other."""
    head("From a tap to new odds", "Beside `cluedo serve`: median", "9 in 10")
    (home / "games").mkdir()
    game = tapped_games.with_cards_only(4, 4, TURNS)
    with (
        Server(home / "games", home) as server,
        SitePlayer(phone, host) as ours,
        Player(phone.browser, server) as theirs,
    ):
        for player in (ours, theirs):
            player.open("/games")
            tapped_games.set_up(player, game)
            player.saved()
            player.page.evaluate(STOPWATCH)
        times = {ours: [], theirs: []}
        for at, event in enumerate(game.events):
            for player in times if isinstance(event, Suggestion) else ():
                player.page.evaluate("times.length = 0")
                tapped_games.enter(player, game, at)
                player.saved()
                player.page.wait_for_selector(".thinking", state="detached")
                times[player] += player.page.evaluate("times.slice(0, 1)")
    middles, highs = ([f(some) for some in times.values()] for f in (median, _ninth_decile))
    row("4 players", f"{middles[0] / middles[1]:.2f}", f"{highs[0] / highs[1]:.2f}")
    print(f"\nThe server's median was {middles[1]:.0f} ms.")


def _ninth_decile(times):
    return quantiles(times, n=10)[-1]


def memory(phone, host, _):
    """Each game has advice after every turn, and a review. Later ones learn from the earlier."""
    head("After games", "Python's heap")
    with SitePlayer(phone, host) as player:
        for number in range(1, GAMES + 1):
            lines = brute.random_game(number, 3 + number % 4, 12).lines
            setup = "\n".join(lines[:3]) + "\n"
            player.python(f"with open('/games/{number}.clue', 'w') as f: f.write({setup!r})")
            assert player.page.evaluate(PLAY, [f"{number}.clue", lines[3:]]) == 200
            if number in (1, 5, 10, 15, GAMES):
                heap = player.worker.evaluate("python._module.HEAPU8.length")
                row(number, f"{heap / 1e6:.0f} MB")


PARTS = {part.__name__: part for part in (starts, taps, memory)}


def main():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        home = Path(scratch)
        print(f"The whole site is {build_site(home / 'site') / 1e6:.1f} MB.")
        for part in sys.argv[1:] or PARTS:
            with Host(home / "site") as host, phone_with_storage(playwright, home / part) as phone:
                PARTS[part](phone, host, home)


if __name__ == "__main__":
    main()
