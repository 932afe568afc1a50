"""`cluedo play`: open a live game, and put it on the screen or at the line prompt."""

from contextlib import nullcontext, suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

import typer

from cluedo_cli.assistant.question import failure_with_offers
from cluedo_cli.cli.inputs import STDIN, read_bytes
from cluedo_cli.cli.options import KeptFile, with_shared_options
from cluedo_cli.cli.play.keyboard import Keyboard, ending_tidily
from cluedo_cli.cli.play.prompt import Prompt
from cluedo_cli.cli.play.responses import NEW
from cluedo_cli.cli.play.screen import Screen
from cluedo_cli.cli.progress import progress
from cluedo_cli.cli.running import Run
from cluedo_cli.cli.text.errors import report_failure, warning_lines
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.live.game_files import next_path
from cluedo_cli.live.live_game import LiveGame
from cluedo_cli.live.opening import open_game, start_game
from cluedo_cli.live.practice_referee import BOT_NAMES, Rivals, rivals_named
from cluedo_cli.live.setup_questions import Asking, next_question
from cluedo_cli.log.lines import Lines
from cluedo_cli.log.reader import Log
from cluedo_cli.log.storage.files import LogFile
from cluedo_cli.log.storage.saving import read_file
from cluedo_cli.log.storage.sources import sources_in
from cluedo_cli.wording.errors import playing, saving


@with_shared_options("as_json", "assume", "upto", "seed", also=["past"])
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
        raise CluedoError("usage", saving.NEEDS_A_FILE(command="play"))
    if against is not None and like is not None:
        raise CluedoError("usage", playing.AGAINST_AND_LIKE)
    if against is None and board is not None:
        raise CluedoError("usage", playing.BOARD_WITHOUT_BOTS)
    run, keyboard = replace(run, seed=seed or 0), Keyboard(run.terminal)
    on_board = board == "classic" or (board is None and run.board_file is not None)
    rivals = None if against is None else rivals_named(against, on_board)
    source = like
    try:
        old = None if like is None else run.open(next(sources_in(read_bytes(like)))).log
        with suppress(EOFError), ending_tidily() if keyboard.is_live else nullcontext():
            while True:
                source = file
                game = _open(run, keyboard, file, old, rivals, seed)
                if _play(run, keyboard, game, plain) != NEW:
                    break
                file, old, rivals, seed = next_path(file), game.assistant.log, None, None
                run.terminal.show([f"The next game is {file}."])
    except CluedoError as error:
        lines = _lines_of(source) if error.lines else {}
        return report_failure(
            run.terminal, failure_with_offers(error, lines, run.open, source), lines
        )
    return 0


def _lines_of(path: str | None) -> Lines:
    with suppress(CluedoError):
        return LogFile(read_file(path or "")).source.lines
    return {}


def _open(
    run: Run,
    keyboard: Keyboard,
    path: str,
    like: Log | None,
    rivals: Rivals | None,
    seed: int | None,
) -> LiveGame:
    with progress("Thinking", color=run.color):
        game = open_game(path, run.log_options, like, rivals, seed)
    if game:
        return game
    asking = Asking(is_piped=not keyboard.is_live, folder=Path(path).parent)
    step = next_question((), run.open, like, asking)
    while step.field:
        step = next_question((*step.answers, keyboard.put(step.field)), run.open, like, asking)
    return start_game(path, list(step.lines), run.log_options)


def _play(run: Run, keyboard: Keyboard, game: LiveGame, plain: bool) -> str:
    if run.past is not None:
        with progress("Thinking", color=run.color):
            skipped = game.assistant.expectation.warnings
        run.terminal.tell(warning_lines(game.editor.path, skipped))
    try:
        if plain or not keyboard.has_screen:
            return Prompt(run.terminal, game, keyboard.is_live).run(keyboard)
        with progress("Thinking", color=run.color):
            screen = Screen(run.terminal, game)
        leaving = screen.run()
        run.terminal.show([f"Saved in {game.editor.path}"])
        return leaving
    finally:
        run.terminal.tell(f"Still unsettled: {entry}" for entry in game.view.unsettled.values())
