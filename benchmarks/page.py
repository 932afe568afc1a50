"""The page in Chromium: from a tap to the new odds, the first load, and memory over many games."""

import json
import re
import tempfile
from pathlib import Path
from statistics import median, quantiles
from urllib.request import Request, urlopen

from benchmarks.speed import FLOOR, measure
from benchmarks.tables import head, row
from cluedo_cli.game.events import Suggestion
from tests import brute, tapped_games
from tests.browser import Player, chromium
from tests.serving import Server

TURNS, GAMES = 20, 100

# It notes the time from each tap to the frame that draws a new notepad.
STOPWATCH = """() => {
  window.times = [];
  let tapped;
  addEventListener("click", (event) => (tapped = event.timeStamp), true);
  const note = () => tapped && requestAnimationFrame(() => times.push(performance.now() - tapped));
  new MutationObserver(note).observe(document.getElementById("notes"), { childList: true });
}"""


def tap_times(browser, server, folder, players, waits):
    """Seconds to the new odds. Unless it `waits`, each turn is tapped while advice is under way."""
    game = tapped_games.with_cards_only(players, players, TURNS)
    with Player(browser, server) as player:
        player.open("/games")
        tapped_games.set_up(player, game)
        player.saved()
        player.page.evaluate(STOPWATCH)
        for at, event in enumerate(game.events):
            if waits:
                player.page.wait_for_selector(".thinking", state="detached")
            if isinstance(event, Suggestion):
                tapped_games.enter(player, game, at)
        player.saved()
        times = player.page.evaluate("times")
    for log in folder.glob("*.clue"):
        log.unlink()
    return [time / 1000 for time in times]


def taps(browser, server, folder):
    head("Players", "Advice", "Turns", "New odds: median", "9 in 10", "Worst")
    for players in (2, 4, 6, 10):
        for waits in (True, False):
            floor = min(measure(FLOOR)[0] for _ in range(10))
            times = [t / floor for t in tap_times(browser, server, folder, players, waits)]
            figures = median(times), quantiles(times, n=10)[-1], max(times)
            row(
                players,
                "done" if waits else "under way",
                len(times),
                *(f"{f:.2f}" for f in figures),
            )
    print(f"\nThe floor took {floor * 1000:.0f} ms.")


def first_load(browser, server, folder):
    (folder / "late.clue").write_text(brute.random_game(1, 4, 30).text)
    page, sizes = browser.new_page(), []
    page.on("requestfinished", lambda request: sizes.append(request.sizes()))
    page.goto(server.link.replace("/?", "/game/late.clue?"))
    page.wait_for_selector(".move:not(.thinking)")
    sent = sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes)
    print(f"\nA game of 30 turns loads in {sent / 1000:.0f} kB as sent, with its advice.")
    page.close()


def memory(server, folder):
    key = server.link.partition("?")[2]

    def ask(address, letter=None):
        data, joint = letter and json.dumps(letter).encode(), "&" if "?" in address else "?"
        headers = {"Content-Type": "application/json"}
        with urlopen(Request(f"{server.origin}{address}{joint}{key}", data, headers)) as response:
            return json.load(response)

    head("After games", "Memory")
    for number in range(1, GAMES + 1):
        story, address = brute.random_game(number, 3 + number % 4, 12), f"/game/{number}.clue"
        (folder / f"{number}.clue").write_text("\n".join(story.lines[:3]) + "\n")
        state = ask(f"{address}/state")
        for line in story.lines[3:]:
            letter = {"id": line, "seen": state["mark"], "tap": {"do": "type", "text": line}}
            state = ask(f"{address}/tap", letter)["state"]
        ask(f"{address}/advice?version={state['version']}")
        (folder / f"{number}.clue").unlink()  # or each game would learn from all before it
        if number in (10, 50, GAMES):
            status = Path(f"/proc/{server.process.pid}/status").read_text()
            row(number, f"{int(re.search(r'VmRSS:.*?([0-9]+)', status)[1]) / 1000:.0f} MB")


def main():
    with tempfile.TemporaryDirectory() as home:
        folder = Path(home, "games")
        folder.mkdir()
        with chromium() as browser, Server(folder, home) as server:
            taps(browser, server, folder)
            first_load(browser, server, folder)
        with Server(folder, home) as server:
            memory(server, folder)


if __name__ == "__main__":
    main()
