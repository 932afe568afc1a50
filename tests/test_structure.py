"""Data flows one way, and each library stays in its own folder."""

import ast
import os

import pytest

from tests.helpers import CASES, ROOT, process

FOLDERS = ["game", "board", "log", "logic", "proof", "odds", "mend", "rivals", "advice", "arena"]
FOLDERS += ["assistant", "cli"]
HOMES = {"lark": {"log"}, "pysat": {"logic"}, "numpy": set(FOLDERS[FOLDERS.index("odds") :])}
HOMES |= {library: {"cli"} for library in ("typer", "rich", "prompt_toolkit", "matplotlib")}


def imports_of(folder):
    for path in (ROOT / "cluedo_cli" / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name.split(".") for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert node.level == 0
                yield node.module.split(".")


def test_every_folder_has_its_place_in_the_order():
    assert {path.parent.name for path in ROOT.glob("cluedo_cli/*/__init__.py")} == set(FOLDERS)


@pytest.mark.parametrize("folder", FOLDERS)
def test_a_folder_imports_only_from_those_before_it(folder):
    for package, *inner in imports_of(folder):
        if package == "cluedo_cli" and inner:
            assert FOLDERS.index(inner[0]) <= FOLDERS.index(folder)
        assert folder in HOMES.get(package, FOLDERS)


@pytest.mark.parametrize(("command", "spared"), [("deduce", "numpy"), ("odds", "pysat")])
def test_a_command_imports_only_what_it_uses(command, spared):
    tracing = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    trace = process(command, CASES / "four-players.clue", env=tracing).stderr
    loaded = {line.split("|")[-1].strip() for line in trace.splitlines()}
    assert "lark" in loaded
    assert not loaded & {spared, "rich", "prompt_toolkit", "matplotlib"}
