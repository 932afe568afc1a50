import gzip
import mimetypes

from tests.web.site import Site


def test_scripts_are_sent_as_scripts_whatever_the_system_calls_them(path, tmp_path):
    mimetypes.add_type("text/plain", ".js")
    with Site(path.parent, tmp_path).client.get("/static/game.js") as response:
        assert response.mimetype == "text/javascript"


def test_a_page_is_compressed_only_for_a_browser_that_takes_that(site):
    plain = site.client.get("/games")
    packed = site.client.get("/games", headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(packed.data) == plain.data and "Accept-Encoding" in plain.vary


def test_an_error_is_json_for_a_script_and_a_page_for_a_person(site):
    as_json = site.client.get("/nowhere", headers={"Accept": "application/json"})
    page = site.client.get("/nowhere")
    assert (as_json.status_code, page.status_code, page.mimetype) == (404, 404, "text/html")
    assert as_json.json["error"] in page.text
