"""The rules of play as one pure function, for the referee and for looking ahead."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from cluedo_cli.game.actions import Accuse, Action, RollDice, Show, Suggest, TakePassage, Wait, Walk
from cluedo_cli.game.board import NOWHERE, Board, Place, is_room
from cluedo_cli.game.deck import ROOM, SUSPECT, Card, Trio
from cluedo_cli.game.events import (
    Accusation,
    Event,
    Move,
    Passed,
    Peek,
    Roll,
    Showed,
    Skip,
    Suggestion,
)
from cluedo_cli.game.game import Game, seats_out
from cluedo_cli.game.movement import Piece, Placement, Shortcut, Stay, piece_of, shortcuts
from cluedo_cli.game.replies import next_to_reply
from cluedo_cli.game.table import Deal, Seat
from cluedo_cli.game.turns import Phase, next_seat
from cluedo_cli.wording.errors import fouls
from cluedo_cli.wording.message import Message

# Two players lay one card face down in each of these, and those cards are the pile.
CORNER_ROOMS = ("Kitchen", "Conservatory", "Study", "Lounge")
_NO_CARDS: Mapping[Card, Card] = {}


class Foul(Exception):
    """An action that the rules don't allow. It is raised with one of `fouls`."""

    @property
    def deed(self) -> Message:
        deed: Message = self.args[0]
        return deed


class Position(NamedTuple):
    """Everything about a game in play, secrets included."""

    game: Game  # with every shown card named
    deal: Deal
    seat: Seat | None  # whose turn it is, or None once the game is over
    phase: Phase
    placement: Placement
    careless: Seat | None = None  # who overlooks their cards in this turn
    corner_cards: Mapping[Card, Card] = _NO_CARDS  # by the room that each lies in

    @property
    def actor(self) -> Seat | None:
        """Who has the next choice to make."""
        replier = None
        if self.phase == Phase.SUGGESTED and isinstance(last := self.game.events[-1], Suggestion):
            replier = next_to_reply(self.game.table, last)
        return self.seat if replier is None else replier

    @property
    def piece(self) -> Piece:
        """The piece of the player in turn."""
        assert self.seat is not None
        return piece_of(self.game.table, self.seat)

    @property
    def here(self) -> Place:
        """Where the player in turn stands, in a game with a board."""
        return self.placement.places[self.piece]

    @property
    def shortcuts(self) -> list[Shortcut]:
        """What the player in turn may do just now in place of rolling."""
        if self.game.board is None or self.phase != Phase.START:
            return []
        return shortcuts(self.game.board, self.here, self.piece in self.placement.dragged)

    @property
    def room_to_suggest_in(self) -> Card | None:
        """On a board, the room that the player in turn has just entered, or was dragged to."""
        if self.phase == Phase.MOVED and isinstance(self.here, int):
            move = self.game.events[-1]
            return None if isinstance(move, Move) and move.to == NOWHERE else self.here
        return next((start.to for start in self.shortcuts if isinstance(start, Stay)), None)

    @property
    def occupied(self) -> set[Place]:
        """The squares that block the player in turn."""
        places = self.placement.places.items()
        return {at for piece, at in places if piece != self.piece and not is_room(at)}

    @property
    def winner(self) -> Seat | None:
        last = self.game.events[-1] if self.game.events else None
        return last.seat if isinstance(last, Accusation) and last.right else None

    def seen_by(self, seat: Seat) -> Game:
        hand = tuple(card for card, holder in enumerate(self.deal) if holder == seat)
        events = tuple(as_seen_by(event, seat) for event in self.game.events)
        return replace(self.game, me=seat, hand=hand, events=events)


def as_seen_by(event: Event, seat: Seat) -> Event:
    if isinstance(event, Peek) and event.seat != seat:
        return replace(event, card=None)
    if not isinstance(event, Suggestion) or event.seat == seat:
        return event
    replies = (
        r if r.seat == seat or isinstance(r, Passed) else Showed(r.seat) for r in event.replies
    )
    return Suggestion(event.line, event.seat, event.cards, tuple(replies))


def unseen_rooms(game: Game, seat: Seat) -> list[Card]:
    """The corner rooms of a refereed game whose cards this seat has yet to peek at."""
    if not game.table.face_down:
        return []
    named = {e.cards[ROOM] for e in game.events if isinstance(e, Suggestion) and e.seat == seat}
    return [room for room in map(game.table.deck.names.index, CORNER_ROOMS) if room not in named]


def opening(game: Game, deal: Deal) -> Position:
    placement = Placement(game.board.starts if game.board else {})
    return Position(game, deal, game.first, Phase.START, placement)


