"""Data flows one way, and each library stays in its own folder."""

import ast
import os
import re
from collections import Counter
from importlib import import_module
from string import Formatter

import pytest

from cluedo_cli.wording.message import Message
from tests.helpers import CASES, ROOT, process

PACKAGE = ROOT / "cluedo_cli"
# These parts of `wording` need nothing of the game, or only the game itself.
WORDS_BELOW = dict.fromkeys(("__init__", "message", "prose", "errors"), "messages")
WORDS_BELOW |= dict.fromkeys(("places", "phrases"), "phrases")
ORDER = ["messages", "game", "phrases", "board", "log", "logic", "proof", "odds", "mend", "rivals"]
ORDER += [
    "advice",
    "arena",
    "wording",
    "assistant",
    "live",
    "api",
    "__init__",
    "web",
    "site",
    "cli",
    "__main__",
]
HOMES = {
    "lark": ["log"],
    "rapidfuzz": ["mend"],
    "pysat": ["logic"],
    "numpy": ORDER[ORDER.index("odds") :],
}
HOMES |= {
    library: ["cli"] for library in ("typer", "rich", "prompt_toolkit", "matplotlib", "segno")
}
HOMES |= {"cheroot": ["web"], "ifaddr": ["web"]}
HOMES |= {library: ["web", "site"] for library in ("flask", "werkzeug", "jinja2")}
# Commands ask the assistant. From the engines they take only the types of its results.
FOR_RENDERING = {
    "board.whereabouts",
    "odds.chances",
    "odds.arrays",
    "advice.reasons",
    "advice.review",
    "advice.rooms",
}
FOR_RENDERING |= {"mend.diagnosis", "advice.judging"}
FRONT_ENDS = ("web", "site", "cli")
OPEN_TO_FRONT_ENDS = ("game", "log", "wording", "assistant", "live", *FRONT_ENDS)
MODULES = sorted(str(path.relative_to(PACKAGE)) for path in PACKAGE.rglob("*.py"))


def place_of(module):
    folder, name, *_ = [*module.removesuffix(".py").split("/"), "__init__"]
    return WORDS_BELOW.get(name, folder) if folder == "wording" else folder


def imports_of(module):
    for node in ast.walk(ast.parse((PACKAGE / module).read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0
            yield node.module.split(".")


def test_every_folder_and_top_module_has_its_place_in_the_order():
    assert set(map(place_of, MODULES)) == set(ORDER)


def test_every_module_imports_only_from_those_before_it():
    for module in MODULES:
        place = place_of(module)
        for package, *inner in imports_of(module):
            assert place in HOMES.get(package, ORDER), (module, package)
            if package == "cluedo_cli":
                imported = place_of("/".join(inner) or "__init__")
                assert ORDER.index(imported) <= ORDER.index(place), (module, inner)
                if place in FRONT_ENDS and inner and inner[0] not in OPEN_TO_FRONT_ENDS:
                    assert ".".join(inner) in FOR_RENDERING, (module, inner)


def test_no_two_things_share_a_name():
    classes = Counter(
        node.name
        for module in MODULES
        for node in ast.parse((PACKAGE / module).read_text("utf-8")).body
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_")
    )
    assert [name for name, times in classes.items() if times > 1] == []


@pytest.mark.parametrize(("command", "spared"), [("deduce", "numpy"), ("odds", "pysat")])
def test_a_command_imports_only_what_it_uses(command, spared):
    tracing = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    trace = process(command, CASES / "four-players.clue", env=tracing).stderr
    loaded = {line.split("|")[-1].strip() for line in trace.splitlines()}
    assert "lark" in loaded
    assert not loaded & {
        spared,
        "rich.console",
        "prompt_toolkit",
        "matplotlib",
        "filelock",
        "rapidfuzz",
        "cluedo_cli.log.migrations.filler_words",
        "cluedo_cli.log.edits",
        "flask",
    }


def test_each_test_module_is_named_after_the_module_that_it_tests():
    """Those at the top test the product as a whole."""
    tests = (path.relative_to(ROOT / "tests") for path in ROOT.glob("tests/*/**/test_*.py"))
    tested = [str(path.with_name(path.name.removeprefix("test_"))) for path in tests]
    assert set(tested) - set(MODULES) == set() != set(tested)


def nodes_of(module):
    return ast.walk(ast.parse((PACKAGE / module).read_text("utf-8")))


def test_no_error_is_worded_where_it_is_raised():
    causes = [
        (module, cause)
        for module in MODULES
        for node in nodes_of(module)
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("CluedoError", "Remark")
        for cause in (node.args[1:] if node.func.id == "CluedoError" else node.args[:1])
    ]
    in_words = [(m, c.lineno) for m, c in causes if isinstance(c, ast.Constant | ast.JoinedStr)]
    assert in_words == [] != causes


def test_each_message_is_given_a_value_for_just_its_blanks():
    checked = 0
    for module in MODULES:
        lists = {
            alias.asname or alias.name: import_module(f"{node.module}.{alias.name}")
            for node in nodes_of(module)
            if isinstance(node, ast.ImportFrom) and node.module == "cluedo_cli.wording.errors"
            for alias in node.names
        }
        for node in nodes_of(module):
            match node:
                case ast.Call(ast.Attribute(ast.Name(name), attribute)) if name in lists:
                    message = getattr(lists[name], attribute)
                    given = {keyword.arg for keyword in node.keywords}
                    if isinstance(message, Message) and None not in given:
                        parts = Formatter().parse(message.template + message.hint_template)
                        blanks = {re.match(r"\w+", blank)[0] for _, blank, _, _ in parts if blank}
                        assert given == blanks, (module, node.lineno)
                        checked += 1
    assert checked > 100


def test_each_module_with_a_function_in_it_has_a_test_file_of_its_name():
    def is_tested(module):
        path = ROOT / "tests" / module
        return path.with_name(f"test_{path.name}").exists()

    with_code = [
        module
        for module in MODULES
        if "__" not in module and any(isinstance(n, ast.FunctionDef) for n in nodes_of(module))
    ]
    assert [module for module in with_code if not is_tested(module)] == [] != with_code
