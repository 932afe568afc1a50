"""Errors and warnings as messages that point at the cause, and errors as exit statuses."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from cluedo_cli.assistant.inquiry import Clash
from cluedo_cli.assistant.results.failure import Failure, column
from cluedo_cli.cli.progress import progress
from cluedo_cli.cli.terminal import WIDTH, Line, Styled, Terminal, harmless, show_json, width
from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.log.lines import Lines

STATUSES = {"usage": 2, "syntax": 2, "rules": 2, "contradiction": 3, "limit": 5}
UNSOLVED = 4


def report_failure(terminal: Terminal, failure: Failure, lines: Lines | None = None) -> int:
    """Show an error with its warnings, as JSON too if wanted, and return its exit status."""
    with progress("Looking for the slip", color=terminal.color):
        text = list(failure_text(failure.error, failure.source or "cluedo", lines or {}))
    terminal.tell([*warning_lines(failure.source, failure.warnings), *text])
    if terminal.as_json:
        show_json(failure.to_json())
    return STATUSES[failure.error.kind]


def warning_lines(source: str | None, warnings: Sequence[Remark]) -> Iterator[Line]:
    source = source or "cluedo"
    for warning in warnings:
        place = f"{source}:{warning.lines[0]}" if len(warning.lines) == 1 else source
        yield [f"{place}: ", Styled("warning:", "yellow"), f" {warning.message}"]


def failure_text(error: CluedoError, source: str, lines: Lines) -> Iterator[Line]:
    """Yield each remark of an error with the line that it points at, or a clash's diagnosis."""
    if isinstance(error, Clash):
        from cluedo_cli.cli.text.clash import clash_text

        yield [Styled(f"{source}:", "bold"), f" {error}"]
        yield from clash_text(error)
        return
    for remark, following in zip_longest(error.remarks, error.remarks[1:]):
        text = lines.get(remark.lines[0], "") if remark.lines else ""
        place = [source, remark.lines[0], column(remark)] if remark.lines else [source]
        hint = f" ({remark.hint})" if remark.hint and not text else ""
        yield [Styled(":".join(map(str, place)) + ":", "bold"), f" {remark.message}{hint}"]
        if text:
            yield from _pointed_at(text, remark)
        if remark.offers and (following is None or following.lines != remark.lines):
            yield [Styled("Did you mean:", "cyan"), f" {remark.offers[0]}"]


def _pointed_at(text: str, remark: Remark) -> Iterator[Line]:
    """Yield the line, cut down to what matters if it is long, and then carets under the cause."""
    text = harmless(text).replace("\t", " ")
    start, end = remark.span or (len(text) - len(text.lstrip()), len(text.rstrip()))
    skipped = max(start - WIDTH // 2, 0) if len(text) > 2 * WIDTH else 0
    shown = text[skipped : skipped + 2 * WIDTH]
    start, end = start - skipped, end - skipped
    yield f"  {shown}"
    carets = "^" * max(width(shown[start:end]), 1)
    yield ["  " + " " * width(shown[:start]), Styled(carets, "red"), f" {remark.hint}"]
