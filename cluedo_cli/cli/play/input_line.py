"""The words around the input line: whose turn it is, and what Enter would do."""

from cluedo_cli.assistant.advice_wording import move_text
from cluedo_cli.cli.play.responses import QUIT, exit_in
from cluedo_cli.cli.terminal import Styled
from cluedo_cli.live.live_game import LiveGame
from cluedo_cli.live.outcomes import HalfTyped, Moved, NotSaved, RoomChosen, Saved, Trouble, Undone
from cluedo_cli.live.short_input import EDITS
from cluedo_cli.live.view import Awaited, View

_AT_THE_TABLE = {
    Awaited.TURN: "{}'s turn",
    Awaited.MOVE: "{} moves",
    Awaited.SUGGESTION: "{} suggests",
    Awaited.REPLY: "{} replies",
}
_IN_PRACTICE = {Awaited.TURN: "Your turn", Awaited.MOVE: "You move", Awaited.REPLY: "You show"}
_MEANINGS = {
    "why": "explains the advice, or the card that you name",
    "if": "tries that line, and saves nothing",
    "notes": "shows the whole notepad",
    "advise": "shows the best suggestion in each room",
    "board": "draws the board",
    "log": "lists the lines",
    "help": "lists what you can type",
}
_PRACTICE_MEANINGS = {
    **_MEANINGS,
    "hint": "shows the advised move",
    "ok": "makes the advised move",
    "skip": "ends your turn",
    "cover": "hides the notepad, or shows it again",
    "resign": "ends the game",
    "review": "shows the true deal and the review",
    **dict.fromkeys(("undo", *EDITS), "does nothing: in practice, a move stands"),
}


def prompt_of(view: View) -> str:
    """Who is waited for, and for what, as in "Bob replies"."""
    awaited, _, actor = view.waiting
    if actor is None:
        return "Game over"
    if view.is_practice:
        return _IN_PRACTICE[awaited]
    return _AT_THE_TABLE[awaited].format(view.game.table.players[actor])


def preview(game: LiveGame, text: str) -> Styled:
    """How this text would be read, if Enter came next."""
    view, keyword = game.view, game.keyword_in(text)
    meanings = _PRACTICE_MEANINGS if view.is_practice else _MEANINGS
    if leaving := exit_in(text):
        return Styled("Enter quits." if leaving == QUIT else "Enter starts the next game.")
    if keyword and keyword.word in meanings:
        return Styled(f"Enter {meanings[keyword.word]}.")
    match game.preview(text):
        case Saved() if view.is_practice:
            return Styled("Enter saves this note.", "cyan")
        case Saved(changes):
            line, new = min(changes.items())
            if new is None:
                return Styled(f"Enter deletes: {view.lines[line]}")
            where = f" line {line}" if keyword and keyword.word in EDITS else ""
            return Styled(f"Enter saves{where}: {new}", "cyan")
        case Undone(lines):
            return Styled(f"Enter undoes: {next(iter(lines.values()), 'the last change')}")
        case RoomChosen(room):
            return Styled(f"Enter advises for this room: {room}.")
        case Moved(action) if action:
            return Styled(f"Enter: {move_text(view.game.table, action)}.", "cyan")
        case HalfTyped(words):
            return Styled(f"So far: {words}", "dim")
        case NotSaved(error) | Trouble(error):
            begun = [word for word in (*game.keywords, QUIT) if word.startswith(text.lower())]
            if begun and len(text) > 2 and not keyword:
                return Styled(f"Tab completes `{begun[0]}`.", "dim")
            return Styled(str(error).splitlines()[0], "dim")
    return Styled("")
