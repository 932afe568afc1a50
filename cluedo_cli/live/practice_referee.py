"""The referee of a practice game, who deals and plays every seat but mine.

The log has only what that seat saw. The seed and the moves are in a hidden file beside it, which
is written first, so the log can always be brought up to date from it.
"""

import json
import os
import secrets
from collections.abc import Sequence
from dataclasses import astuple
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from cluedo_cli.arena.bots import Bot
from cluedo_cli.arena.logs import log_lines
from cluedo_cli.arena.referee import MAX_ROUNDS, NAMES, deal_for_two, deal_game, refereed
from cluedo_cli.arena.roster import BOTS
from cluedo_cli.assistant.archive import PRACTICE_TITLE
from cluedo_cli.assistant.results.base import hands_of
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
from cluedo_cli.game.board import Board
from cluedo_cli.game.deck import Card, as_trio
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Leaving
from cluedo_cli.game.game import seats_gone, seats_out
from cluedo_cli.game.step import CORNER_ROOMS, Foul, Position, unseen_rooms
from cluedo_cli.game.table import Seat
from cluedo_cli.live.line_changes import catching_up
from cluedo_cli.live.log_editor import LogEditor
from cluedo_cli.live.outcomes import Saved
from cluedo_cli.live.practice_corners import CornersFirst
from cluedo_cli.log.names.cards import edition_cards
from cluedo_cli.log.reader import Log
from cluedo_cli.log.storage.files import LogFile, locked, save
from cluedo_cli.wording.prose import joined

BOT_NAMES, MOST_RIVALS = tuple(BOTS), len(NAMES) - 1
_WARNING = "# The secrets of a practice game."
_MOST_MOVES = 8 * MAX_ROUNDS * len(NAMES)


class Secrets(NamedTuple):
    bots: tuple[str, ...]  # clockwise from me
    seed: int
    moves: tuple[Action, ...] = ()
    has_resigned: bool = False
    face_down: int = 0  # the cards that lie in the corner rooms


class Rivals(NamedTuple):
    bots: tuple[str, ...]
    on_board: bool

    def are_in(self, log: Log) -> bool:
        return (playing := rivals_in(log)) is not None and playing.bots == self.bots


def rivals_named(names: str, on_board: bool) -> Rivals:
    bots = tuple(names.lower().replace(",", " ").split())
    if unknown := [name for name in bots if name not in BOTS]:
        raise CluedoError("usage", f'no bot is called "{unknown[0]}": use {joined(BOTS, "or")}')
    if not 0 < len(bots) < len(NAMES):
        raise CluedoError("usage", f"--against names 1 to {len(NAMES) - 1} bots")
    return Rivals(bots, on_board)


def rivals_in(log: Log) -> Rivals | None:
    """The bots that a practice log was dealt against, or None if it is no such log."""
    titles = (PRACTICE_TITLE.fullmatch(line) for line in log.lines.values())
    title = next(filter(None, titles), None)
    return title and rivals_named(title[1], log.game.board is not None)


def deal(editor: LogEditor, rivals: Rivals, seed: int | None) -> None:
    """Start the log, and its secrets. With no seed, nobody can foretell the deal."""
    seed = secrets.randbits(64) if seed is None else seed
    hidden = Secrets(rivals.bots, seed, face_down=_face_down_against(rivals.bots))
    start, me = _opening(hidden, None)
    title = f"# Dealt by cluedo, for practice against: {', '.join(rivals.bots)}"
    headers = [line for line in log_lines(start.seen_by(me)) if line and line[:6] != "board:"]
    if hidden.face_down:
        headers.append(f"face down: {hidden.face_down}")
    with locked(path := secrets_path(editor.path)):
        save(path, _file_of(hidden))
    editor.start([title, *headers, f"board: {'classic' if rivals.on_board else 'none'}"])


def _face_down_against(bots: Sequence[str]) -> int:
    return len(CORNER_ROOMS) if len(bots) == 1 else 0


