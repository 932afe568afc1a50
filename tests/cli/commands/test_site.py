from cluedo_cli.site import building
from tests.helpers import cluedo


def test_it_says_where_the_site_is(tmp_path, monkeypatch):
    monkeypatch.setattr(building, "build_site", lambda _: 11_440_000)
    status, out, err = cluedo("site", tmp_path)
    assert (status, out) == (0, "")
    assert f"{tmp_path} (11.4 MB)" in " ".join(err.split())


def test_with_no_node_it_says_so_and_makes_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    status, _, err = cluedo("site", tmp_path / "site")
    assert (status, list(tmp_path.iterdir())) == (2, [])
    assert "needs `node`" in err


def test_it_refuses_a_file_or_another_site(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert "is not a folder" in cluedo("site", tmp_path / "index.html").err
    assert "did not write" in " ".join(cluedo("site", tmp_path).err.split())
    assert (tmp_path / "index.html").read_text() == "mine"
