from cluedo_cli.web import season_page
from tests.helpers import GAME


def test_a_slow_reading_shows_its_progress_and_ends_in_the_season(site, path, monkeypatch):
    monkeypatch.setattr(season_page, "SECONDS_BETWEEN_REPORTS", 0)
    path.with_name("won.clue").write_text(f"{GAME}Bob accuses Plum, Revolver, Kitchen; right\n")
    path.with_name("damaged.clue").write_text("players: Ann")
    first = site.client.get("/season")
    assert "1 of 3 games" in first.text and first.headers["Refresh"] == "0; url=/season?done=1"
    season = site.text("/season")
    assert "Won 1 of 1 game." in season and "Skipped damaged.clue" in season
