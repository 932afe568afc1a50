from contextlib import suppress

from cluedo_cli.assistant.notebook import Notebook, Refused
from cluedo_cli.assistant.results.failure import Failure
from cluedo_cli.cli.inputs import STDIN
from cluedo_cli.cli.options import KeptFile, with_shared_options
from cluedo_cli.cli.play.keyboard import Keyboard
from cluedo_cli.cli.play.prompt import Prompt
from cluedo_cli.cli.play.setup import ask_headers
from cluedo_cli.cli.running import Run
from cluedo_cli.cli.text.failure import report_failure
from cluedo_cli.game.errors import CluedoError


@with_shared_options("as_json", "assume", "upto")
def play(run: Run, file: KeptFile) -> int:
    """A live prompt at the table. It starts FILE, or resumes it, and saves every line."""
    if file == STDIN:
        raise CluedoError("usage", "`play` needs a file to keep, not standard input")
    keyboard, notebook = Keyboard(), Notebook(file, run.open)
    with suppress(EOFError):
        try:
            if not notebook.resume():
                notebook.start(ask_headers(run, keyboard.ask))
            prompt = Prompt(run.terminal, notebook)
        except Refused as refusal:
            return report_failure(run.terminal, Failure(refusal.error, source=file), refusal.lines)
        except CluedoError as error:
            return report_failure(run.terminal, Failure(error, source=file))
        run.terminal.show(["Type each turn as it happens, or `help`."])
        while (text := keyboard.ask(prompt.question, prompt.words)).strip() not in ("quit", "exit"):
            prompt.enter(text)
    return 0
