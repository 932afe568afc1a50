import json
from pathlib import Path

import pytest

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.site.building import CONTENTS, put_in_place, site_of
from cluedo_cli.site.packs import files_in

FIRST = site_of({"index.html": b"one", "old.js": b"old"}, [b"same", b"first"])
SECOND = site_of({"index.html": b"two"}, [b"same", b"second"])


def test_a_build_replaces_the_last_and_leaves_other_files(tmp_path):
    (tmp_path / "CNAME").write_bytes(b"mine")
    put_in_place(FIRST, tmp_path)
    put_in_place(SECOND, tmp_path)
    assert files_in(tmp_path) == {**SECOND, "CNAME": b"mine"}


@pytest.mark.parametrize("name", ["index.html", CONTENTS])
@pytest.mark.parametrize("is_built", [False, True])
def test_a_file_that_we_did_not_write_is_never_written_over(tmp_path, name, is_built):
    if is_built:
        put_in_place(FIRST, tmp_path)
    (tmp_path / name).write_bytes(b"my own")
    before = files_in(tmp_path)
    with pytest.raises(CluedoError, match=f"{name}.*which `cluedo site` did not write"):
        put_in_place(SECOND, tmp_path)
    assert files_in(tmp_path) == before


def test_a_list_of_contents_reaches_nothing_outside_its_folder(tmp_path):
    (tmp_path / "old.js").write_bytes(b"old")
    (folder := tmp_path / "site").mkdir()
    digest = json.loads(FIRST[CONTENTS])["files"]["old.js"]
    (folder / CONTENTS).write_text(json.dumps({"packs": [], "files": {"../old.js": digest}}))
    put_in_place(SECOND, folder)
    assert (tmp_path / "old.js").exists()


def test_a_full_disk_leaves_the_old_site_or_none(tmp_path, monkeypatch):
    put_in_place(FIRST, tmp_path / "old")
    write = Path.write_bytes

    def fill_up(path, data):
        if path.name == "index.html":
            raise OSError(28, "No space left on device")
        write(path, data)

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    for folder in ("old", "new/deeper"):
        with pytest.raises(OSError, match="No space"):
            put_in_place(SECOND, tmp_path / folder)
    assert [path.name for path in tmp_path.iterdir()] == ["old"]
    assert files_in(tmp_path / "old") == FIRST