def step(now: Position, action: Action, dice: int = 0) -> Position:
    """The position at the next choice. `dice` is what they fall on, if the action rolls them."""
    seat, board, last = now.seat, now.game.board, now.game.events[-1:]
    if seat is None:
        raise Foul(fouls.AFTER_THE_END)
    match action, now.phase, last:
        case Show(card), _, [Suggestion() as asking] if (replier := now.actor) != seat:
            _require(card in asking.cards and now.deal[card] == replier, fouls.WRONG_CARD)
            shown = replace(asking, replies=(*asking.replies, Showed(now.deal[card], card)))
            return _ask_round(now._replace(game=now.game.before(-1)), shown)
        case _ if now.actor != seat:
            raise Foul(fouls.NO_SHOW)
        case Walk(path), Phase.ROLLED, [Roll(total=roll)] if board:
            _check_path(now, board, path, roll)
            return _moved(now, Move(0, seat, path[-1] if path else NOWHERE))
        case _, Phase.ROLLED, _ if not isinstance(action, Accuse):
            raise Foul(fouls.NO_MOVE)
        case RollDice(), Phase.START, _ if board:
            return now._replace(game=now.game.then(Roll(0, seat, dice)), phase=Phase.ROLLED)
        case TakePassage(to), Phase.START, _ if board:
            _require(action in now.shortcuts, fouls.NO_PASSAGE)
            return _moved(
                now._replace(placement=now.placement.moved(now.piece, to)), Move(0, seat, None)
            )
        case Suggest(trio), Phase.START | Phase.MOVED, _:
            return _suggested(now, seat, trio)
        case Accuse(trio), _, _:
            right = all(now.deal[card] == now.game.table.envelope for card in trio)
            now = now._replace(game=now.game.then(Accusation(0, seat, trio, right)))
            return now._replace(seat=None, phase=Phase.ACCUSED) if right else _ended(now, seat)
        # The log can't tell that a turn in a room is over, unless it says so.
        case (Wait(), Phase.START, _) | (Wait(), Phase.MOVED, [Move(to=int() | None)]):
            return _ended(now._replace(game=now.game.then(Skip(0, seat))), seat)
        case Wait(), _, _:
            return _ended(now, seat)
    raise Foul(fouls.NOT_NOW(action=type(action).__name__))


def _ended(now: Position, seat: Seat) -> Position:
    following = next_seat(now.game.table, seat, seats_out(now.game))
    placement = now.placement.after_turn_of(now.piece)
    return now._replace(seat=following, phase=Phase.START, placement=placement)


def _moved(now: Position, move: Move) -> Position:
    if move.to is not None and move.to != NOWHERE:
        now = now._replace(placement=now.placement.moved(now.piece, move.to))
    return now._replace(game=now.game.then(move), phase=Phase.MOVED)


def _check_path(now: Position, board: Board, path: tuple[Place, ...], roll: int) -> None:
    here = now.here
    steps = zip([here, *path], path, strict=False)
    _require(all(there in board.neighbours[at] for at, there in steps), fouls.JUMPED)
    _require(len({here, *path}) == len(path) + 1, fouls.CAME_BACK)
    _require(now.occupied.isdisjoint(path), fouls.THROUGH_A_TOKEN)
    _require(not any(map(is_room, path[:-1])), fouls.THROUGH_A_ROOM)
    _require(len(path) in (0, roll) or (is_room(path[-1]) and len(path) < roll), fouls.MISCOUNTED)


def _suggested(now: Position, seat: Seat, trio: Trio) -> Position:
    _require(tuple(map(now.game.table.deck.category, trio)) == (0, 1, 2), fouls.NO_TRIO)
    if now.game.board:
        _require(now.here == trio[ROOM], fouls.OTHER_ROOM)
        _require(now.room_to_suggest_in is not None, fouls.STAYED_TO_SUGGEST)
        now = now._replace(placement=now.placement.after_naming(trio[SUSPECT], trio[ROOM]))
    return _ask_round(now._replace(phase=Phase.SUGGESTED), Suggestion(0, seat, trio))


def _ask_round(now: Position, suggestion: Suggestion) -> Position:
    """Go on asking until it is over, or somebody has a choice of cards."""
    while (seat := next_to_reply(now.game.table, suggestion)) is not None:
        held = [card for card in suggestion.cards if now.deal[card] == seat != now.careless]
        if len(held) > 1:
            return now._replace(game=now.game.then(suggestion))
        reply = Showed(seat, held[0]) if held else Passed(seat)
        suggestion = replace(suggestion, replies=(*suggestion.replies, reply))
    return _answered(now, suggestion)


def _answered(now: Position, suggestion: Suggestion) -> Position:
    """Note a suggestion, and the peek that comes with a player's first in a corner room.

    The peek comes second, so that a review doesn't judge the suggestion by a card seen after it.
    """
    game, seat, room = now.game.then(suggestion), suggestion.seat, suggestion.cards[ROOM]
    if room in now.corner_cards and room in unseen_rooms(now.game, seat):
        card = now.corner_cards[room]
        game = game.then(Peek(0, seat, now.deal[card], card))
    return now._replace(game=game)


def _require(rule: object, foul: Message) -> None:
    if not rule:
        raise Foul(foul)
