"""What may come next in a live game, as data for a front end to offer."""

from collections.abc import Mapping
from itertools import islice
from typing import NamedTuple

from cluedo_cli.board.routes import reachable
from cluedo_cli.board.whereabouts import whereabouts_in
from cluedo_cli.game.actions import TakePassage
from cluedo_cli.game.board import Place
from cluedo_cli.game.certainties import Certainties
from cluedo_cli.game.corrections import my_cards_among
from cluedo_cli.game.deck import Card
from cluedo_cli.game.events import Roll, Showed, Suggestion
from cluedo_cli.game.game import Game, responders
from cluedo_cli.game.movement import Shortcut, Stay, largest_roll
from cluedo_cli.game.step import Position
from cluedo_cli.game.table import Seat
from cluedo_cli.game.turns import Phase, current_turn


class Choices(NamedTuple):
    """What the player who is waited for may do."""

    can_suggest: bool = False
    room: Card | None = None  # on a board, the only one that can be named
    can_roll: bool = False
    passage: Card | None = None
    roll: int | None = None  # that is yet to be walked
    cards_to_show: tuple[Card, ...] = ()  # of mine


class Replier(NamedTuple):
    """What the log allows of one seat's being the first to show."""

    seat: Seat
    may_hold: frozenset[Card]  # it needs one of these
    held_before: frozenset[Card]  # and none of these, which an earlier seat would have shown


def table_choices(game: Game) -> Choices:
    turn = current_turn(game)
    if turn.seat is None:
        return Choices()
    if turn.replier is not None and isinstance(turn.last, Suggestion):
        return Choices(
            cards_to_show=my_cards_among(game, turn.last) if turn.replier == game.me else ()
        )
    if game.board is None:
        return Choices(can_suggest=True)
    whereabouts = whereabouts_in(game, game.board)
    if turn.phase == Phase.ROLLED and isinstance(turn.last, Roll):
        return Choices(roll=turn.last.total)
    if turn.phase == Phase.MOVED:
        here = whereabouts.place(turn.seat)
        return Choices(can_suggest=True, room=here if isinstance(here, int) else None)
    return _at_the_start(whereabouts.shortcuts(turn.seat))


def practice_choices(now: Position, me: Seat) -> Choices:
    last = now.game.events[-1] if now.game.events else None
    if now.actor != now.seat and isinstance(last, Suggestion):
        return Choices(cards_to_show=my_cards_among(now.seen_by(me), last))
    if now.game.board is None:
        return Choices(can_suggest=now.phase == Phase.START)
    if now.phase == Phase.ROLLED and isinstance(last, Roll):
        return Choices(roll=last.total)
    if now.phase == Phase.START:
        return _at_the_start(now.shortcuts)
    room = now.room_to_suggest_in
    return Choices(can_suggest=room is not None, room=room)


def _at_the_start(shortcuts: list[Shortcut]) -> Choices:
    room = next((start.to for start in shortcuts if isinstance(start, Stay)), None)
    passage = next((start.to for start in shortcuts if isinstance(start, TakePassage)), None)
    return Choices(can_suggest=room is not None, room=room, can_roll=True, passage=passage)


def awaiting_my_card(game: Game) -> Suggestion | None:
    """The latest suggestion of the last round to which I showed a card, but haven't said which."""
    if game.me is None:
        return None
    asked = (event for event in reversed(game.events) if isinstance(event, Suggestion))
    for asking in islice(asked, len(game.table.seats)):
        if Showed(game.me) in asking.replies and len(my_cards_among(game, asking)) > 1:
            return asking
    return None


def reach_of(game: Game) -> Mapping[Place, list[Place]]:
    """Where the roll that was just made can end, with a path to each place."""
    return _reach(game) or {}


def is_blocked(game: Game) -> bool:
    """Whether the roll that was just made can end nowhere."""
    return _reach(game) == {}


def _reach(game: Game) -> Mapping[Place, list[Place]] | None:
    turn = current_turn(game)
    if game.board is None or turn.phase != Phase.ROLLED or not isinstance(turn.last, Roll):
        return None
    whereabouts, roll = whereabouts_in(game, game.board), turn.last
    if (here := whereabouts.place(roll.seat)) is None or roll.total > largest_roll(game.dice):
        return None
    return reachable(game.board, here, roll.total, whereabouts.occupied(roll.seat))


def repliers(game: Game, known: Certainties, asker: Seat) -> list[Replier]:
    """The other seats in the order of asking, with any that have left."""
    found, held_before, present = [], frozenset[Card](), responders(game, asker)
    for seat in game.table.after(asker):
        may_hold = frozenset(card for holder, card in known.possible if holder == seat)
        found.append(Replier(seat, may_hold, held_before))
        if seat in present and not game.table.all_answer:
            held_before |= {card for card in may_hold if known.holder(card) == seat}
    return found


def sure_to_be_shown(game: Game, known: Certainties, asker: Seat) -> list[Card]:
    """The cards that can't go unanswered when this seat names them."""
    asked = set(responders(game, asker))
    return [card for card in game.table.deck.cards if asked.issuperset(known.holders(card))]
