"""Opening a live game: resume a file, deal for practice, or start from the set-up's lines."""

from dataclasses import replace
from datetime import date

from cluedo_cli.assistant.archive import is_practice, is_puzzle
from cluedo_cli.assistant.assistant import Assistant
from cluedo_cli.assistant.log_options import LogOptions
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.live.fair_play import discreetly
from cluedo_cli.live.live_game import LiveGame
from cluedo_cli.live.practice_game import PracticeGame
from cluedo_cli.live.practice_referee import Rivals, deal, rivals_in
from cluedo_cli.live.puzzle_game import PuzzleGame
from cluedo_cli.live.table_game import TableGame
from cluedo_cli.live.undo_and_save import LogEditor
from cluedo_cli.log.lines import Source
from cluedo_cli.log.reader import Log
from cluedo_cli.wording.errors import saving

_USUAL = LogOptions()


def open_game(
    path: str,
    options: LogOptions = _USUAL,
    like: Log | None = None,
    rivals: Rivals | None = None,
    seed: int | None = None,
) -> LiveGame | None:
    """Resume the file's game, or else deal one against the `rivals` or those of the game `like`.

    It gives None if the file has no game yet and the set-up's questions must be asked.
    """
    editor = _editor(path, options)
    try:
        has_a_game = editor.resume()
    except CluedoError as error:
        raise discreetly(error) from None
    if has_a_game:
        if like or (rivals and not rivals.are_in(editor.assistant.log)):
            raise CluedoError("usage", saving.HOLDS_ANOTHER_GAME)
    elif rivals := rivals or (rivals_in(like) if like else None):
        deal(editor, rivals, seed)
    else:
        return None
    if is_puzzle(editor.lines):
        return PuzzleGame(editor)
    return PracticeGame(editor) if rivals_in(editor.assistant.log) else TableGame(editor)


def start_game(path: str, lines: list[str], options: LogOptions = _USUAL) -> LiveGame:
    """Start a game at a real table, with today's date and the lines that the set-up gave."""
    editor = _editor(path, options)
    editor.start([f"date: {date.today().isoformat()}", *lines])
    return TableGame(editor)


def _editor(path: str, options: LogOptions) -> LogEditor:
    def open_log(source: Source) -> Assistant:
        """Trust a practice log fully, since a referee makes no slips."""
        return (replace(options, slips=0) if is_practice(source.lines) else options).open(source)

    return LogEditor(path, open_log)
