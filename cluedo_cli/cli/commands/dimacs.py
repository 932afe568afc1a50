"""`cluedo dimacs`: a log as a CNF formula, for an outside solver."""

from cluedo_cli.cli.options import Files, Prove, with_shared_options
from cluedo_cli.cli.renderers import Renderers
from cluedo_cli.cli.running import Run


@with_shared_options()
def dimacs(run: Run, files: Files = None, prove: Prove = None) -> int:
    """The log as CNF, for any SAT solver or model counter."""
    return run.answer(
        files,
        lambda assistant: assistant.dimacs(prove),
        Renderers(lambda cnf: cnf.lines, mark="c "),
    )
