from zipfile import ZipFile

from cluedo_cli.site import packs
from tests.hosting import unbundled


def test_a_bundle_holds_any_names_and_bytes_in_one_order():
    files = {"b/ö\n.txt": b"\n\0\n", "a": b"", "c": b"[]"}
    assert unbundled(packs.bundle(files)) == files
    assert packs.bundle(files) == packs.bundle(dict(reversed(files.items())))


def test_tools_are_left_out_but_not_what_a_library_loads_late(tmp_path):
    kept = ["numpy/ma/core.py", "encodings/cp1252.py", "rapidfuzz/distance/OSA_py.py"]
    left_out = ["numpy/ma/tests/test_core.py", "rapidfuzz/a.cpython-314-x86_64-linux-gnu.so"]
    with ZipFile(tmp_path / "a.whl", "w") as wheel:
        for name in kept + left_out:
            wheel.writestr(name, "")
    assert list(packs._unzipped(tmp_path / "a.whl")) == kept


def test_the_libraries_are_prepared_once_and_again_if_they_are_damaged(tmp_path, monkeypatch):
    runs = []

    def prepare(_, scratch):
        runs.append(made := scratch / "made")
        made.mkdir()
        (made / "one.pack").write_bytes(b"whole")
        (made / "checksum").write_bytes(packs._checksum(made))
        return made

    monkeypatch.setattr(packs, "_prepare_libraries", prepare)
    ready = packs.library_packs([], tmp_path)
    assert (packs.library_packs([], tmp_path), len(runs)) == (ready, 1)
    (ready / "one.pack").write_bytes(b"rot")
    assert (packs.library_packs([], tmp_path) / "one.pack").read_bytes() == b"whole"
    assert list(tmp_path.iterdir()) == [ready]
