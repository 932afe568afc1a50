"""Dropping slow work for a tap, at a point where that can spoil nothing.

A browser gives Python one thread. So while a tap waits, the worker sends Ctrl-C again and again,
and we heed the first that lands in the engines' arithmetic.
"""

from collections.abc import Iterator
from types import FrameType

# These only work things out. They write no file, and what they keep is kept once it is whole.
_ARITHMETIC = ("cluedo_cli.advice.", "cluedo_cli.rivals.", "cluedo_cli.odds.")


class GaveWay(BaseException):
    """It is no `Exception`, so that nothing takes it for a failure and carries on."""


def can_give_way(frame: FrameType | None) -> bool:
    """Whether the code at this frame can be dropped. An import can't: numpy loads only once."""
    modules = list(_modules_running(frame))
    is_importing = any("importlib" in module for module in modules)
    return bool(modules) and modules[0].startswith(_ARITHMETIC) and not is_importing


def _modules_running(frame: FrameType | None) -> Iterator[str]:
    """From the innermost call outwards."""
    while frame:
        yield frame.f_globals.get("__name__", "")
        frame = frame.f_back
