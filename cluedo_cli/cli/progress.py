"""A sign of life on a terminal, for work that turns out to be slow."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

_QUIET_SECONDS = 1.0


@dataclass(eq=False)
class _Task:
    doing: str
    total: int | None
    done: int = 0

    def advance(self) -> None:
        self.done += 1


# The bar of this thread shows the last of these.
_tasks: ContextVar[list[_Task]] = ContextVar("tasks")


@contextmanager
def step(doing: str, total: int) -> Iterator[Callable[[], None]]:
    """Take over the bar of the `progress` block around this one. Outside any, show nothing."""
    tasks = _tasks.get([])
    tasks.append(task := _Task(doing, total))
    try:
        yield task.advance
    finally:
        tasks.pop()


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

    finished, tasks = threading.Event(), [_Task(doing, total)]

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
            while not finished.is_set():
                shown = tasks[-1]
                row = bar.add_task(shown.doing, total=shown.total, completed=shown.done)
                while not finished.wait(0.1) and tasks[-1] is shown:
                    bar.update(row, completed=shown.done)
                if not finished.is_set():
                    bar.remove_task(row)

    drawer = threading.Thread(target=draw, daemon=True)
    drawer.start()
    outer = _tasks.set(tasks)
    try:
        yield tasks[0].advance
    finally:
        _tasks.reset(outer)
        finished.set()
        drawer.join()
