"""What the browser downloads: a few packs, each a compressed bundle of files.

Python's files are compiled ahead, by Pyodide itself under Node, since that is most of a start.
"""

import gzip
import json
import shutil
import tarfile
from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from cluedo_cli.assistant.cache_file import code_version, digest
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.log.package_data import packaged_path
from cluedo_cli.site.tools import complaint_from, node_tool
from cluedo_cli.wording.errors import building

Files = Mapping[str, bytes]  # by path

_HERE = Path(__file__).parent
_PACKAGE = _HERE.parent
_MODULES = "modules"  # the standard ones too, since a folder is quicker than their zip
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_EMPTY_ZIP = b"PK\5\6" + bytes(18)
# We leave out whole tools that have no use in a page, and never what one run happened not to need.
# `preparing.py` checks that all which our code names can still be imported.
_LEFT_OUT = (
    *("*.dist-info/*", "*.data/*", "*/tests/*", "*/__pyinstaller/*", "*/_pyinstaller/*"),
    *("*-linux-gnu.so", "*_tests.cpython*", "*.pyi", "*.pxd", "*.h", "*.a", "*.c", "*.typed"),
    *("numpy/f2py/*", "numpy/testing/*", "numpy/random/_examples/*", "numpy/conftest.py"),
    *("numpy/fft/*", "numpy/polynomial/*", "pysat/examples/*", "pysat/allies/*"),
    *("werkzeug/debug/*", "lark/tools/*", "multiprocessing/*", "xml/*", "wsgiref/*"),
    *("_pyrepl/*", "unittest/*", "xmlrpc/*", "pdb.py", "doctest.py", "pydoc.py"),
    *("imaplib.py", "mailbox.py", "smtplib.py", "poplib.py", "ftplib.py"),
)
_OURS_LEFT_OUT = (
    *("cli/*", "__main__.py", "web/server.py", "web/connections.py", "web/network.py"),
    *("*__pycache__/*", "site/*", "web/static/*"),
)
_OURS_KEPT = ("site/__init__.py", "site/gateway.py", "site/giving_way.py")


def bundle(files: Files) -> bytes:
    """A line of JSON with each file's path and size, and then their bytes. See `bundles.js`."""
    paths = sorted(files)
    index = json.dumps([[path, len(files[path])] for path in paths])
    return b"".join([index.encode(), b"\n", *(files[path] for path in paths)])


def files_in(folder: Path, under: str = "") -> dict[str, bytes]:
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {under + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def library_packs(downloads: Sequence[Path], cache: Path) -> Path:
    """The folder of all that isn't ours, made ready. That is slow, so it is kept in the cache."""
    recipe = [(_HERE / name).read_bytes() for name in ("packs.py", "preparing.py", "pins.sha256")]
    ready = cache / f"libraries-{digest(recipe)}"
    if not _is_whole(ready):
        with TemporaryDirectory(dir=cache) as scratch:
            made = _prepare_libraries(downloads, Path(scratch))
            if not _is_whole(ready):  # unless another build has just done the same
                for old in cache.glob("libraries-*"):
                    shutil.rmtree(old)
                made.rename(ready)
    return ready


def _checksum(folder: Path) -> bytes:
    files = files_in(folder)
    return digest([(n, _hash(files[n])) for n in sorted(files) if n != "checksum"]).encode()


def _hash(data: bytes) -> str:
    return sha256(data).hexdigest()


def _is_whole(folder: Path) -> bool:
    kept = folder / "checksum"
    return kept.is_file() and kept.read_bytes() == _checksum(folder)


def _prepare_libraries(downloads: Sequence[Path], scratch: Path) -> Path:
    (package,), wheels = ([d for d in downloads if d.suffix == s] for s in (".tgz", ".whl"))
    original, tree, made = scratch / "original", scratch / "tree", scratch / "made"
    with tarfile.open(package) as archive:
        given = {Path(m.name).name: f.read() for m in archive if (f := archive.extractfile(m))}
    _write(given, original)
    for zipped in (original / "python_stdlib.zip", *wheels):
        _write(_unzipped(zipped), tree / _MODULES)
    _run_under_node("libraries", original, tree)

    # Pyodide insists on these two files, but our bundles take their place.
    lock = {"info": json.loads(given["pyodide-lock.json"])["info"], "packages": {}}
    stand_ins = {"pyodide-lock.json": json.dumps(lock).encode(), "python_stdlib.zip": _EMPTY_ZIP}
    runtime = {name: given[name] for name in _RUNTIME} | stand_ins
    # In several packs, so that a broken download loses little.
    groups: dict[str, dict[str, bytes]] = {"bytecode": {}, "compiled": {}}
    for path, data in files_in(tree).items():
        groups["compiled" if path.endswith(".so") else "bytecode"][path] = data
    parts = {"runtime": runtime} | {n: {f"{n}.bundle": bundle(f)} for n, f in groups.items()}
    for name, files in parts.items():
        _write(files, made / "python")
        _write({f"{name}.pack": _packed({f"python/{p}": data for p, data in files.items()})}, made)
    _write({"licences.txt": _licences(package, wheels)}, made)
    _write({"checksum": _checksum(made)}, made)
    return made


def our_pack(libraries: Path, shell: Files) -> bytes:
    """The shell, the page's scripts and styles, and our Python with its parser and templates."""
    ours = {
        path: data
        for path, data in files_in(_PACKAGE).items()
        if path in _OURS_KEPT or not _matches(path, _OURS_LEFT_OUT)
    }
    ours |= files_in(packaged_path("grammar"), "grammar/")
    ours["docs/schema.json"] = packaged_path("docs/schema.json").read_bytes()
    ours["version.json"] = json.dumps(code_version()).encode()  # which has no sources to go by
    with TemporaryDirectory() as scratch:
        _write(ours, Path(scratch, _MODULES, "cluedo_cli"))
        _run_under_node("ours", libraries / "python", Path(scratch))
        python = {"python/cluedo.bundle": bundle(files_in(Path(scratch)))}
    return _packed({**shell, **files_in(_PACKAGE / "web/static", "app/static/"), **python})


def _packed(files: Files) -> bytes:
    """Compressed by us, since a host may not do it."""
    return gzip.compress(bundle(files), compresslevel=6, mtime=0)


def _matches(path: str, patterns: Sequence[str]) -> bool:
    return any(fnmatchcase(path, pattern) for pattern in patterns)


def _unzipped(path: Path) -> Files:
    with ZipFile(path) as archive:
        names = (n for n in archive.namelist() if not (n.endswith("/") or _matches(n, _LEFT_OUT)))
        return {name: archive.read(name) for name in names}


def _write(files: Files, folder: Path) -> None:
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)


def _licences(package: Path, wheels: Sequence[Path]) -> bytes:
    """The notices that must go with copies of the libraries."""
    texts = [f"{package.stem}: MPL-2.0, with CPython under the PSF licence.".encode()]
    texts += [b"Source and licences: https://github.com/pyodide/pyodide"]
    for wheel in wheels:
        with ZipFile(wheel) as archive:
            for name in archive.namelist():
                if _matches(name, ("*.dist-info/licenses/*[!/]", "*.dist-info/LICEN*")):
                    texts += [f"==== {name}".encode(), archive.read(name)]
    return b"\n\n".join(texts)


def _run_under_node(job: str, pyodide: Path, tree: Path) -> None:
    command = [*node_tool("node"), str(_HERE / "prepare.js"), job, str(pyodide), str(tree)]
    if cause := complaint_from(command, tree):
        raise CluedoError("usage", building.NOT_COMPILED(cause=cause))
