"""One whole game by the full rules. The referee sees everything and tells each seat its part."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

from cluedo_cli.advice.actions import Action
from cluedo_cli.arena.bots import Bot
from cluedo_cli.board.routes import reachable
from cluedo_cli.game.board import NOWHERE, Board, Place, is_room
from cluedo_cli.game.deck import ROOM, Card, Deck, as_trio
from cluedo_cli.game.events import Accusation, Event, Move, Reply, Roll, Suggestion
from cluedo_cli.game.game import Game, next_to_reply
from cluedo_cli.game.table import Deal, Seat, Table, even_split
from cluedo_cli.game.turns import next_seat

NAMES = ("Ann", "Bob", "Cyd", "Dee", "Eli", "Fay")
MAX_ROUNDS = 100


class Foul(Exception):
    """A bot broke the rules, which is a bug in it."""


@dataclass(frozen=True)
class Result:
    game: Game  # with every shown card named
    deal: Deal
    winner: Seat | None
    accusations: tuple[tuple[Seat, float, bool], ...]  # who, the chance they gave, and if right

    def view(self, seat: Seat) -> Game:
        hand = tuple(card for card, holder in enumerate(self.deal) if holder == seat)
        events = tuple(as_seen_by(event, seat) for event in self.game.events)
        return replace(self.game, me=seat, hand=hand, events=events)


def as_seen_by(event: Event, seat: Seat) -> Event:
    if not isinstance(event, Suggestion) or event.seat == seat:
        return event
    replies = (r if r.seat == seat else Reply(r.seat, r.showed) for r in event.replies)
    return Suggestion(event.line, event.seat, event.trio, tuple(replies))


def deal_game(
    deck: Deck, players: int, board: Board | None, rng: random.Random
) -> tuple[Game, Deal]:
    envelope = [rng.choice(kind) for kind in deck.categories]
    rest = [card for card in deck.cards if card not in envelope]
    rng.shuffle(rest)
    holders = {card: at % players for at, card in enumerate(rest)}
    # Scarlet starts, and the other tokens follow her clockwise.
    tokens = (0, *sorted(rng.sample(deck.categories[0][1:], players - 1)))
    table = Table(deck, NAMES[:players], tuple(even_split(len(rest), players)), tokens)
    return Game(table, board=board), tuple(holders.get(card, table.envelope) for card in deck.cards)


class Referee:
    """Keeps its own record of the board, so that it checks the bots' and doesn't share it."""

    def __init__(self, game: Game, deal: Deal, bots: Sequence[Bot], rng: random.Random) -> None:
        self.game, self.deal, self.bots, self.rng = game, deal, bots, rng
        self.views = [Result(game, deal, None, ()).view(seat) for seat in game.table.seats]
        self.places: dict[Card | None, Place] = (
            dict(game.board.starts.items()) if game.board else {}
        )
        self.dragged: set[Card | None] = set()
        self.accusations: list[tuple[Seat, float, bool]] = []

    def play(self) -> Result:
        seat: Seat | None = self.game.first
        for _ in range(MAX_ROUNDS * len(self.bots)):
            if seat is None or self._turn(seat):
                break
            seat = next_seat(self.game, seat)
        winner = next((seat for seat, _, right in self.accusations if right), None)
        return Result(self.game, self.deal, winner, tuple(self.accusations))

    def _turn(self, seat: Seat) -> bool:
        """Whether this turn won the game."""
        action, room = self._ask(seat), None
        may_suggest = action.kind != "accuse"
        if self.game.board and may_suggest:
            room, moved = self._travel(seat, self.game.board, action)
            action, may_suggest = self._ask(seat) if moved else action, room is not None
        if action.kind == "suggest" and may_suggest:
            _require(action.trio and room in (None, action.trio[ROOM]), "named another room")
            self._suggest(seat, action)
            action = self._ask(seat)
        if action.kind != "accuse" or action.trio is None:
            return False
        right = all(self.deal[card] == self.game.table.envelope for card in action.trio)
        self._announce(Accusation(0, seat, action.trio, right))
        self.accusations.append((seat, action.chance or 0.0, right))
        return right

    def _travel(self, seat: Seat, board: Board, action: Action) -> tuple[Card | None, bool]:
        """The room in which the player may now suggest, and whether they rolled or moved."""
        token = self.game.table.tokens[seat]
        here, was_dragged = self.places[token], token in self.dragged
        self.dragged.discard(token)
        if action.kind == "suggest":
            _require(was_dragged, "stayed put to suggest")
            return here if isinstance(here, int) else None, False
        if action.passage:
            _require(isinstance(here, int) and here in board.passages, "took no passage")
            there: Place = board.passages[int(here)]
            self._announce(Move(0, seat, None))
        else:
            _require(action.kind == "roll", "didn't roll")
            roll = sum(self.rng.randint(1, 6) for _ in range(self.game.dice))
            self._announce(Roll(0, seat, roll))
            path = self._ask(seat).path
            self._check_path(board, here, path, roll)
            there = path[-1] if path else NOWHERE
            self._announce(Move(0, seat, there))
        self.places[token] = here if there == NOWHERE else there
        return there if isinstance(there, int) else None, True

    def _check_path(self, board: Board, here: Place, path: Sequence[Place], roll: int) -> None:
        occupied = {place for place in self.places.values() if not is_room(place)} - {here}
        if not path:
            _require(not reachable(board, here, roll, occupied), "stayed put with a way open")
            return
        steps = zip([here, *path], path, strict=False)
        _require(all(b in board.neighbours[a] for a, b in steps), "jumped")
        _require(len({here, *path}) == len(path) + 1, "came back to a place")
        _require(occupied.isdisjoint(path), "walked through a token")
        _require(not any(map(is_room, path[:-1])), "walked through a room")
        _require(len(path) == roll or (is_room(path[-1]) and len(path) < roll), "miscounted")

    def _suggest(self, seat: Seat, action: Action) -> None:
        assert action.trio is not None
        suggestion = Suggestion(0, seat, as_trio(action.trio))
        while (other := next_to_reply(self.game.table, suggestion)) is not None:
            held = [card for card in suggestion.trio if self.deal[card] == other]
            card = held[0] if held else None
            if len(held) > 1:
                card = self.bots[other].act(self.views[other].then(suggestion)).card
                _require(card in held, "showed a card that it doesn't hold")
            reply = Reply(other, bool(held), card)
            suggestion = replace(suggestion, replies=(*suggestion.replies, reply))
        self._announce(suggestion)
        suspect, _, room = suggestion.trio
        if self.game.board and self.places[suspect] != room:
            self.places[suspect] = room
            self.dragged.add(suspect)

    def _ask(self, seat: Seat) -> Action:
        return self.bots[seat].act(self.views[seat])

    def _announce(self, event: Event) -> None:
        self.game = self.game.then(event)
        self.views = [view.then(as_seen_by(event, seat)) for seat, view in enumerate(self.views)]


def _require(rule: object, foul: str) -> None:
    if not rule:
        raise Foul(f"a bot {foul}")
