"""The referee of a practice game, who deals and plays every seat but mine.

The log has only what that seat saw. The seed and the moves are in a hidden file beside it, which
is written first, so the log can always be brought up to date from it.
"""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from cluedo_cli.arena.bots import Bot
from cluedo_cli.arena.corners import CornersFirst
from cluedo_cli.arena.logs import log_lines
from cluedo_cli.arena.referee import MAX_ROUNDS, NAMES, deal_for_two, deal_game, refereed
from cluedo_cli.arena.roster import BOTS
from cluedo_cli.assistant.archive import PRACTICE_TITLE
from cluedo_cli.assistant.results.base import hands_of
from cluedo_cli.game.actions import Action
from cluedo_cli.game.board import Board
from cluedo_cli.game.deck import Card
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Event, Leaving, Move, Peek, Play, Skip, Suggestion
from cluedo_cli.game.game import seats_gone, seats_out
from cluedo_cli.game.step import Foul, Position, unseen_rooms
from cluedo_cli.game.table import Seat
from cluedo_cli.game.turns import same_turn
from cluedo_cli.live.outcomes import Saved
from cluedo_cli.live.practice_deal_file import (
    Secrets,
    bytes_of,
    deal_path,
    face_down_against,
    secrets_in,
)
from cluedo_cli.live.settling import Snapshot, strictly
from cluedo_cli.live.turn_edits import replacing
from cluedo_cli.live.undo_and_save import LogEditor
from cluedo_cli.log.edits import Edit, Events, Insert
from cluedo_cli.log.names.cards import edition_cards
from cluedo_cli.log.reader import Log
from cluedo_cli.log.storage.saving import locked, read_file, save
from cluedo_cli.wording.errors import playing

BOT_NAMES, MOST_RIVALS = tuple(BOTS), len(NAMES) - 1
_MOST_MOVES = 8 * MAX_ROUNDS * len(NAMES)


class Rivals(NamedTuple):
    bots: tuple[str, ...]
    on_board: bool

    def are_in(self, log: Log) -> bool:
        return (playing := rivals_in(log)) is not None and playing.bots == self.bots


def rivals_named(names: str, on_board: bool) -> Rivals:
    bots = tuple(names.lower().replace(",", " ").split())
    if unknown := [name for name in bots if name not in BOTS]:
        raise CluedoError("usage", playing.NO_SUCH_BOT(name=unknown[0], bots=BOT_NAMES))
    if not 0 < len(bots) < len(NAMES):
        raise CluedoError("usage", playing.HOW_MANY_BOTS(most=MOST_RIVALS))
    return Rivals(bots, on_board)


def rivals_in(log: Log) -> Rivals | None:
    """The bots that a practice log was dealt against, or None if it is no such log."""
    titles = (PRACTICE_TITLE.fullmatch(line) for line in log.lines.values())
    title = next(filter(None, titles), None)
    return title and rivals_named(title[1], log.game.board is not None)


def deal(editor: LogEditor, rivals: Rivals, seed: int | None) -> None:
    """Start the log, and its secrets. With no seed, nobody can foretell the deal."""
    seed = secrets.randbits(64) if seed is None else seed
    hidden = Secrets(rivals.bots, seed, face_down=face_down_against(rivals.bots))
    start, me = _opening(hidden, None)
    title = f"# Dealt by cluedo, for practice against: {', '.join(rivals.bots)}"
    seen = replace(start.seen_by(me), moves_freely=not rivals.on_board)
    headers = [line for line in log_lines(seen) if line and line[:6] != "board:"]
    with locked(path := deal_path(editor.path)) as old:
        save(path, old, bytes_of(hidden))
    editor.start([title, *headers, f"board: {'classic' if rivals.on_board else 'none'}"])


