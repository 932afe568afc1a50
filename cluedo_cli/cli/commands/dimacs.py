from cluedo_cli.assistant.assistant import Assistant
from cluedo_cli.cli.options import Files, with_shared_options
from cluedo_cli.cli.running import Forms, Run


@with_shared_options()
def dimacs(run: Run, files: Files = None) -> int:
    """The log as CNF, for any SAT solver or model counter."""

    return run.answer(files, Assistant.dimacs, Forms(lambda cnf: cnf.lines, mark="c "))
