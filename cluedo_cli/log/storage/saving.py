"""Reading and writing a log on disk, so that nothing is ever lost.

The file is always written in place, and only appended to where that will do. So it keeps its
owner, its group and its other names, and programs that have it open stay with it. A draft beside it
holds the old and the new log until the write is done, as a database's journal does.
"""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path

from cluedo_cli.game.errors import MAX_EXPORT_BYTES, CluedoError
from cluedo_cli.wording.errors import saving

LOCK_SECONDS = 10


def beside(path: str | Path, suffix: str) -> Path:
    """The hidden file with this suffix that goes with a log."""
    log = Path(os.path.realpath(path))
    return log.with_name(f".{log.name}.{suffix}")


def read_file(path: str | Path) -> bytes:
    """The file's bytes, to just past the limit on size. One that doesn't exist has none."""
    try:
        if not os.path.exists(path):
            return b""
        if not os.path.isfile(path):
            raise CluedoError("usage", saving.NOT_A_FILE)
        with open(path, "rb") as file:
            return file.read(MAX_EXPORT_BYTES + 1)
    except OSError as error:
        raise CluedoError("usage", saving.UNREADABLE(cause=error.strerror)) from None


@contextmanager
def locked(path: str | Path) -> Iterator[bytes]:
    """The log's bytes, which no other `cluedo` will change until the block ends."""
    lock = beside(path, "lock")
    try:
        lock.parent.stat()  # the lock would make a missing folder
        with _file_lock(lock):
            try:
                _finish_killed_save(path)
                yield read_file(path)
            finally:
                with suppress(OSError):  # whoever waits for it sees that it went, and starts again
                    lock.unlink()
    except TimeoutError:
        raise CluedoError("usage", saving.LOCKED(seconds=LOCK_SECONDS)) from None
    except OSError as error:
        raise CluedoError("usage", saving.DISK_REFUSED(cause=error.strerror)) from None


def _file_lock(lock: Path) -> AbstractContextManager[object]:
    if sys.platform == "emscripten":  # each tab has files of its own, and the site merges them
        return nullcontext()
    from filelock import FileLock

    return FileLock(lock, timeout=LOCK_SECONDS, poll_interval=0.01)


def save(path: str | Path, old: bytes, new: bytes) -> None:
    """Change the log from `old` to `new`, or else leave it as it is. It must be `locked`.

    What another program has appended meanwhile is kept. Any other change of theirs is an error.
    """
    path = os.path.realpath(path)
    draft, is_new = beside(path, "tmp"), not (old or os.path.exists(path))
    try:
        _write_draft(draft, b"%d %d\n%b%b" % (len(old), len(new), old, new))
        # Only now do we look at the log again, since the draft takes most of the time.
        with open(path, "x+b" if is_new else "r+b", buffering=0) as file:
            if not file.read().startswith(old):
                raise CluedoError("usage", saving.CHANGED_OUTSIDE)
            _change(file, path, old, new)
            if not os.path.samestat(os.fstat(file.fileno()), os.stat(path)):
                raise CluedoError("usage", saving.CHANGED_OUTSIDE)  # an editor saved by renaming
    except OSError as error:
        if isinstance(error, FileNotFoundError | FileExistsError) and draft.exists():
            raise CluedoError("usage", saving.CHANGED_OUTSIDE) from None  # it came or went
        if is_new and not read_file(path):
            Path(path).unlink(missing_ok=True)
        raise
    finally:
        draft.unlink(missing_ok=True)


def _write_draft(draft: Path, data: bytes) -> None:
    """Put the draft safely on disk, which also shows that there is room."""
    with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _change(file: io.FileIO, path: str | Path, old: bytes, new: bytes) -> None:
    """Write the change and wait for the disk. If that fails, put the old bytes back."""
    is_append = new.startswith(old)
    before = read_file(path)
    try:
        if is_append:
            with open(path, "ab", buffering=0) as end:  # so as to follow what others append
                _write_all(end, new[len(old) :])
        else:
            _overwrite(file, before, new + before[len(old) :])
        os.fsync(file.fileno())
    except BaseException:
        if len(new) > len(old):
            file.truncate(len(before))  # first, since the disk may be full
        _overwrite(file, read_file(path), before)
        raise


def _overwrite(file: io.FileIO, old: bytes, new: bytes) -> None:
    """Write from the first byte that differs, and then cut off the rest."""
    start = file.seek(_common_length(old, new))
    _write_all(file, _padded(new, old)[start:])
    if len(new) < len(old):
        file.truncate(len(new))


def _write_all(file: io.FileIO, data: bytes) -> None:
    if file.write(data) != len(data):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def _padded(new: bytes, old: bytes) -> bytes:
    """The new log with blank lines over the rest of the old, so that it is whole before the cut."""
    return new.ljust(len(old), b"\n")


def _common_length(one: bytes, other: bytes) -> int:
    differences = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))


def _finish_killed_save(path: str | Path) -> None:
    """Clear the draft of a save that was killed. If it had begun on the log, finish that first."""
    if not (draft := beside(path, "tmp")).exists():
        return
    lengths, _, both = draft.read_bytes().partition(b"\n")
    with suppress(ValueError):  # the draft itself was cut short, so the log was never touched
        old_length, new_length = map(int, lengths.split())
        old, new, now = both[:old_length], both[old_length:], read_file(path)
        reached = _common_length(now, _padded(new, old))
        if len(new) == new_length and now not in (old, new) and now[reached:] == old[reached:]:
            with open(path, "r+b", buffering=0) as file:
                if reached > _common_length(old, new):
                    _overwrite(file, now, new)
                    os.fsync(file.fileno())
    draft.unlink()
