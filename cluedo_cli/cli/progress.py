"""A sign of life on a terminal, for work that turns out to be slow."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_QUIET_SECONDS = 1.0


@contextmanager
def progress(
    doing: str, total: int | None = None, quiet: bool = False, color: str = "auto"
) -> Iterator[Callable[[], None]]:
    """Show a progress bar on a terminal if the block is slow. Pipes and cron get nothing.

    The block gets a function to call after each of the `total` pieces of work.
    """
    if quiet or not (sys.stderr and sys.stderr.isatty()):
        yield lambda: None
        return
    import threading

    finished, done = threading.Event(), 0

    def advance() -> None:
        nonlocal done
        done += 1

    def draw() -> None:
        if finished.wait(_QUIET_SECONDS):
            return
        from rich.console import Console
        from rich.progress import Progress, TimeElapsedColumn

        columns = (*Progress.get_default_columns(), TimeElapsedColumn())
        console = Console(
            stderr=True,
            color_system=None if color == "never" else "auto",
            no_color=color == "auto" and bool(os.environ.get("NO_COLOR")),
        )
        with Progress(*columns, console=console, transient=True, redirect_stdout=False) as bar:
            task = bar.add_task(doing, total=total)
            while not finished.wait(0.1):
                bar.update(task, completed=done)

    drawer = threading.Thread(target=draw, daemon=True)
    drawer.start()
    try:
        yield advance
    finally:
        finished.set()
        drawer.join()
