"""Leaving the terminal as we found it, when we are told to stop."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

from prompt_toolkit.application import get_app_or_none

_ENDINGS = [getattr(signal, n) for n in ("SIGTERM", "SIGHUP", "SIGQUIT") if hasattr(signal, n)]


@contextmanager
def ending_tidily() -> Iterator[None]:
    earlier = {number: signal.signal(number, _stop) for number in _ENDINGS}
    try:
        yield
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)


def _stop(number: int, _: object) -> None:
    ending, app = SystemExit(128 + number), get_app_or_none()  # as shells report a signal
    if app is None or app.loop is None:
        raise ending
    # Between two of the loop's steps, so that no drawing is cut short.
    app.loop.call_soon_threadsafe(lambda: app.is_done or app.exit(exception=ending))
