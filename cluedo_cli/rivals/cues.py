"""What anyone at the table can see of each card, at the moment that a player names three."""

from collections.abc import Iterator

import numpy as np

from cluedo_cli.board.routes import roll_chances, steps_from
from cluedo_cli.board.whereabouts import whereabouts_in
from cluedo_cli.game.board import Board
from cluedo_cli.game.events import Passed, Play, Roll, Suggestion
from cluedo_cli.game.game import Game
from cluedo_cli.game.movement import Stay
from cluedo_cli.game.replies import is_whole
from cluedo_cli.game.table import Seat
from cluedo_cli.game.turns import same_turn
from cluedo_cli.odds.arrays import Floats

CUES = (
    "they named it last time",
    "how often they have named it",
    "it was in the suggestion just before",
    "how often the others have named it",
    "how many of the others have passed on it",
    "how often it has drawn a card",
    "another's suggestion of it went unanswered",
    "how far down its list it is",
    "they were dragged to this room",
    "how hard this room is to reach",
)
_OUT_OF_REACH = 0.01
# Where a log has no board, its suggestions still tell who was dragged where.
_NO_BOARD = Board((), {}, {}, {}, {})


class Onlooker:
    """Follows the public side of a game. Its arrays are shaped (seats, cards), or (cards)."""

    def __init__(self, game: Game) -> None:
        self.table = table = game.table
        shape = len(table.seats), len(table.deck.cards)
        self.last, self.named, self.passed = np.zeros(shape), np.zeros(shape), np.zeros(shape)
        self.unanswered, self.dragged, self.far = np.zeros(shape), np.zeros(shape), np.zeros(shape)
        self.just_named, self.drew = np.zeros(shape[1]), np.zeros(shape[1])
        self.order = np.concatenate([np.linspace(0, 1, len(c)) for c in table.deck.categories])
        self.whereabouts = whereabouts_in(game.before(0), game.board or _NO_BOARD)

    def cues(self, seat: Seat) -> Floats:
        """The cues for one player, shaped (cards, cues), in the order of `CUES`."""
        others = self.table.after(seat)
        return np.column_stack(
            [
                self.last[seat],
                np.log1p(self.named[seat]),
                self.just_named,
                np.log1p(self.named[others].sum(axis=0)),
                self.passed[others].mean(axis=0),
                np.log1p(self.drew),
                self.unanswered[others].max(axis=0),
                self.order,
                self.dragged[seat],
                self.far[seat],
            ]
        )

    def set_out(self, seat: Seat, roll: int | None = None) -> None:
        """At the start of a turn, note which rooms are open to its player."""
        whereabouts, board = self.whereabouts, self.whereabouts.board
        self.far[seat] = self.dragged[seat] = 0
        shortcuts = whereabouts.shortcuts(seat)
        self.dragged[seat, [start.to for start in shortcuts if isinstance(start, Stay)]] = 1
        if (here := whereabouts.sure_place(seat)) is None:
            return
        rolls = roll_chances(whereabouts.game.dice) if roll is None else {roll: 1.0}
        for room in board.letters:
            steps = steps_from(board, room).get(here, 0)
            chance = sum(p for total, p in rolls.items() if 0 < steps <= total)
            if any(shortcut.to == room for shortcut in shortcuts):
                chance = 1
            self.far[seat, room] = np.log(max(chance, _OUT_OF_REACH)) / np.log(_OUT_OF_REACH)

    def watch(self, game: Game) -> Iterator[tuple[int, Floats]]:
        """The index of each whole suggestion among the events, with its cues."""
        for at, event in enumerate(game.events):
            if not isinstance(event, Play):
                continue
            if not same_turn(self.whereabouts.last, event):
                self.set_out(event.seat, event.total if isinstance(event, Roll) else None)
            self.whereabouts.follow(event)
            if isinstance(event, Suggestion) and is_whole(event):
                yield at, self.cues(event.seat)
                self._note(event)

    def _note(self, suggestion: Suggestion) -> None:
        seat, trio = suggestion.seat, np.zeros(len(self.order))
        trio[list(suggestion.cards)] = 1
        self.last[seat] = self.just_named = trio
        self.named[seat] += trio
        if suggestion.shows:
            self.drew += trio
        for reply in suggestion.replies:
            if isinstance(reply, Passed):
                self.passed[reply.seat, list(suggestion.cards)] = 1
        if not suggestion.shows:
            self.unanswered[seat, list(suggestion.cards)] = 1
