"""The process: its streams, and a quiet ending whatever happens."""

import gc
import io
import os
import sys
from contextlib import suppress

BUG, CANT_WRITE = 1, 2
INTERRUPTED, PIPE_CLOSED = 130, 141  # as shells report those two signals


def main() -> None:
    """Set the process up, run its command line, and exit with the status."""
    # Our arrays are small, so starting threads for them costs more than it saves.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(100_000)  # imports make many objects and no garbage
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Files and pipes get UTF-8 whatever the locale, since cron has none.
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    status = _guarded()
    gc.freeze()  # spares the collector a last look at everything
    sys.exit(status)


def collect_as_usual() -> None:
    """Turn the garbage collector back up, for a command that keeps running."""
    gc.freeze()
    gc.set_threshold(700)  # Python's own


def _guarded() -> int:
    """Run the command line, and turn whatever goes wrong into an exit status with no traceback."""
    try:
        # Imported here, since most of our time goes on imports and so most Ctrl-Cs land in one.
        from cluedo_cli.cli.app import run

        status = run()
        if sys.stdout:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except (BrokenPipeError, SystemExit) as error:
        # Typer answers a closed pipe by exiting with 1.
        if isinstance(error, SystemExit) and not isinstance(error.__context__, BrokenPipeError):
            raise
        _drop_output()
        return PIPE_CLOSED
    except OSError as error:
        _drop_output()
        _complain(f"{error.strerror or error}")
        return CANT_WRITE
    except Exception as error:
        if os.environ.get("CLUEDO_DEBUG"):
            raise
        _complain(f"a bug of ours: {error!a}. CLUEDO_DEBUG=1 shows where.")
        return BUG
    return status


def _complain(message: str) -> None:
    """Write to standard error unbuffered, so that the exit status stands even if this fails."""
    with suppress(OSError):
        os.write(2, f"cluedo: {message}\n".encode(errors="backslashreplace"))


def _drop_output() -> None:
    """Point standard output at the null device.

    Python flushes once more as it ends, and would complain of what can't be written.
    """
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
