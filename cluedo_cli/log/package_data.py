"""The files that a checkout has beside the package, and a wheel inside it."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent


def packaged_path(name: str) -> Path:
    """Where such a file is, given its path from the top of the checkout."""
    inside = _PACKAGE / name
    return inside if inside.exists() else _PACKAGE.parent / name


def packaged_text(name: str) -> str:
    return packaged_path(name).read_text("utf-8")
