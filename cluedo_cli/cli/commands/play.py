from contextlib import suppress

from cluedo_cli.cli.inputs import STDIN
from cluedo_cli.cli.keeper import Refused, change_log
from cluedo_cli.cli.options import KeptFile, with_shared_options
from cluedo_cli.cli.reports.failure import report_failure
from cluedo_cli.cli.running import Run
from cluedo_cli.cli.table.keyboard import Keyboard
from cluedo_cli.cli.table.session import Session
from cluedo_cli.cli.table.setup import ask_headers
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.log.keeping import KeptLog, locked
from cluedo_cli.log.source import numbered


@with_shared_options("as_json", "assume", "upto")
def play(run: Run, file: KeptFile) -> int:
    """A live prompt at the table. It starts FILE, or resumes it, and saves every line."""
    if file == STDIN:
        raise CluedoError("usage", "`play` needs a file to keep, not standard input")
    keyboard = Keyboard()
    with suppress(EOFError):
        try:
            session = Session(run, file, _opened(run, file, keyboard))
        except Refused as refusal:
            return report_failure(run.terminal, refusal.error, file, refusal.lines)
        except CluedoError as error:
            return report_failure(run.terminal, error, file)
        run.terminal.show(["Type each turn as it happens, or `help`."])
        while (text := keyboard.ask(session.prompt, session.words)).strip() not in ("quit", "exit"):
            session.enter(text)
    return 0


def _opened(run: Run, file: str, keyboard: Keyboard) -> KeptLog:
    with locked(file) as kept:
        if any(line.partition("#")[0].strip() for line in numbered(kept.text).values()):
            return kept
    headers = ask_headers(run, keyboard.ask)
    return change_log(run, file, lambda kept: dict(enumerate(headers, kept.next_line))).after
