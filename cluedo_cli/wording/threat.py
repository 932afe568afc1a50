"""Who is close to winning, and what in the log says so."""

from collections.abc import Mapping

from cluedo_cli.game.events import Suggestion
from cluedo_cli.game.game import Game
from cluedo_cli.game.replies import went_unanswered
from cluedo_cli.game.table import Seat
from cluedo_cli.wording.message import Places
from cluedo_cli.wording.prose import about, counted, joined, on_lines

_CLOSE, _LIKELY = 0.15, 0.3  # chances to win on the next turn
_OTHERS_NAMED = 2


def threat_text(game: Game, chances: Mapping[str, float], places: Places = on_lines) -> str | None:
    """Name the rivals who may win on their next turn, or give None if nobody is close."""
    close = sorted((name for name in chances if chances[name] >= _CLOSE), key=lambda n: -chances[n])
    if not close:
        return None
    first, *others = close
    may = "may well" if chances[first] >= _LIKELY else "may"
    why = _why_close(game, game.table.players.index(first), places)
    text = f"{first} {may} win next turn ({about(chances[first])}){f': {why}' if why else ''}."
    if len(others) > _OTHERS_NAMED:
        return f"{text} So may {len(others)} others, at up to {about(chances[others[0]])}."
    if others:
        return f"{text} So may {joined(f'{name} ({about(chances[name])})' for name in others)}."
    return text


def _why_close(game: Game, rival: Seat, places: Places) -> str:
    """The rival's latest unanswered suggestion, or else anyone's, or else the cards shown."""
    table = game.table
    suggestions = [event for event in reversed(game.events) if isinstance(event, Suggestion)]
    own = [one for one in suggestions if one.seat == rival]
    for one in (*own, *suggestions):
        if went_unanswered(table, one):
            whose = "your" if one.seat == game.me else f"{table.players[one.seat]}'s"
            asked = f"{whose} {table.deck.listed(one.cards)}"
            heard = "" if one.seat == rival else "everyone heard that "
            return f"{heard}nobody could answer {asked} at {places([one.line])}"
    if shown := sum(len(one.shows) for one in own):
        cards = f"{table.players[rival]} has been shown {counted(shown, 'card')}"
        last = next(one.line for one in own if one.shows)
        return f"{cards}, the last at {places([last])}"
    return ""
