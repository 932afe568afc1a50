"""An answer in its two forms: text for people and JSON for scripts."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from cluedo_cli.cli.terminal import Line, Styled, Terminal, show_json, width, wrapped
from cluedo_cli.game.errors import Remark
from cluedo_cli.game.table import Deal, Table
from cluedo_cli.log.source import FORMAT

Data = dict[str, Any]


class Report(NamedTuple):
    """Only the form that is shown gets built."""

    data: Callable[[], Data]
    text: Callable[[], Iterable[Line]]
    status: int = 0
    stream: tuple[str, Iterable[str]] | None = None  # a list too long to hold in memory


def frame(source: str | None, warnings: Sequence[Remark] = ()) -> Data:
    """The keys of every document."""
    return {
        "format": FORMAT,
        "source": source,
        "warnings": [{"message": w.message, "lines": list(w.lines)} for w in warnings],
    }


def show_report(
    terminal: Terminal, report: Report, source: str | None = None, warnings: Sequence[Remark] = ()
) -> int:
    terminal.tell(warning_lines(source, warnings))
    if terminal.as_json:
        show_json(frame(source, warnings) | report.data(), report.stream)
    else:
        terminal.show(report.text())
    return report.status


def warning_lines(source: str | None, warnings: Sequence[Remark]) -> Iterable[Line]:
    for warning in warnings:
        place = f"{source}:{warning.lines[0]}" if len(warning.lines) == 1 else source
        yield [f"{place}: ", Styled("warning:", "yellow"), f" {warning.message}"]


def hands_data(table: Table, deal: Deal) -> dict[str, list[str]]:
    hands: dict[str, list[str]] = {name: [] for name in table.holder_names}
    for card, holder in zip(table.deck.names, deal, strict=True):
        hands[table.holder_names[holder]].append(card)
    return hands


def hands_text(table: Table, deal: Deal) -> list[Line]:
    indent = max(map(width, table.holder_names)) + 4
    return [
        line
        for name, cards in hands_data(table, deal).items()
        for line in wrapped(", ".join(cards), f"  {name}" + " " * (indent - 2 - width(name)))
    ]
