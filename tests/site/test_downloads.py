from hashlib import sha256

import pytest

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.site import downloads
from tests.helpers import ROOT

FILES = {"pyodide-1.2.tgz": b"runtime", "python_sat-1.9-py3-none-any.whl": b"wheel"}
PINS = {name: sha256(data).hexdigest() for name, data in FILES.items()}


@pytest.fixture
def registry(monkeypatch):
    """It stands in for npm and pip. With no `files`, the network is down."""

    class Registry:
        def __init__(self):
            self.files, self.calls = dict(FILES), []

        def __call__(self, command, folder):
            self.calls.append(command)
            for name, data in self.files.items():
                (folder / name).write_bytes(data)
            return None if self.files else "no route"

    monkeypatch.setattr(downloads, "node_tool", lambda name: [name])
    monkeypatch.setattr(downloads, "complaint_from", fake := Registry())
    return fake


def test_only_what_is_missing_or_damaged_is_fetched(registry, tmp_path):
    package, wheel = downloads.fetched(PINS, tmp_path)
    assert (len(registry.calls), registry.calls[0][-1]) == (2, "pyodide@1.2")
    downloads.fetched(PINS, tmp_path)
    assert len(registry.calls) == 2
    wheel.write_bytes(b"rot")
    downloads.fetched(PINS, tmp_path)
    assert (len(registry.calls), wheel.read_bytes()) == (3, b"wheel")
    assert set(tmp_path.iterdir()) == {package, wheel}


@pytest.mark.parametrize("name", FILES)
def test_a_file_with_another_hash_is_not_kept(registry, tmp_path, name):
    registry.files[name] = b"something else"
    with pytest.raises(CluedoError, match=f"{name} is not the file that we pinned"):
        downloads.fetched(PINS, tmp_path)
    assert not (tmp_path / name).exists()


def test_a_failed_download_is_said_and_leaves_nothing(registry, tmp_path):
    registry.files = {}
    with pytest.raises(CluedoError, match=r"`npm` could not fetch pyodide@1\.2.*no route"):
        downloads.fetched(PINS, tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_the_pinned_lark_is_one_whose_tables_we_can_walk():
    (lark,) = (name for name in downloads.pinned() if name.startswith("lark-"))
    minor = ".".join(lark.split("-")[1].split(".")[:2])
    assert f'"lark>={minor}.' in (ROOT / "pyproject.toml").read_text()
