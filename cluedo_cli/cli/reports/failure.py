"""Errors as messages that point at the cause, as JSON, and as exit statuses."""

from collections.abc import Iterator, Sequence

from cluedo_cli.cli.inquiry import Clash
from cluedo_cli.cli.progress import progress
from cluedo_cli.cli.reports.report import Data, frame, warning_lines
from cluedo_cli.cli.terminal import WIDTH, Line, Styled, Terminal, harmless, show_json, width
from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.log.source import Lines

STATUSES = {"usage": 2, "syntax": 2, "rules": 2, "contradiction": 3, "limit": 5}
UNSOLVED = 4


def report_failure(
    terminal: Terminal,
    error: CluedoError,
    source: str | None = None,
    lines: Lines | None = None,
    warnings: Sequence[Remark] = (),
    on_clash: Data | None = None,
) -> int:
    with progress("Looking for the slip"):
        text = list(failure_text(error, source or "cluedo", lines or {}))
    terminal.tell([*warning_lines(source, warnings), *text])
    if terminal.as_json:
        show_json(frame(source, warnings) | failure_data(error, on_clash or {}))
    return STATUSES[error.kind]


def failure_data(error: CluedoError, on_clash: Data) -> Data:
    details = [
        {"message": r.message, "lines": list(r.lines), "column": _column(r), "hint": r.hint or None}
        for r in error.remarks
    ]
    summary = {"kind": error.kind, "message": str(error), "lines": error.lines, "details": details}
    data: Data = {"ok": False, "error": summary}
    if isinstance(error, Clash):
        from cluedo_cli.cli.reports.diagnosis import diagnosis_data

        data |= diagnosis_data(error.diagnosis) | on_clash
    return data


def failure_text(error: CluedoError, source: str, lines: Lines) -> Iterator[Line]:
    if isinstance(error, Clash):
        from cluedo_cli.cli.reports.diagnosis import diagnosis_text

        yield [Styled(f"{source}:", "bold"), f" {error}"]
        yield from diagnosis_text(error.diagnosis)
        return
    for remark in error.remarks:
        text = lines.get(remark.lines[0], "") if remark.lines else ""
        place = [source, remark.lines[0], _column(remark)] if remark.lines else [source]
        hint = f" ({remark.hint})" if remark.hint and not text else ""
        yield [Styled(":".join(map(str, place)) + ":", "bold"), f" {remark.message}{hint}"]
        if text:
            yield from _pointed_at(text, remark)


def _column(remark: Remark) -> int | None:
    return remark.span[0] + 1 if remark.span else 1 if remark.lines else None


def _pointed_at(text: str, remark: Remark) -> Iterator[Line]:
    """The line, cut down to the part that matters if it is long, and a caret under the cause."""
    text = harmless(text).replace("\t", " ")
    start, end = remark.span or (len(text) - len(text.lstrip()), len(text.rstrip()))
    skipped = max(start - WIDTH // 2, 0) if len(text) > 2 * WIDTH else 0
    shown = text[skipped : skipped + 2 * WIDTH]
    start, end = start - skipped, end - skipped
    yield f"  {shown}"
    carets = "^" * max(width(shown[start:end]), 1)
    yield ["  " + " " * width(shown[:start]), Styled(carets, "red"), f" {remark.hint}"]
