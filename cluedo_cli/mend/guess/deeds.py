"""What a line with no trio says that a player did: a move, a skip, leaving, or going out."""

from collections.abc import Sequence

from cluedo_cli.game.deck import ROOM
from cluedo_cli.game.events import Accusation, Event, Leaving, Move, Roll, Skip
from cluedo_cli.game.game import Game
from cluedo_cli.game.turns import current_turn
from cluedo_cli.mend.guess.forms import Clause, fits
from cluedo_cli.mend.guess.gist import PLAYERS
from cluedo_cli.mend.guess.mentions import Mention
from cluedo_cli.mend.guess.plays import verdict_in

_IGNORED = {*PLAYERS, "stop", "and", "chat", "can", "by", "arrow", "padding"}
_ROLL = "(has? (roll+ has? unknown?|has) (number|one) (at? roll)? | (number|one) at? roll)"
_ENTER = "(has? (enter+ (to|at)? | at | has to) card)"
_NO_TURN = "(has? (skip|pass|not (has|enter|ask|to|at|kind|room)+) (ask|at)*)"
_WHILE = "(has|at|to|enter|unknown)*"


def deed_in(game: Game, gist: Sequence[Mention]) -> list[Event]:
    """The one player's deed that accounts for the whole line, if there is one."""
    seats = Clause("", gist).seats
    seat = seats[0] if seats else current_turn(game).seat
    if seat is None or seats[1:] or gist[0].cue in ("can", "has"):
        return []
    said = [mention for mention in gist if mention.cue not in _IGNORED]
    rooms = [card for mention in said for card in mention.cards]
    if rooms[1:] or any(game.table.deck.category(card) != ROOM for card in rooms):
        return []
    times = 2 if any(mention.word == "double" for mention in said) else 1
    rolls: list[Event] = [Roll(0, seat, m.number * times) for m in said if m.number]
    is_with = any(mention.word in ("with", "w") for mention in said[-2:-1])
    if fits(f"{_ROLL} | {_ROLL}? {_ENTER}", said) and not is_with:
        return [*rolls, *(Move(0, seat, room) for room in rooms)]
    if fits(f"{_WHILE} passage ((to|at|enter)* card)?", said):
        return [Move(0, seat, None)]
    is_skip = any(m.cue in ("skip", "pass", "kind", "ask") for m in said)
    if is_skip and fits(f"{_ROLL}? but? ({_WHILE} {_NO_TURN}){{1,3}}", said):
        return [Skip(0, seat)]
    if seats and fits("((has|to|enter|ask)* leave)+ (unknown|ask|hear)*", said):
        return [Leaving(0, seat)]
    is_ended = fits("(has|accuse|wrong|win)* (wrong|win) | accuse has? right", said)
    right = verdict_in([mention for mention in said if mention.cue != "accuse"], seat)
    return [Accusation(0, seat, (), right)] if seats and is_ended and right is not None else []
