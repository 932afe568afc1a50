"""A whole game in the engine of Safari, from `cluedo serve` and from the site."""

import pytest

from tests import tapped_games
from tests.helpers import game_of, require, sized
from tests.hosting import Host, built_site
from tests.serving import Server
from tests.webkit import WebKitPlayer, webkit

GAME = tapped_games.with_cards_only(3, 3, sized(4, 24))


@pytest.fixture
def browser(tmp_path):
    require("WebKitWebDriver", "xvfb-run")
    with webkit(tmp_path) as launched:
        yield launched


def play(player, midway):
    """Tap in the game, and give its log as the page has it."""
    tapped_games.set_up(player, GAME)
    for at in range(len(GAME.events)):
        tapped_games.enter(player, GAME, at)
        if at == 1:
            player.saved()
            midway()
    player.sees("won at turn")
    player.press(player.get_by_label("Menu"))
    share = "return document.querySelector('dialog[open]')?.offsetHeight / innerHeight"
    assert player.browser.wait_for(share) < 0.7  # a sheet is only as tall as what is in it
    player.tap("The log as text")
    return player.browser.wait_for("return document.querySelector('textarea')?.value")


def test_a_game_from_the_server(browser, tmp_path):
    (tmp_path / "games").mkdir()
    with Server(tmp_path / "games", tmp_path) as server:
        log = play(WebKitPlayer(browser, server.link), lambda: browser.call("/refresh"))
    assert tapped_games.gist(game_of(log)) == tapped_games.gist(GAME)


def test_a_game_from_the_site_with_its_host_gone(browser, tmp_path_factory):
    with Host(built_site(tmp_path_factory)) as host:
        player = WebKitPlayer(browser, host.link)
        player.sees("New game")
    log = play(player, lambda: browser.call("/refresh"))
    assert tapped_games.gist(game_of(log)) == tapped_games.gist(GAME)
