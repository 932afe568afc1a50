"""The words around the input line: whose turn it is, and what Enter would do."""

from cluedo_cli.cli.play.next_steps import with_next_step
from cluedo_cli.cli.play.responses import QUIT, exit_in
from cluedo_cli.cli.terminal import Styled
from cluedo_cli.game.corrections import my_cards_among
from cluedo_cli.game.turns import current_turn
from cluedo_cli.live.live_game import LiveGame
from cluedo_cli.live.outcomes import (
    HalfTyped,
    Moved,
    Redone,
    RoomChosen,
    Saved,
    Toggled,
    Trouble,
    Undone,
)
from cluedo_cli.live.typed_commands import EDITS
from cluedo_cli.live.view import Awaited, View
from cluedo_cli.wording.advice import move_text
from cluedo_cli.wording.errors import playing
from cluedo_cli.wording.prose import counted, joined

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
    "estimate": "switches between the exact odds and those going by the play",
    "advise": "shows the best suggestion in each room",
    "clue": "advises on the choices that a Clue card may give you",
    "nudge": "gives a nudge, and notes that in the log",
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
    if view.practice:
        return _IN_PRACTICE[awaited]
    return _AT_THE_TABLE[awaited].format(view.game.table.players[actor])


def preview(game: LiveGame, text: str) -> Styled:
    """How this text would be read, if Enter came next."""
    view, keyword = game.view, game.keyword_in(text)
    meanings = _PRACTICE_MEANINGS if view.practice else _MEANINGS
    if leaving := exit_in(text):
        return Styled("Enter quits." if leaving == QUIT else "Enter starts the next game.")
    if keyword and keyword.word in meanings:
        return Styled(f"Enter {meanings[keyword.word]}.")
    match game.preview(text):
        case Saved() if view.practice:
            return Styled("Enter saves this note.", "cyan")
        case Saved(written, _, removed) if written:
            line, new = min(written.items())
            is_edit = keyword.word in EDITS if keyword else line in removed
            is_a_reply = not keyword and view.waiting.awaited is Awaited.REPLY
            where = f" line {line}" if is_edit and not is_a_reply else ""
            return Styled(f"Enter saves{where}: {new}", "cyan")
        case Saved(_, _, removed) if removed:
            return Styled(f"Enter deletes: {removed[min(removed)]}")
        case Undone(change, lines):
            return Styled(f"Enter undoes: {next(iter(lines.values()), change)}")
        case Redone(change, lines):
            return Styled(f"Enter redoes: {next(iter(lines.values()), change)}")
        case Toggled():
            return Styled("Enter changes your notepad.", "cyan")
        case RoomChosen(room):
            return Styled(f"Enter advises for this room: {room}.")
        case Moved(action) if action:
            return Styled(f"Enter: {move_text(view.game.table, action)}.", "cyan")
        case HalfTyped(seat, cards):
            named = "".join(f"{name}, " for name in view.game.table.deck.named(cards))
            return Styled(f"So far: {view.game.table.players[seat]} suggests {named}...", "dim")
        case Trouble(error) if error.is_a(playing.NAMES_NO_PLAYER):
            return Styled("Enter keeps it waiting. Start with a name to save it now.", "yellow")
        case Trouble(error):
            begun = [word for word in (*game.keywords, QUIT) if word.startswith(text.lower())]
            if begun and len(text) > 2 and not keyword:
                return Styled(f"Tab completes `{begun[0]}`.", "dim")
            return Styled(with_next_step(error), "dim")
    return Styled("")


def problem_notes(view: View, to_accept: str, to_drop: str) -> list[Styled]:
    """The unsettled entry in hand, its fixes, and what to type. `to_accept` has `{}` for 1-3."""
    if (problem := view.problem) is None or not problem.is_unsettled:
        return _card_note(view)
    error, count = problem.error, len(problem.fixes)
    cause = "it fits now" if error is None else str(error).splitlines()[0]
    if error and count:  # the fixes say more than its hint does
        cause = error.remarks[0].message
    notes = [Styled(f"Unsettled: {problem.text} ({cause})", "red")]
    for number, fix in enumerate(problem.fixes, 1):
        if fix.slip:
            notes.append(Styled(f"{number}) Line {fix.line}: {fix.slip}", "cyan"))
        else:
            label = "Did you mean: 1)" if number == 1 else f"or {number})"
            notes.append(Styled(f"{label} {fix.text}{' (as retyped)' * fix.is_retyping}", "cyan"))
    accepting = to_accept.format("1" if count == 1 else f"1-{count}")
    behind = len(view.unsettled) - 1
    waiting = f"{counted(behind, 'more line')} waiting." if behind > 0 else ""
    hints = [accepting if count else "Retype it.", to_drop, waiting]
    return [*notes, Styled(" ".join(hints).strip(), "yellow")]


def _card_note(view: View) -> list[Styled]:
    """Ask which card I showed, once the game has gone on without my saying."""
    asking, table = view.awaits_my_card, view.game.table
    if asking is None or asking is current_turn(view.game).last:
        return []
    cards = joined(table.deck.named(my_cards_among(view.game, asking)), "or")
    return [
        Styled(f"Type the card that you showed {table.players[asking.seat]}: {cards}.", "yellow")
    ]


def offer_keys(view: View) -> list[str]:
    return [str(number) for number, _ in enumerate(view.problem.fixes if view.problem else (), 1)]
