import pytest

from cluedo_cli.assistant.cache_file import cache_path, digest, read_cache, write_cache


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr("cluedo_cli.assistant.cache_file.user_cache_path", lambda _: tmp_path / "c")
    return tmp_path / "c"


def test_the_latest_value_is_read_back_and_no_draft_is_left(cache):
    assert read_cache("loss") is None
    write_cache("loss", 0.5)
    write_cache("loss", {"Zoë": [0.25]})
    assert read_cache("loss") == {"Zoë": [0.25]}
    assert list(cache.iterdir()) == [cache_path("loss")]


def test_a_changed_value_is_not_believed():
    write_cache("loss", 0.25)
    cache_path("loss").write_text(cache_path("loss").read_text().replace("0.25", "0.75"))
    assert read_cache("loss") is None


def test_a_folder_that_cannot_be_made_is_no_error(cache):
    cache.write_text("a file")
    write_cache("loss", 0.25)
    assert read_cache("loss") is None


def test_a_digest_tells_apart_where_its_parts_end():
    assert digest("ab", "c") != digest("a", "bc")