class Referee:
    """Keeps the true position. After a `go_on` it stands at my next choice, or at the end."""

    def __init__(self, editor: LogEditor) -> None:
        self.editor, self._path = editor, deal_path(editor.path)
        game = editor.assistant.game
        try:
            self._saved = read_file(self._path)
            self._hidden = secrets_in(self._saved)
            self.position, self.me = _opening(self._hidden, game.board)
            for count, action in enumerate(self._hidden.moves):
                self.position = self._after(self.position, action, count)
            self._bot_names = dict(zip(game.table.after(self.me), self.bots, strict=True))
            if (self.me, self.position.seen_by(self.me).hand) != (game.me, game.hand):
                raise ValueError("this is another deal")
        except (ValueError, TypeError, LookupError, RecursionError, Foul, CluedoError):
            cause = playing.DEAL_IS_DAMAGED if self._path.exists() else playing.DEAL_IS_MISSING
            raise CluedoError("usage", cause(path=self._path.name)) from None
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
        if not self.is_over:
            raise CluedoError("usage", playing.NOT_OVER)
        return hands_of(self.position.game.table, self.position.deal)

    def check(self, action: Action) -> None:
        """Refuse a move that the rules forbid. That never depends on a secret."""
        if self.is_over:
            raise CluedoError("usage", playing.GAME_IS_OVER)
        try:
            self._after(self.position, action, 0)
        except Foul:
            raise CluedoError("rules", playing.NOT_OPEN) from None

    def go_on(self, mine: Action | None = None) -> Saved:
        """Make my move, if I have one, and then everyone's until I have another to make."""
        now, moves = self.position, list(self._hidden.moves)
        if mine is not None:
            self.check(mine)
            self._require_mine(read_file(self._path))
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
            raise CluedoError("usage", playing.GAME_IS_OVER)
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

    def _require_mine(self, data: bytes) -> None:
        if data != self._saved:
            raise CluedoError("usage", playing.IN_ANOTHER_WINDOW)

    def _keep(self, now: Position, hidden: Secrets) -> Saved:
        if hidden != self._hidden:
            with locked(self._path) as data:
                self._require_mine(data)
                save(self._path, data, kept := bytes_of(hidden))
            self.position, self._hidden, self._saved = now, hidden, kept
        return self._tell()

    def _tell(self) -> Saved:
        """Bring the log up to date with what my seat has seen."""
        events = self.position.seen_by(self.me).events
        if self.has_resigned:
            if self.me in seats_gone(self.editor.assistant.game):
                # It is all there. A reply that I still owed reads as skipped, unlike at `position`.
                return Saved({})
            events = (*events, Leaving(0, self.me))

        def edits_for(now: Snapshot) -> list[Edit]:
            return catching_up(now.sound().log, now.file.next_line, events)

        self.editor.refresh()
        if not edits_for(self.editor.snapshot):  # which needs no lock, as in a read-only folder
            return Saved({})
        return self.editor.append(lambda now: strictly(now, edits_for(now)))


def _opening(hidden: Secrets, board: Board | None) -> tuple[Position, Seat]:
    rng, players = Random(f"practice {hidden.seed}"), len(hidden.bots) + 1
    deck = edition_cards("classic").deck
    if hidden.face_down:
        return deal_for_two(deck, board, rng), rng.randrange(players)
    return deal_game(deck, players, board, rng), rng.randrange(players)


def catching_up(log: Log, line: int, events: Sequence[Event]) -> list[Edit]:
    """From this line on, add the plays and peeks that the log lacks. It must have no others."""
    noted: list[Event] = [e for e in log.game.events if isinstance(e, Play | Peek | Leaving)]
    events, edits = list(events), list[Edit]()
    for at, event in enumerate(noted):
        match events[at - 1 : at + 1]:
            # Up to version 2.1, a turn that ended in a room with no suggestion had no `skips`.
            case [Move(seat=mover), Skip(seat=seat) as skip] if mover == seat:
                if replace(event, line=0) != skip:
                    del events[at]
        true = replace(events[at], line=event.line) if at < len(events) else None
        if true and event is noted[-1] and _has_more_replies(true, event):
            edits.append(replacing(log, event, [true]))
        elif true != event:
            raise CluedoError("usage", playing.NOT_PLAYED(line=event.line))
    turns: list[list[Event]] = []
    for event in events[len(noted) :]:
        last = turns[-1][-1] if turns else None
        if (
            isinstance(last, Play)
            and isinstance(event, Move | Suggestion | Skip)
            and same_turn(last, event)
        ):
            turns[-1].append(event)
        else:
            turns.append([event])
    return [*edits, *(Insert(line, Events(log.game.table, tuple(turn))) for turn in turns)]


def _has_more_replies(later: Event, earlier: Event) -> bool:
    if not (isinstance(later, Suggestion) and isinstance(earlier, Suggestion)):
        return False
    starts_alike = earlier == replace(later, replies=later.replies[: len(earlier.replies)])
    return starts_alike and len(later.replies) > len(earlier.replies)