class Referee:
    """Keeps the true position. After a `go_on` it stands at my next choice, or at the end."""

    def __init__(self, editor: LogEditor) -> None:
        self.editor, self._path = editor, secrets_path(editor.path)
        game = editor.assistant.game
        try:
            with locked(self._path) as file:
                self._file = file
            self._hidden = _secrets_in(file)
            self.position, self.me = _opening(self._hidden, game.board)
            for count, action in enumerate(self._hidden.moves):
                self.position = self._after(self.position, action, count)
            self._bot_names = dict(zip(game.table.after(self.me), self.bots, strict=True))
            if (self.me, self.position.seen_by(self.me).hand) != (game.me, game.hand):
                raise Foul("this is another deal")
        except (ValueError, TypeError, LookupError, RecursionError, Foul, CluedoError):
            is_there = os.path.exists(self._path)
            damaged = "is damaged, or doesn't go with this log or its board"
            cause = damaged if is_there else "is missing"
            way_on = "To keep the log by hand, delete its `# Dealt by` line"
            raise CluedoError("usage", f"the deal in {self._path} {cause}. {way_on}") from None
        self._bot_names[self.me] = "pencil"  # it replies once I am out
        self._remembering: dict[Seat, Bot] = {}  # bots with a memory, as they are at `position`

    @property
    def bots(self) -> tuple[str, ...]:
        return self._hidden.bots

    @property
    def has_resigned(self) -> bool:
        return self._hidden.has_resigned

    @property
    def is_over(self) -> bool:
        is_endless = len(self._hidden.moves) >= _MOST_MOVES
        return self.position.seat is None or self.has_resigned or is_endless

    @property
    def unseen_rooms(self) -> list[Card]:
        """The corner rooms that I may still look in."""
        return [] if self.is_over else unseen_rooms(self.position.game, self.me)

    @property
    def true_deal(self) -> dict[str, list[str]]:
        self.require_over()
        return hands_of(self.position.game.table, self.position.deal)

    def require_over(self) -> None:
        if not self.is_over:
            raise CluedoError("usage", "The game isn't over. `resign` ends it.")

    def check(self, action: Action) -> None:
        """Refuse a move that the rules forbid. That never depends on a secret."""
        if self.is_over:
            raise _over()
        try:
            self._after(self.position, action, 0)
        except Foul:
            raise CluedoError("rules", "The rules don't allow that just now.") from None

    def go_on(self, mine: Action | None = None) -> Saved:
        """Make my move, if I have one, and then everyone's until I have another to make."""
        now, moves = self.position, list(self._hidden.moves)
        if mine is not None:
            self.check(mine)
            with locked(self._path) as file:
                self._require_mine(file)
            self._tell()  # no move is made on a log that has been spoilt
            now = self._after(now, mine, len(moves))
            moves.append(mine)
        # If the moves aren't saved, the bots that made them must be forgotten too.
        bots, self._remembering = self._remembering, {}
        while (seat := now.actor) is not None and not self.is_over and len(moves) < _MOST_MOVES:
            if seat == self.me and seat not in seats_out(now.game):
                break
            if seat not in bots:
                bots[seat] = self._bot_at(seat)
            action = bots[seat].act(now.seen_by(seat))
            now = self._after(now, action, len(moves))
            moves.append(action)
        saved = self._keep(now, self._hidden._replace(moves=tuple(moves)))
        self._remembering = {seat: bot for seat, bot in bots.items() if bot.has_memory}
        return saved

    def resign(self) -> Saved:
        if self.is_over:
            raise _over()
        return self._keep(self.position, self._hidden._replace(has_resigned=True))

    def _bot_at(self, seat: Seat) -> Bot:
        """A seat's bot as it is at `position`, however often the game was closed on the way.

        One with a memory makes all its choices again, which brings back its notes and its draws.
        """
        bot = BOTS[self._bot_names[seat]](seat, Random(f"bot {self._hidden.seed} {seat}"))
        if self._hidden.face_down:
            bot = CornersFirst(bot)
        if bot.has_memory and seat != self.me:
            now, _ = _opening(self._hidden, self.position.game.board)
            for count, action in enumerate(self._hidden.moves):
                if now.actor == seat:
                    bot.act(now.seen_by(seat))
                now = self._after(now, action, count)
        return bot

    def _after(self, now: Position, action: Action, count: int) -> Position:
        return refereed(now, action, Random(f"dice {self._hidden.seed} {count}"))

    def _require_mine(self, file: LogFile) -> None:
        if file.data != self._file.data:
            raise CluedoError("usage", "This game has gone on in another window: open it again.")

    def _keep(self, now: Position, hidden: Secrets) -> Saved:
        with locked(self._path) as file:
            self._require_mine(file)
            save(self._path, kept := _file_of(hidden))
        self.position, self._hidden, self._file = now, hidden, kept
        return self._tell()

    def _tell(self) -> Saved:
        """Bring the log up to date with what my seat has seen."""
        events = self.position.seen_by(self.me).events
        if self.has_resigned:
            if self.me in seats_gone(self.editor.assistant.game):
                # It is all there. A reply that I still owed reads as skipped, unlike at `position`.
                return Saved({})
            events = (*events, Leaving(0, self.me))
        return self.editor.append(
            lambda: catching_up(self.editor.assistant.log, self.editor.file.next_line, events)
        )


