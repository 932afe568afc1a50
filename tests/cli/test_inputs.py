import io

import pytest

from cluedo_cli.cli.inputs import read_bytes, source_name
from cluedo_cli.game.errors import MAX_EXPORT_BYTES, CluedoError


def test_a_dash_is_standard_input(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"\xff\r\n")))
    assert (read_bytes("-"), source_name("-"), source_name("a.clue")) == (
        b"\xff\r\n",
        "<stdin>",
        "a.clue",
    )


def test_reading_stops_just_past_the_limit(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(bytes(MAX_EXPORT_BYTES + 9))))
    assert len(read_bytes("-")) == MAX_EXPORT_BYTES + 1


def test_what_cannot_be_read_is_bad_usage(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.stdin", None)
    for path in ("-", str(tmp_path), str(tmp_path / "missing.clue")):
        with pytest.raises(CluedoError) as refusal:
            read_bytes(path)
        assert refusal.value.kind == "usage"
