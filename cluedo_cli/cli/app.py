"""The Typer application, which turns a command line into an exit status."""

import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from cluedo_cli import __version__
from cluedo_cli.assistant.results.failure import Failure
from cluedo_cli.cli.terminal import Terminal
from cluedo_cli.cli.text.errors import report_failure
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.wording.errors import command_line, effort

COMMANDS = (
    *("advise", "deduce", "odds", "sample", "suggest", "dimacs", "decode", "check", "explain"),
    *("replay", "season", "play", "serve", "site", "add", "fmt", "puzzle", "simulate", "editions"),
)


def _version(asked: bool) -> None:
    if asked:
        print(f"cluedo {__version__}")
        raise typer.Exit


def _cluedo(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """A Cluedo (Clue) assistant. Write the game down as a log, then run `cluedo advise FILE`."""


def build_app(commands: Sequence[str] = COMMANDS) -> typer.Typer:
    """Make the application with these commands, importing only their modules."""
    app = typer.Typer(
        name="cluedo",
        add_completion=len(commands) > 1,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_cluedo)
    for name in commands:
        app.command(name)(getattr(import_module(f"cluedo_cli.cli.commands.{name}"), name))
    return app


def run(given: Sequence[str] | None = None) -> int:
    """Run one command line, by default this process's, and give its exit status."""
    arguments = sys.argv[1:] if given is None else given
    # Loading only the command that was asked for saves a good part of the run time.
    names_a_command = bool(arguments) and arguments[0] in COMMANDS
    app = build_app(arguments[:1] if names_a_command else COMMANDS)
    terminal = Terminal(as_json="--json" in arguments)
    try:
        command = typer.main.get_command(app)
        # Typer expands `*.clue` for a Windows shell only if it fetches the arguments itself.
        status = command.main(given if arguments else ["--help"], "cluedo", standalone_mode=False)
    except typer.TyperException as error:
        context = getattr(error, "ctx", None)
        cause = getattr(error, "format_message", error.__str__)()
        name = context.command_path if context else "cluedo"
        message = command_line.BAD_ARGUMENTS(cause=cause, command=name)
        return report_failure(terminal, Failure(CluedoError("usage", message)))
    except CluedoError as error:
        return report_failure(terminal, Failure(error))
    except MemoryError:
        return report_failure(terminal, Failure(CluedoError("limit", effort.OUT_OF_MEMORY)))
    return int(status or 0)
