from cluedo_cli.cli.inquiry import Inquiry
from cluedo_cli.cli.options import Files, with_shared_options
from cluedo_cli.cli.reports.report import Report
from cluedo_cli.cli.running import Run
from cluedo_cli.log.writer import canonical_lines, records_of


@with_shared_options()
def fmt(run: Run, files: Files = None) -> int:
    """The log in canonical form. With --json, as data that every command reads."""

    def ask(inquiry: Inquiry) -> Report:
        records = records_of(inquiry.log)
        return Report(lambda: {"log": records}, lambda: canonical_lines(records))

    return run.answer(files, ask, mark="# ")
