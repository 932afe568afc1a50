from cluedo_cli.cli.inquiry import Inquiry
from cluedo_cli.cli.options import Files, with_shared_options
from cluedo_cli.cli.reports.report import Report
from cluedo_cli.cli.running import Run
from cluedo_cli.game.prose import counted


@with_shared_options()
def check(run: Run, files: Files = None) -> int:
    """Whether the log is readable and possible. If not, what clashes and how to mend it."""

    def ask(inquiry: Inquiry) -> Report:
        inquiry.require_possible()
        lines = counted(len({event.line for event in inquiry.game.events}), "line")
        verdict = "but for one slip" if inquiry.evidence.doubted else f"with {lines} of play"
        data = {"ok": not inquiry.evidence.doubted, "repairs": []}
        return Report(lambda: data, lambda: [f"The log is readable and possible, {verdict}."])

    return run.answer(files, ask)
