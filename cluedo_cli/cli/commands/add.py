from typing import Annotated

import typer

from cluedo_cli.cli.inputs import STDIN
from cluedo_cli.cli.keeper import Refused, adding, change_log
from cluedo_cli.cli.options import KeptFile, with_shared_options
from cluedo_cli.cli.reports.failure import report_failure
from cluedo_cli.cli.reports.report import Report, show_report
from cluedo_cli.cli.running import Run
from cluedo_cli.game.errors import CluedoError


@with_shared_options("assume", "upto")
def add(
    run: Run,
    file: KeptFile,
    line: Annotated[str, typer.Argument(metavar="LINE", help="A statement, or its shorthand.")],
) -> int:
    """Check one line and append it. If it is refused, the file is left as it was."""
    if file == STDIN:
        raise CluedoError("usage", "`add` needs a file to keep, not standard input")
    try:
        change = change_log(run, file, lambda kept: adding(run, kept, line))
    except Refused as refusal:
        return report_failure(run.terminal, refusal.error, file, refusal.lines)
    except CluedoError as error:
        return report_failure(run.terminal, error, file)
    number = min(change.changes)
    text = change.changes[number]
    report = Report(
        lambda: {"ok": True, "line": number, "text": text}, lambda: [f"Saved line {number}: {text}"]
    )
    return show_report(run.terminal, report, file, change.inquiry.warnings)
