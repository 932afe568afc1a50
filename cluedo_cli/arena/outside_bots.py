"""An outside program in a seat. If it does anything but play by the rules, it forfeits the game."""

import json
import random
from collections.abc import Mapping
from typing import Literal

from cluedo_cli.arena.bots import Bot
from cluedo_cli.arena.logs import export_of
from cluedo_cli.arena.referee import refereed
from cluedo_cli.arena.subprocesses import Command, Program
from cluedo_cli.board.routes import reachable
from cluedo_cli.game.actions import (
    Accuse,
    Action,
    Pass,
    RollDice,
    Show,
    Suggest,
    TakePassage,
    Wait,
    Walk,
)
from cluedo_cli.game.board import Place
from cluedo_cli.game.deck import Card, Deck, Trio, as_trio
from cluedo_cli.game.events import Roll, Skip, Suggestion
from cluedo_cli.game.game import Game
from cluedo_cli.game.step import Foul, Position
from cluedo_cli.game.table import Seat
from cluedo_cli.game.turns import Phase, current_turn
from cluedo_cli.wording.errors import fouls
from cluedo_cli.wording.message import Message

Decision = Literal["show", "start", "rolled", "moved", "end"]


class Outside(Bot):
    """A bot that asks an outside program what to do, with a line of JSON in each direction.

    The program is started afresh for each game, so that a game is still fixed by its seed.
    """

    def __init__(
        self, command: Command, seat: Seat, rng: random.Random, edition: str = "classic"
    ) -> None:
        super().__init__(seat, rng)
        self.forfeit: Message | None = None  # what it did
        self._command, self._edition = command, edition
        self._program: Program | None = None
        self._asked: Game | None = None

    def act(self, game: Game) -> Action:
        """Ask the program for its action, which may be illegal until it is `vetted`."""
        if self.forfeit is None:
            export = export_of(game, self._edition)
            question = json.dumps(export | {"decision": self._decision(game)})
            self._asked = game
            try:
                self._program = self._program or Program(self._command)
                return action_in(self._program.answer(question), game.table.deck)
            except Foul as foul:
                self._forfeits(foul.deed)
        return Wait()

    def vetted(self, now: Position, action: Action) -> Action:
        """The action if it is legal. Otherwise the program forfeits, and a legal one is given.

        After a forfeit the seat does only what it must, so that the others can play on.
        """
        if self.forfeit is None:
            if isinstance(action, Walk) and len(action.path) == 1:
                action = Walk(_walks(now).get(action.path[0], action.path))
            try:
                refereed(now, action, random.Random(0))
            except Foul as foul:
                self._forfeits(fouls.ILLEGAL(foul=foul.deed))
            else:
                return action
        if now.actor != now.seat and isinstance(asking := now.game.events[-1], Suggestion):
            return Show(next(card for card in asking.cards if now.deal[card] == self.seat))
        if now.phase == Phase.ROLLED:
            return Walk(next(iter(_walks(now).values()), ()))
        return Wait()

    def __enter__(self) -> "Outside":
        return self

    def __exit__(self, interruption: object, *_: object) -> None:
        try:
            if self._program and not interruption:
                self._program.let_finish()
        finally:
            self._dismiss()

    def _forfeits(self, deed: Message) -> None:
        self.forfeit = deed
        self._dismiss()

    def _dismiss(self) -> None:
        if self._program:
            self._program.kill()
        self._program = None

    def _decision(self, game: Game) -> Decision:
        """Which decision the program is being asked to make."""
        turn = current_turn(game)
        if turn.replier == self.seat:
            return "show"
        if turn.phase in (Phase.ROLLED, Phase.MOVED) and turn.seat == self.seat:
            return "rolled" if turn.phase == Phase.ROLLED else "moved"
        # The last player left in ends a turn and starts the next with the same log.
        has_played = turn.last and turn.last.seat == self.seat and not isinstance(turn.last, Skip)
        return "end" if has_played and game != self._asked else "start"


def _walks(now: Position) -> dict[Place, tuple[Place, ...]]:
    """A path to each place where the roll that has just been made can end."""
    board, last = now.game.board, now.game.events[-1] if now.game.events else None
    if board is None or not isinstance(last, Roll):
        return {}
    paths = reachable(board, now.here, last.total, now.occupied)
    return {end: tuple(path) for end, path in paths.items()}


_LONGEST_QUOTE = 80


def action_in(line: str, deck: Deck) -> Action:
    """Parse a program's answer into an action, or raise `Foul`.

    A move with no `path` becomes a walk that has only its end.
    """
    try:
        document = json.loads(line)
    except (ValueError, RecursionError):
        raise Foul(fouls.NOT_JSON(line=_quoted(line))) from None
    match document:
        case {"action": {"kind": str()} as action}:
            return _action(action, deck)
        case {"error": {"message": str(message)}}:
            raise Foul(fouls.ERROR(error=_quoted(message)))
    raise Foul(fouls.NO_ACTION(line=_quoted(line)))


def _action(action: Mapping[str, object], deck: Deck) -> Action:
    match action:
        case {"kind": "suggest", "cards": list(names)}:
            return Suggest(_trio(names, deck))
        case {"kind": "accuse", "cards": list(names)}:
            return Accuse(_trio(names, deck))
        case {"kind": "show", "card": name}:
            return Show(_card(name, deck))
        case {"kind": "move", "passage": True, "to": name}:
            return TakePassage(_card(name, deck))
        case {"kind": "move", "path": list(names)}:
            return Walk(tuple(_place(name, deck) for name in names))
        case {"kind": "move", "to": name}:
            return Walk(() if name is None else (_place(name, deck),))
        case {"kind": "roll"}:
            return RollDice()
        case {"kind": "pass"}:
            return Pass()
        case {"kind": "wait"}:
            return Wait()
    raise Foul(fouls.UNKNOWN_KIND(kind=_quoted(action["kind"])))


def _card(name: object, deck: Deck) -> Card:
    if name not in deck.names:
        raise Foul(fouls.NO_CARD(name=_quoted(name)))
    return deck.names.index(name)


def _trio(names: list[object], deck: Deck) -> Trio:
    cards = [_card(name, deck) for name in names]
    if len(cards) != 3 or deck.lost(cards):
        raise Foul(fouls.NOT_ONE_OF_EACH)
    return as_trio(cards)


def _place(name: object, deck: Deck) -> Place:
    return name if isinstance(name, str) and name not in deck.rooms else _card(name, deck)


def _quoted(value: object) -> str:
    """A value from a program's answer, cut short and put in quotes for a message."""
    text = "[...]" if isinstance(value, list | dict) else str(value)
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "..."
    return f'"{text}"'
