"""The part of a build that runs in Pyodide, whose bytecode is its own. `prepare.js` starts it."""

import ast
import marshal
import os
import shutil
from collections.abc import Iterator
from importlib import import_module, invalidate_caches
from importlib.util import MAGIC_NUMBER
from pathlib import Path

_NOT_IN_A_BROWSER = ("filelock", "multiprocessing")  # for other programs, and for tournaments


def prepare_libraries(tree: Path) -> None:
    for source in list(tree.rglob("*.py")):
        # Docstrings are a fifth of the download, but Pyodide reads its own.
        _compile(source, tree, optimize=0 if "pyodide" in str(source.relative_to(tree)) else 2)


def prepare_ours(tree: Path) -> None:
    """Compile our code, check that it lacks no module, and fill the caches that a start reads."""
    sources = list(tree.rglob("*.py"))
    named = {name for source in sources for name in modules_named(source.read_text("utf-8"))}
    for source in sources:
        _compile(source, tree, optimize=0)
    shutil.copytree(tree, "/", copy_function=shutil.copyfile, dirs_exist_ok=True)
    invalidate_caches()
    for name in sorted(named):
        try:
            import_module(name)
        except ModuleNotFoundError as error:
            if error.name not in _NOT_IN_A_BROWSER:
                raise
    import_module("cluedo_cli.site.gateway").fill_caches()
    shutil.copytree(os.environ["XDG_CACHE_HOME"], tree / "cache", copy_function=shutil.copyfile)


def modules_named(source: str) -> Iterator[str]:
    """Every module that this code could import, on any path through it."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module


def _compile(source: Path, tree: Path, optimize: int) -> None:
    """Put bytecode in place of a source. It has no date, so that each build is the same."""
    path = f"/{source.relative_to(tree)}"
    code = compile(source.read_bytes(), path, "exec", dont_inherit=True, optimize=optimize)
    source.with_suffix(".pyc").write_bytes(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
    source.unlink()
