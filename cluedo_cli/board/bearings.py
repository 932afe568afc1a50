"""Where I stand at a table whose moves aren't noted, as far as the suggestions tell."""

from collections.abc import Mapping
from itertools import takewhile
from typing import NamedTuple

from cluedo_cli.board.routes import room_chances
from cluedo_cli.board.whereabouts import whereabouts_in
from cluedo_cli.game.actions import TakePassage
from cluedo_cli.game.board import Board
from cluedo_cli.game.deck import ROOM, SUSPECT, Card
from cluedo_cli.game.events import Play, Roll, Suggestion
from cluedo_cli.game.game import Game
from cluedo_cli.game.movement import Shortcut, Stay
from cluedo_cli.game.table import Seat


class Bearings(NamedTuple):
    """The room that my next turn starts in, if I was last seen in one, and the ways on from it."""

    room: Card | None = None
    is_sure: bool = False  # False if a suspect that may be my token was named elsewhere since
    was_dragged: bool = False
    shortcuts: tuple[Shortcut, ...] = ()  # those that are surely open
    likely_passage: Card | None = None  # where one leads, if I am there and my board has it
    reach: Mapping[Card, float] | None = None  # each room's chance by a roll, on the likely board

    @property
    def closed_room(self) -> Card | None:
        """The room that I must leave before I can suggest in it again."""
        may_stay = any(isinstance(shortcut, Stay) for shortcut in self.shortcuts)
        return self.room if self.is_sure and not may_stay else None


def bearings_of(game: Game, me: Seat) -> Bearings:
    rooms = game.table.deck.categories[ROOM]
    board = game.likely_board or Board((), {}, dict.fromkeys(rooms, ()), {}, {})
    tokens = whereabouts_in(game, board)
    if not isinstance(room := tokens.sure_place(me), int):
        return Bearings()
    is_sure = not _may_have_been_dragged(game, me, room)
    if isinstance(tokens.last, Roll) and tokens.last.seat == me:  # it is too late for a shortcut
        return Bearings(room, is_sure)
    sure = tuple(
        shortcut
        for shortcut in tokens.shortcuts(me)
        if is_sure and (game.is_board_known or isinstance(shortcut, Stay))
    )
    passage = board.passages.get(room)
    if any(isinstance(shortcut, TakePassage) for shortcut in sure):
        passage = None
    reach = room_chances(board, room, game.dice, frozenset()) if game.likely_board else None
    return Bearings(room, is_sure, tokens.was_dragged(me), sure, passage, reach)


def _may_have_been_dragged(game: Game, me: Seat, room: Card) -> bool:
    """Whether a suggestion since my turn may have moved me, given that my token isn't known."""
    table = game.table
    if table.tokens[me] is not None:
        return False
    plays = (event for event in reversed(game.events) if isinstance(event, Play))
    return any(
        isinstance(play, Suggestion)
        and room not in play.cards
        and (SUSPECT in table.deck.lost(play.cards) or play.cards[SUSPECT] not in table.tokens)
        for play in takewhile(lambda play: play.seat != me, plays)
    )
