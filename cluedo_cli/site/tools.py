"""Running the outside programs that a build needs."""

import shutil
import subprocess
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.wording.errors import building
from cluedo_cli.wording.message import Message

_MOST_MINUTES = 20


def node_tool(name: str) -> list[str]:
    if (path := shutil.which(name)) is None:
        raise CluedoError("usage", building.NEEDS_NODE(tool=name))
    return [path]


def pip() -> list[str]:
    """Our own, or else any, since pipx and uv install us without one."""
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    if (path := shutil.which("pip") or shutil.which("pip3")) is None:
        raise CluedoError("usage", building.NEEDS_PIP)
    return [path]


def complaint_from(command: Sequence[str], folder: Path) -> str | Message | None:
    """Run a program in a folder. If it fails, give the gist of what it said."""
    try:
        ran = subprocess.run(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=60 * _MOST_MINUTES,
        )
    except subprocess.TimeoutExpired:
        return building.NO_ANSWER(minutes=_MOST_MINUTES)
    except OSError as error:
        return str(error)
    if ran.returncode == 0:
        return None
    lines = [line.strip() for line in ran.stderr.splitlines() if line.strip()]
    errors = [line for line in lines if "error" in line.lower() and "complete log" not in line]
    return " ".join((errors or lines or [str(ran.returncode)])[-2:])[:400]
