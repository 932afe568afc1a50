"""What `play` shows: the state of the game, the prompt and the help."""

from collections.abc import Iterator

from cluedo_cli.assistant.results.advice import Recommendation
from cluedo_cli.assistant.results.deduction import news_text
from cluedo_cli.cli.terminal import Line, aligned, wrapped
from cluedo_cli.cli.text.advice import action_text
from cluedo_cli.cli.text.odds import method_text, odds_notepad
from cluedo_cli.game.certainties import Certainties
from cluedo_cli.game.game import Game
from cluedo_cli.game.prose import percent
from cluedo_cli.game.turns import Phase, current_turn

HELP = (
    ("pl ro li d", "The player in turn suggests Plum, Rope, Library; Dee shows."),
    ("pl ro li d ro", "The same, and you saw that it was the Rope."),
    ("pl ro li -", "The same, and nobody shows."),
    ("pl ro li", "The replies follow: `d`, `d ro`, `-`, or `no` and `yes` in turn."),
    ("cy pl ro li d", "Start with a name if it is somebody else's turn."),
    ("7, h12, lib", "On the board: a roll, a square, a room. Also `passage`."),
    ("any log line", "Such as `Bob accuses Plum, Rope, Hall; wrong`."),
    ("ok", "Note that you made the advised move."),
    ("wrong, right", "Note how your advised accusation ended."),
    ("undo", "Take back the last change."),
    ("why CARD", "Why a card is where it is. Also `why CARD, HOLDER`."),
    ("if LINE", "What that line would tell. Nothing is saved."),
    ("mend N", "Make repair N of a clash, and keep the refused line."),
    ("edit N LINE", "Replace line N. `delete N` removes it, and `log` lists them."),
    ("notes, advise", "The notepad again; the best suggestion in each room."),
    ("board", "Draw the board."),
    ("quit", "Every line is saved already. Ctrl-D does the same."),
)


def help_text() -> list[Line]:
    return aligned(HELP, "<")


def prompt_of(game: Game) -> str:
    turn, names = current_turn(game), game.table.players
    if turn.seat is None:
        return "Game over> "
    if turn.replier is not None:
        return f"{names[turn.replier]} replies> "
    doing = {Phase.ROLLED: " moves", Phase.MOVED: " suggests"}.get(turn.phase, "'s turn")
    return f"{names[turn.seat]}{doing}> "


def state_text(found: Recommendation, before: Certainties | None) -> Iterator[Line]:
    """The notepad comes first, so that the advice stays in sight on a short screen."""
    game, odds, deck = found.game, found.odds.odds, found.game.table.deck
    yield from (*odds_notepad(odds), "")
    if odds.deals is None:
        yield from method_text(odds)
    if before and before.table == game.table:
        news = news_text(game, *odds.known.news_since(before))
        yield from wrapped(news or "Nothing new is certain.", "New: " if news else "")
    (trio, chance), *_ = odds.likeliest(1)
    yield f"{'Solved' if chance == 1 else 'Likeliest'}: {deck.listed(trio)} ({percent(chance)})"
    if found.action.kind != "wait":
        yield from action_text(found)
        return
    yield from wrapped(found.action.reason)
    if found.next_suggestion:
        yield f"Your next suggestion, as things stand: {', '.join(found.next_suggestion)}"
