"""The files that a checkout has beside the package, and a wheel inside it."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent


def packaged_text(name: str) -> str:
    """The text of such a file, given its path from the top of the checkout."""
    inside = _PACKAGE / name
    path = inside if inside.exists() else _PACKAGE.parent / name
    return path.read_text("utf-8")
