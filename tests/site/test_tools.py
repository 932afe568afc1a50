import sys

import pytest

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.site import tools


def test_a_program_that_fails_is_quoted_by_its_errors(tmp_path):
    said = "working\\nERROR: no route\\nnpm error A complete log is in x"
    failing = [sys.executable, "-c", f"import sys; sys.exit('{said}')"]
    assert tools.complaint_from(failing, tmp_path) == "ERROR: no route"
    assert tools.complaint_from([sys.executable, "-c", ""], tmp_path) is None
    assert "No such file" in tools.complaint_from([str(tmp_path / "gone")], tmp_path)


def test_a_missing_tool_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(tools, "find_spec", lambda _: None)
    with pytest.raises(CluedoError, match="needs `npm`, which comes with Node"):
        tools.node_tool("npm")
    with pytest.raises(CluedoError, match="needs `pip`"):
        tools.pip()
