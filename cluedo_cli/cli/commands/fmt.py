"""`cluedo fmt`: a log in canonical form, or as a JSON export."""

from cluedo_cli.assistant.assistant import Assistant
from cluedo_cli.cli.options import Files, with_shared_options
from cluedo_cli.cli.renderers import Renderers
from cluedo_cli.cli.running import Run


@with_shared_options()
def fmt(run: Run, files: Files = None) -> int:
    """The log in canonical form. With --json, as data that every command reads."""
    return run.answer(files, Assistant.export, Renderers(lambda export: export.lines, mark="# "))
