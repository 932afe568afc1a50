"""Slips at a simulated table: a card overlooked, and a line noted wrongly or missed.

Everyone can see where the pieces stand, so on a board no slip hides who was dragged, or where to.
"""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace

from cluedo_cli.game.deck import WEAPON, Trio
from cluedo_cli.game.events import Event, Peek, Showed, Skip, Skipped, Suggestion
from cluedo_cli.game.game import Game
from cluedo_cli.game.replies import asked, finished
from cluedo_cli.game.step import Position
from cluedo_cli.game.table import Seat
from cluedo_cli.game.turns import Phase
from cluedo_cli.mend.slips import MISSED, OVERLOOKED, WRONG_NAMED, WRONG_PLAYER, WRONG_SHOWN

Misnote = Callable[[Game, Suggestion, random.Random], Event]


def _wrong_player(game: Game, truth: Suggestion, rng: random.Random) -> Event:
    shown = next((show for show in truth.shows if show.seat != game.me), None)
    others = sorted(set(asked(game.table, truth)) - {game.me, *(show.seat for show in truth.shows)})
    if shown is None or not others:
        return truth
    shows = [show for show in truth.shows if show != shown]
    return finished(game.table, truth, [*shows, Showed(rng.choice(others), shown.card)])


def _wrong_shown(game: Game, truth: Suggestion, rng: random.Random) -> Event:
    if not truth.shows or (seen := truth.shows[0]).card is None:
        return truth
    card = rng.choice([card for card in truth.cards if card != seen.card])
    return finished(game.table, truth, [Showed(seen.seat, card), *truth.shows[1:]])


def _wrong_named(game: Game, truth: Suggestion, rng: random.Random) -> Event:
    deck = game.table.deck
    meant = truth.cards[WEAPON] if game.board else rng.choice(truth.cards)
    others = [card for card in deck.categories[deck.category(meant)] if card != meant]
    if not others or any(show.card == meant for show in truth.shows):
        return truth
    return replace(truth, cards=tuple(sorted({*truth.cards, rng.choice(others)} - {meant})))


def _missed(game: Game, truth: Suggestion, rng: random.Random) -> Event:
    if truth.seat == game.me:
        return truth
    if game.board:
        return replace(truth, replies=tuple(map(Skipped, asked(game.table, truth))))
    return Skip(0, truth.seat)


_KINDS: dict[Misnote | None, float] = {
    None: OVERLOOKED,  # a slip in the play, which the noter writes down rightly
    _wrong_player: WRONG_PLAYER,
    _wrong_shown: WRONG_SHOWN,
    _wrong_named: WRONG_NAMED,
    _missed: MISSED,
}


class Slips:
    """Makes the slips of one game, at a given `rate` for each suggestion.

    The `noter` keeps the log, and may note a line wrongly. Any other seat may overlook a card,
    which misleads everyone.
    """

    def __init__(self, noter: Seat, rate: float, rng: random.Random) -> None:
        self.noter, self.rate, self.rng = noter, rate, rng
        self.made = 0
        self._due: Misnote | None = None
        self._noted: dict[int, Event] = {}  # by the event's index

    def is_due(self) -> bool:
        """Draw whether the next suggestion has a slip."""
        return self.rng.random() < self.rate

    def before(self, now: Position, trio: Trio, overlooks: Sequence[float] = ()) -> Position:
        """Draw the slip, if any, for a suggestion that is about to be made.

        The position that is returned says who will overlook a card. `overlooks` has each seat's own
        chance of doing so.
        """
        assert now.seat is not None
        holders = {now.deal[card] for card in trio}
        first = next((seat for seat in now.game.table.after(now.seat) if seat in holders), None)
        careless, self._due = None, None
        if self.is_due():
            (self._due,) = self.rng.choices(list(_KINDS), list(_KINDS.values()))
            careless = first if self._due is None and first != self.noter else None
        elif first is not None and any(overlooks) and self.rng.random() < overlooks[first]:
            careless = first
        if careless is not None:
            self.made += 1
        return now._replace(careless=careless)

    def after(self, now: Position) -> None:
        """Once the replies are in, have the noter write the line wrongly if such a slip is due."""
        if self._due and now.phase == Phase.SUGGESTED and now.actor == now.seat:
            game = now.seen_by(self.noter)
            at = len(game.events) - (2 if isinstance(game.events[-1], Peek) else 1)
            truth = game.events[at]
            assert isinstance(truth, Suggestion)
            if (noted := self._due(game, truth, self.rng)) != truth:
                self._noted[at] = noted
                self.made += 1
            self._due = None

    def seen_by(self, now: Position, seat: Seat) -> Game:
        """The game as this seat has noted it, slips and all.

        Each event has a line of its own, so that it can be doubted alone.
        """
        game = now.seen_by(seat)
        noted = self._noted if seat == self.noter else {}
        events = (replace(noted.get(at, e), line=at + 3) for at, e in enumerate(game.events))
        return replace(game, events=tuple(events), players_line=1, hand_line=2)
