"""Pyodide and the wheels: each is pinned by its hash, fetched once, and kept in the user's cache.

`pins.sha256` is as `sha256sum` writes it. MarkupSafe and RapidFuzz have no wheel for Pyodide, so we
take their wheels for Linux, whose Python files work without the compiled ones.
"""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.site.tools import complaint_from, node_tool, pip
from cluedo_cli.wording.errors import building

_PYTHON = "3.14"  # Pyodide's
_PLATFORMS = ("pyemscripten_2026_0_wasm32", "manylinux_2_28_x86_64")

Pins = Mapping[str, str]  # by each file's name, its hash


def pinned() -> Pins:
    lines = Path(__file__).with_name("pins.sha256").read_text("ascii").splitlines()
    return {name: digest for digest, name in map(str.split, lines)}


def hash_of(path: Path) -> str | None:
    return sha256(path.read_bytes()).hexdigest() if path.is_file() else None


def fetched(pins: Pins, cache: Path) -> list[Path]:
    """The pinned files. Only those that the cache lacks, or has damaged, need the network."""
    cache.mkdir(parents=True, exist_ok=True)
    missing = {name: digest for name, digest in pins.items() if hash_of(cache / name) != digest}
    for suffix, fetch in ((".tgz", _fetch_packages), (".whl", _fetch_wheels)):
        if wanted := {name: digest for name, digest in missing.items() if name.endswith(suffix)}:
            with TemporaryDirectory(dir=cache) as scratch:
                fetch(wanted, Path(scratch))
                for name, digest in wanted.items():
                    if hash_of(Path(scratch, name)) != digest:
                        raise CluedoError("usage", building.WRONG_HASH(name=name))
                    Path(scratch, name).replace(cache / name)
    return [cache / name for name in pins]


def _fetch_packages(pins: Pins, folder: Path) -> None:
    names = ["@".join(name.removesuffix(".tgz").rsplit("-", 1)) for name in pins]
    command = [*node_tool("npm"), "pack", "--ignore-scripts", "--fetch-retries=0", *names]
    if cause := complaint_from(command, folder):
        raise CluedoError("usage", building.NOT_FETCHED(tool="npm", names=names, cause=cause))


def _fetch_wheels(pins: Pins, folder: Path) -> None:
    wanted = {"==".join(name.split("-")[:2]): digest for name, digest in pins.items()}
    # By its hash, pip also tells a wheel from the others of its release.
    lines = [f"{release} --hash=sha256:{digest}\n" for release, digest in wanted.items()]
    (folder / "wanted.txt").write_text("".join(lines))
    command = [*pip(), "download", "--no-deps", "--only-binary=:all:", "--retries=2"]
    command += [f"--python-version={_PYTHON}", *(f"--platform={name}" for name in _PLATFORMS)]
    if cause := complaint_from([*command, "--requirement=wanted.txt"], folder):
        message = building.NOT_FETCHED(tool="pip", names=list(wanted), cause=cause)
        raise CluedoError("usage", message)
