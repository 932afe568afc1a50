"""The `cluedo` command: finds the subcommand, and turns every ending into an exit status."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from cluedo_cli import __version__
from cluedo_cli.cli.reports.failure import BUG, INTERRUPTED, PIPE_CLOSED, report_failure
from cluedo_cli.cli.terminal import Terminal
from cluedo_cli.game.errors import CluedoError

COMMANDS = (
    *("advise", "deduce", "odds", "sample", "suggest", "dimacs", "decode", "check", "explain"),
    *("replay", "play", "add", "fmt", "simulate", "editions"),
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


def run(arguments: Sequence[str]) -> int:
    """Run one command line, and give its exit status."""
    # Loading only the command that was asked for saves a good part of the run time.
    app = build_app(arguments[:1] if arguments and arguments[0] in COMMANDS else COMMANDS)
    terminal = Terminal(as_json="--json" in arguments)
    try:
        command = typer.main.get_command(app)
        status = command.main(arguments or ["--help"], "cluedo", standalone_mode=False)
    except typer.TyperException as error:
        context = getattr(error, "ctx", None)
        hint = f"see `{context.command_path if context else 'cluedo'} --help`"
        message = getattr(error, "format_message", error.__str__)()
        return report_failure(terminal, CluedoError("usage", f"{message} ({hint})"))
    except CluedoError as error:
        return report_failure(terminal, error)
    return int(status or 0)


def main() -> None:
    # Our arrays are small, so starting threads for them costs more than it saves.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(100_000)  # imports make many objects and no garbage
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Files and pipes get UTF-8 whatever the locale, since cron has none.
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    status = _guarded(sys.argv[1:])
    gc.freeze()  # spares the collector a last look at everything
    sys.exit(status)


def _guarded(arguments: Sequence[str]) -> int:
    try:
        status = run(arguments)
        if sys.stdout:
            sys.stdout.flush()
    except (KeyboardInterrupt, typer.Abort):
        return INTERRUPTED
    except (BrokenPipeError, SystemExit) as error:
        # Typer answers a closed pipe by exiting with 1.
        if isinstance(error, SystemExit) and not isinstance(error.__context__, BrokenPipeError):
            raise
        _drop_output()
        return PIPE_CLOSED
    except OSError as error:
        _drop_output()
        return report_failure(Terminal(), CluedoError("usage", error.strerror or str(error)))
    except MemoryError:
        return report_failure(Terminal(), CluedoError("limit", "the machine ran out of memory"))
    except Exception as error:
        if os.environ.get("CLUEDO_DEBUG"):
            raise
        Terminal().tell([f"cluedo: a bug of ours: {error!r}. Set CLUEDO_DEBUG=1 to see where."])
        return BUG
    return status


def _drop_output() -> None:
    """Python flushes once more as it ends, and would complain of what can't be written."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
