"""A game as one seat, or a spectator, has seen it."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from cluedo_cli.game.board import Board
from cluedo_cli.game.deck import Card
from cluedo_cli.game.events import Accusation, Event, Leaving, Peek, Sighting, Suggestion
from cluedo_cli.game.replies import asked
from cluedo_cli.game.table import Seat, Table


@dataclass(frozen=True)
class Game:
    """The table, my seat and hand, and the events so far. For a spectator, `me` is None."""

    table: Table
    events: tuple[Event, ...] = ()
    me: Seat | None = None
    hand: tuple[Card, ...] = ()  # empty if unknown
    first: Seat = 0
    board: Board | None = None
    # Where the moves aren't noted: the classic board if the box has its rooms, and whether we have
    # good grounds to think that the box's own is just the same.
    likely_board: Board | None = field(default=None, compare=False)
    is_board_known: bool = False
    dice: int = 2
    moves_freely: bool = False  # any room may be named on any turn
    may_stay: bool = False  # a house rule: one may suggest again without leaving the room
    is_fair_play: bool = False  # the notepad is to deduce nothing
    hand_line: int = 0
    face_up_line: int = 0
    players_line: int = 0
    unstated_sizes: tuple[Seat, ...] = ()  # `players:` gives no number for these
    accuse_at: str | None = None  # the one place where this box allows an accusation

    @property
    def header_lines(self) -> tuple[int, int]:
        """The lines of the two headers that give facts, with 0 for one that the log lacks."""
        return self.hand_line, self.face_up_line

    @property
    def has_unnoted_moves(self) -> bool:
        """Whether the game is played on a board, but the log doesn't follow the moves."""
        return self.board is None and not self.moves_freely

    def without(self, lines: Collection[int]) -> Game:
        """The game less the events on these lines."""
        return replace(self, events=tuple(e for e in self.events if e.line not in lines))

    def before(self, event: int) -> Game:
        """The game as it stood before the event with this index."""
        return replace(self, events=self.events[:event])

    def then(self, event: Event) -> Game:
        """The game with one more event."""
        return replace(self, events=(*self.events, event))


def seats_out(game: Game) -> set[Seat]:
    """The seats that take no more turns, having accused wrongly or left."""
    wrong = {e.seat for e in game.events if isinstance(e, Accusation) and not e.right}
    return wrong | seats_gone(game)


def winning_accusation(game: Game) -> Accusation | None:
    return next((e for e in game.events if isinstance(e, Accusation) and e.right), None)


def seats_gone(game: Game) -> set[Seat]:
    """The seats that have left the table, and so give no replies."""
    return {event.seat for event in game.events if isinstance(event, Leaving)}


def responders(game: Game, seat: Seat) -> list[Seat]:
    """Who would be asked about this seat's next suggestion, in order."""
    return asked(game.table, Suggestion(0, seat, (), absent=frozenset(seats_gone(game))))


def cards_shown(game: Game, to: Seat) -> dict[Card, Seat]:
    """The cards that a seat is known to have been shown, and by whom."""
    shown: dict[Card, Seat] = {}
    for event in game.events:
        if isinstance(event, Suggestion) and to in (event.seat, game.me):
            shown |= {show.card: show.seat for show in event.shows if show.card is not None}
        elif isinstance(event, Sighting) and event.verb == "reveals":
            shown |= dict.fromkeys(event.cards, event.holder)
        elif isinstance(event, Peek) and event.card is not None and to in (event.seat, game.me):
            shown[event.card] = event.holder
    return shown
