"""Saving beside programs that append to the log and know nothing of our lock."""

import os
import sys
from contextlib import ExitStack, suppress

from cluedo_cli.game.errors import MAX_EXPORT_BYTES
from cluedo_cli.log.storage.files import LogFile, save, saved_in_place


def save_over(path: str, old: LogFile, new: LogFile) -> None:
    """Whatever was appended since `old` was read, as by `echo >>`, follows the new text."""
    if saved_in_place(path, old, new):
        return
    with ExitStack() as stack:
        # Windows can't replace a file that is open, ours or the other program's.
        can_watch = sys.platform != "win32" and os.path.exists(path)
        replaced = stack.enter_context(open(path, "rb")) if can_watch else None
        save(path, new)
        now = replaced.read(MAX_EXPORT_BYTES) if replaced else old.data
    if now != old.data and now.startswith(old.data):
        with open(path, "ab") as file:
            file.write(now[len(old.data) :])


def unlocked_bytes(path: str) -> bytes:
    """A quick look, to see whether the file has changed."""
    with suppress(OSError):
        if os.path.isfile(path):
            with open(path, "rb") as file:
                return file.read(MAX_EXPORT_BYTES + 1)
    return b""
