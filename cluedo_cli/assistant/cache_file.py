"""JSON kept in the user's cache folder. If it is lost, damaged or unwritable, only time is lost."""

import json
import os
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path


def digest(*parts: object) -> str:
    """A short name for these values, which differs whenever they do."""
    return sha256(repr(parts).encode(errors="replace")).hexdigest()[:32]


@cache
def code_version() -> str:
    """A digest of our own code and model, so that nothing cached outlives a change to them."""
    package = Path(__file__).parent.parent
    files = sorted([*package.rglob("*.py"), *package.rglob("*.json")])
    return digest([file.read_bytes() for file in files])


def cache_path(name: str) -> Path:
    return user_cache_path("cluedo") / name


def read_cache(name: str) -> Any:
    """What was written under this name, or None. The first line is a checksum of the rest."""
    with suppress(OSError, ValueError, RuntimeError):
        checksum, _, text = cache_path(name).read_text("ascii").partition("\n")
        if checksum == digest(text):
            return json.loads(text)
    return None


def write_cache(name: str, value: object) -> None:
    """Replace the file in one step, so that another process never reads half of it."""
    from tempfile import NamedTemporaryFile

    text = json.dumps(value)
    with suppress(OSError, RuntimeError):
        path = cache_path(name)
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with NamedTemporaryFile("w", encoding="ascii", dir=path.parent, delete=False) as draft:
            try:
                draft.write(f"{digest(text)}\n{text}")
                draft.close()
                os.replace(draft.name, path)
            finally:
                Path(draft.name).unlink(missing_ok=True)
