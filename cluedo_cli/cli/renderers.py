"""How a command shows its result: as text, as JSON, or as a table."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic

from cluedo_cli.assistant.results.base import R
from cluedo_cli.cli.csv_writer import Sheet
from cluedo_cli.cli.terminal import Line, Terminal, show_json


@dataclass(frozen=True)
class Renderers(Generic[R]):
    """A command's functions from its result to each kind of output, and to its exit status."""

    text: Callable[[R], Iterable[Line]]
    json: Callable[[R], None] = lambda result: show_json(result.to_json())
    sheet: Callable[[R], Sheet] | None = None  # for a command that has `--csv`
    status: Callable[[R], int] = lambda _: 0
    mark: str = ""  # what starts a comment in the text

    def show(self, result: R, terminal: Terminal) -> None:
        if terminal.as_json:
            self.json(result)
        else:
            terminal.show(self.text(result))

    def sheet_of(self, result: R) -> Sheet:
        assert self.sheet is not None
        return self.sheet(result)
