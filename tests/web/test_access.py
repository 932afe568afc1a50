import stat

import pytest

from tests.helpers import GAME


def every_request(site):
    """Each route with each of its methods."""
    routes = site.client.application.url_map
    values = {"name": "game.clue", "at": 1, "number": 1, "filename": "game.js"}
    for rule in routes.iter_rules():
        given = {key: values[key] for key in rule.arguments}
        address = routes.bind("localhost").build(rule.endpoint, given)
        yield from ((method, address) for method in rule.methods)


@pytest.mark.parametrize("key", ["", "?key=", "?key=wrong", "?key=%C3%A9"])
def test_without_the_key_nothing_is_served_or_changed(site, path, key):
    letter = {"id": "1", "seen": site.state()["mark"], "tap": {"do": "undo"}}
    requests = list(every_request(site))
    for method, address in requests:
        response = site.stranger.open(address + key, method=method, json=letter)
        assert response.status_code == 401
        assert "Ann" not in response.text and "Set-Cookie" not in response.headers
    assert len(requests) > 40
    assert [(file, file.read_text()) for file in path.parent.iterdir()] == [(path, GAME)]


def test_the_link_sets_a_cookie_that_scripts_and_other_sites_cannot_use(site):
    response = site.stranger.get(f"/?key={site.key}")
    assert response.status_code == 200
    assert {"HttpOnly", "SameSite=Lax"} <= set(response.headers["Set-Cookie"].split("; "))
    assert "default-src 'self'" in response.headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "rival.test"},
        {"Origin": "http://rival.test"},
        {"Origin": "null"},
        {"Origin": "http://localhost:1"},
    ],
)
def test_another_site_is_refused_even_with_the_key(site, path, headers):
    response = site.stranger.post(
        f"/game/game.clue/rename?key={site.key}", data={"new": "b"}, headers=headers
    )
    assert (response.status_code, path.exists()) == (403, True)
    assert "Set-Cookie" not in response.headers


def test_a_new_key_shuts_out_the_old_at_once_and_is_private(site):
    site.key_file.renew()
    assert site.client.get("/").status_code == 401
    assert stat.S_IMODE(site.key_file.path.stat().st_mode) == 0o600


def test_an_emptied_key_file_lets_nobody_in(site):
    site.key_file.path.write_text("")
    assert (
        site.stranger.get("/?key=").status_code
        == site.stranger.get("/?key=None").status_code
        == 401
    )
