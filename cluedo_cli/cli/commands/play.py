from contextlib import nullcontext, suppress
from dataclasses import replace
from functools import partial
from typing import Annotated, Literal

import typer

from cluedo_cli.assistant.form import filled_in
from cluedo_cli.assistant.notebook import Notebook, Refused
from cluedo_cli.assistant.practice import BOT_NAMES, Rivals, deal, rivals_in, rivals_named
from cluedo_cli.assistant.results.failure import Failure
from cluedo_cli.assistant.saving import next_path
from cluedo_cli.assistant.starting import ask_new_game, ask_next_game
from cluedo_cli.cli.inputs import STDIN, read_bytes
from cluedo_cli.cli.options import KeptFile, with_shared_options
from cluedo_cli.cli.play.keyboard import Keyboard, ending_tidily
from cluedo_cli.cli.play.prompt import Prompt, sitting_for
from cluedo_cli.cli.play.screen import Screen
from cluedo_cli.cli.play.sitting import NEW
from cluedo_cli.cli.progress import progress
from cluedo_cli.cli.running import Run
from cluedo_cli.cli.text.errors import report_failure
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.log.reader import Log
from cluedo_cli.log.storage.sources import sources_in


@with_shared_options("as_json", "assume", "upto", "seed")
def play(
    run: Run,
    file: KeptFile,
    like: Annotated[
        str | None, typer.Option(metavar="OLD", help="Start with that log's box and players.")
    ] = None,
    against: Annotated[
        str | None,
        typer.Option(metavar="A,B,C", help=f"Practise against 1 to 5 of: {', '.join(BOT_NAMES)}."),
    ] = None,
    board: Annotated[
        Literal["classic", "none"] | None, typer.Option(help="In practice. By default, none.")
    ] = None,
    plain: Annotated[bool, typer.Option("--plain", help="A line prompt, not a screen.")] = False,
    seed: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="For all that is drawn, and the deal.")
    ] = None,
) -> int:
    """A notepad for the table, or for practice. It starts or resumes FILE, and saves every line."""
    if file == STDIN:
        raise CluedoError("usage", "`play` needs a file to keep, not standard input")
    if against is not None and like is not None:
        raise CluedoError("usage", "--against deals its own game, so leave out --like")
    if against is None and board is not None:
        raise CluedoError("usage", "--board goes with --against; a real game's set-up asks for it")
    run, keyboard = replace(run, seed=seed or 0), Keyboard(run.terminal)
    on_board = board == "classic" or (board is None and run.board_file is not None)
    rivals = None if against is None else rivals_named(against, on_board)
    source = like
    try:
        old = None if like is None else _read(run, like)
        with suppress(EOFError), ending_tidily() if keyboard.is_live else nullcontext():
            while True:
                notebook = Notebook(source := file, run.open)
                _open(run, keyboard, notebook, old, rivals, seed)
                if _sit(run, keyboard, notebook, plain) != NEW:
                    break
                file, old, rivals, seed = next_path(file), notebook.assistant.log, None, None
                run.terminal.show([f"The next game is {file}."])
    except Refused as refusal:
        return report_failure(run.terminal, Failure(refusal.error, source=source), refusal.lines)
    except CluedoError as error:
        return report_failure(run.terminal, Failure(error, source=source))
    return 0


def _read(run: Run, path: str) -> Log:
    return run.open(next(sources_in(read_bytes(path)))).log


def _open(
    run: Run,
    keyboard: Keyboard,
    notebook: Notebook,
    old: Log | None,
    rivals: Rivals | None,
    seed: int | None,
) -> None:
    if notebook.resume():
        if old or (rivals and not rivals.are_in(notebook.assistant.log)):
            message = "it already holds another game: name a new file, or resume it with no options"
            raise CluedoError("usage", message)
    elif rivals := rivals or (rivals_in(old) if old else None):
        deal(notebook, rivals, seed)
    else:
        questions = partial(ask_next_game, old=old) if old else ask_new_game
        notebook.start(filled_in(questions, run.open, keyboard.put))


def _sit(run: Run, keyboard: Keyboard, notebook: Notebook, plain: bool) -> str:
    if plain or not keyboard.has_screen:
        return Prompt(run.terminal, notebook).run(keyboard)
    with progress("Thinking", color=run.color):
        screen = Screen(run.terminal, sitting_for(notebook))
    leaving = screen.run()
    run.terminal.show([f"Saved in {notebook.path}"])
    return leaving
