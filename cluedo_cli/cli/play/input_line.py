"""The words around the input line: whose turn it is, and what Enter would do."""

from cluedo_cli.cli.play.responses import QUIT, exit_in
from cluedo_cli.cli.terminal import Styled
from cluedo_cli.live.live_game import LiveGame
from cluedo_cli.live.outcomes import (
    Dropped,
    HalfTyped,
    Held,
    Moved,
    NotSaved,
    Redone,
    RoomChosen,
    Saved,
    Trouble,
    Undone,
)
from cluedo_cli.live.short_input import EDITS
from cluedo_cli.live.view import Awaited, View
from cluedo_cli.wording.advice import move_text
from cluedo_cli.wording.prose import counted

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
    "try": "tries a lesson's move again, and saves nothing",
    "notes": "shows the whole notepad",
    "advise": "shows the best suggestion in each room",
    "board": "draws the board",
    "log": "lists the lines",
    "help": "lists what you can type",
    "review": "reviews the game",
}
_PRACTICE_MEANINGS = {
    **_MEANINGS,
    "hint": "shows the advised move",
    "ok": "makes the advised move",
    "skip": "ends your turn",
    "cover": "hides the notepad, or shows it again",
    "resign": "ends the game",
    "review": "shows the true deal and the review",
    **dict.fromkeys(("undo", "redo", *EDITS), "does nothing: in practice, a move stands"),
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
            is_edit = (
                keyword.word in EDITS
                if keyword
                else line in view.lines and view.waiting.awaited is not Awaited.REPLY
            )
            where = f" line {line}" if is_edit else ""
            return Styled(f"Enter saves{where}: {new}", "cyan")
        case Undone(lines):
            return Styled(f"Enter undoes: {next(iter(lines.values()), 'the last change')}")
        case Redone(lines):
            return Styled(f"Enter redoes: {next(iter(lines.values()), 'the last change')}")
        case Held():
            return Styled("Enter keeps it waiting. Start with a name to save it now.", "yellow")
        case Dropped(text):
            return Styled(f"Enter drops: {text}")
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


def unsaved_notes(view: View, to_accept: str, to_drop: str) -> list[Styled]:
    """The refused line in hand, its offers, and what to type. `to_accept` has `{}` for 1-3."""
    if not view.unsaved:
        return []
    first, *behind = view.unsaved
    cause = str(first.error).splitlines()[0] if first.error else "it named no player"
    if view.offers and first.error:  # they say more than its hint does
        cause = first.error.remarks[0].message
    notes = [Styled(f"Not saved: {first.text} ({cause})", "red")]
    for number, offer in enumerate(view.offers, 1):
        label = "Did you mean: 1)" if number == 1 else f"or {number})"
        notes.append(
            Styled(f"{label} {offer.brief}{' (as retyped)' if offer.is_retyping else ''}", "cyan")
        )
    count = len(view.offers)
    accepting = to_accept.format("1" if count == 1 else f"1-{count}")
    waiting = f"{counted(len(behind), 'more line')} waiting." if behind else ""
    hints = [accepting if count else "Retype it.", to_drop, waiting]
    return [*notes, Styled(" ".join(hints).strip(), "yellow")]


def offer_keys(view: View) -> list[str]:
    return [str(number) for number in range(1, len(view.offers) + 1)]