def _over() -> CluedoError:
    return CluedoError("usage", "The game is over. `new` deals another.")


def _opening(hidden: Secrets, board: Board | None) -> tuple[Position, Seat]:
    rng, players = Random(f"practice {hidden.seed}"), len(hidden.bots) + 1
    deck = edition_cards("classic").deck
    if hidden.face_down:
        return deal_for_two(deck, board, rng), rng.randrange(players)
    return deal_game(deck, players, board, rng), rng.randrange(players)


def secrets_path(path: str) -> str:
    log = Path(os.path.realpath(path))
    return str(log.with_name(f".{log.name}.deal"))


def _file_of(hidden: Secrets) -> LogFile:
    moves = [(type(action).__name__, *astuple(action)) for action in hidden.moves]
    text = json.dumps(hidden._asdict() | {"moves": moves}, default=int)  # numpy's numbers
    return LogFile(f"{_WARNING}\n{text}\n".encode())


def _secrets_in(file: LogFile) -> Secrets:
    """Read the secrets, or raise a `ValueError` if they are not as `_file_of` writes them."""
    match fields := json.loads(file.text.removeprefix(_WARNING)):
        case {"bots": [*bots], "seed": int(seed), "moves": [*moves], "has_resigned": bool(gave_up)}:
            face_down = fields.get("face_down", 0)
            is_a_table = 0 < len(bots) < len(NAMES) and all(bot in BOT_NAMES for bot in bots)
            if is_a_table and face_down in (0, _face_down_against(bots)):
                return Secrets(tuple(bots), seed, tuple(map(_action_in, moves)), gave_up, face_down)
    raise ValueError("these are no secrets")


def _action_in(move: Any) -> Action:
    """Read one move. The referee checks it against the rules, but takes its shape on trust."""
    match move:
        case ["Suggest" | "Accuse" as kind, [*cards]] if _is_trio(cards):
            return Suggest(as_trio(cards)) if kind == "Suggest" else Accuse(as_trio(cards))
        case ["Show", card] if _is_card(card):
            return Show(card)
        case ["TakePassage", room] if _is_card(room):
            return TakePassage(room)
        case ["Walk", [*path]] if all(isinstance(at, str) or _is_card(at) for at in path):
            return Walk(tuple(path))
        case ["RollDice"]:
            return RollDice()
        case ["Wait"]:
            return Wait()
        case ["Pass"]:
            return Pass()
    raise ValueError("this is no move")


def _is_card(value: object) -> bool:
    return type(value) is int and value in edition_cards("classic").deck.cards


def _is_trio(values: list[Any]) -> bool:
    deck = edition_cards("classic").deck
    return all(map(_is_card, values)) and list(map(deck.category, values)) == [0, 1, 2]
