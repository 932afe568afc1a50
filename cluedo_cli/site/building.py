"""Making the site's files, and putting them in a folder beside whatever else is there."""

import json
import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from cluedo_cli.assistant.cache_file import cache_path
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.site.downloads import fetched, hash_of, pinned
from cluedo_cli.site.packs import Files, files_in, library_packs, our_pack
from cluedo_cli.site.tools import node_tool
from cluedo_cli.wording.errors import building

CONTENTS = "cluedo-site.json"  # tells a browser what to download, and a later build what is ours
_HERE = Path(__file__).parent


def build_site(folder: Path) -> int:
    """Write the site, and give its size in bytes. If that fails, the folder is as it was."""
    try:
        shell = files_in(_HERE / "shell")
        for name in ("base.css", "icon.svg"):
            shell[name] = (_HERE.parent / "web/static" / name).read_bytes()
        _check_room(folder, {**shell, CONTENTS: b""})  # before the slow part
        node_tool("node")
        cache = cache_path("site")
        libraries = library_packs(fetched(pinned(), cache), cache)
        packs = [
            our_pack(libraries, shell),
            *map(Path.read_bytes, sorted(libraries.glob("*.pack"))),
        ]
        files = site_of(shell | {"licences.txt": (libraries / "licences.txt").read_bytes()}, packs)
        put_in_place(files, folder)
    except OSError as error:
        message = building.CANT_WRITE(path=error.filename or folder, cause=error.strerror)
        raise CluedoError("usage", message) from None
    return sum(map(len, files.values()))


def site_of(plain: Files, packs: list[bytes]) -> Files:
    """Every file by its name, in an order in which none needs a later one."""
    named = {f"{sha256(pack).hexdigest()[:32]}.pack": pack for pack in packs}
    files = {**named, **plain}
    contents = {
        "packs": [{"name": name, "size": len(pack)} for name, pack in named.items()],
        "files": {name: sha256(files[name]).hexdigest() for name in sorted(files)},
    }
    return files | {CONTENTS: json.dumps(contents, indent=1).encode()}


def put_in_place(files: Files, folder: Path) -> None:
    """Write all the files aside, then move them in, and then clear out those of the last build."""
    _check_room(folder, files)
    old, new_folders = _own_files(folder), [f for f in (folder, *folder.parents) if not f.exists()]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".cluedo-", dir=folder) as aside:
            for name, data in files.items():
                Path(aside, name).write_bytes(data)
            for name in files:
                Path(aside, name).replace(folder / name)
    except BaseException:
        for made in new_folders:
            with suppress(OSError):
                made.rmdir()
        raise
    for name in old - files.keys():
        (folder / name).unlink()


def _check_room(folder: Path, files: Files) -> None:
    if os.path.lexists(folder) and not folder.is_dir():
        raise CluedoError("usage", building.NOT_A_FOLDER(folder=str(folder)))
    taken = {name for name in files if os.path.lexists(folder / name)} - _own_files(folder)
    if others := sorted(name for name in taken if not _holds(folder / name, files[name])):
        raise CluedoError("usage", building.IN_THE_WAY(folder=str(folder), names=others))


def _holds(path: Path, data: bytes) -> bool:
    """Whether it is already what we would write, as after a build that was killed."""
    return bool(data) and not path.is_symlink() and hash_of(path) == sha256(data).hexdigest()


def _own_files(folder: Path) -> set[str]:
    """The files that an earlier build wrote here, and that nobody has changed since."""
    with suppress(OSError, ValueError, RecursionError):
        match json.loads((folder / CONTENTS).read_bytes()):
            case {"packs": list(), "files": dict(hashes)}:
                listed = (p for p in folder.iterdir() if p.name in hashes and not p.is_symlink())
                return {CONTENTS, *(p.name for p in listed if hash_of(p) == hashes[p.name])}
    return set()
