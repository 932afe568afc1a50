"""Many games, with the seats rotating over the same deals."""

import random
import signal
import sys
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from math import sqrt
from multiprocessing import Pool, get_start_method, resource_tracker
from typing import NamedTuple, TypeVar

from cluedo_cli.arena.bots import Bot
from cluedo_cli.arena.logs import comment_of, deal_lines, log_lines
from cluedo_cli.arena.outside_bots import Outside
from cluedo_cli.arena.referee import Played, deal_game, play_game
from cluedo_cli.arena.roster import BOTS
from cluedo_cli.arena.slips import Slips
from cluedo_cli.arena.subprocesses import Command, unwinding_if_terminated
from cluedo_cli.board.file_format import read_board
from cluedo_cli.game.actions import Action
from cluedo_cli.game.board import Board
from cluedo_cli.game.step import Position
from cluedo_cli.game.table import Seat
from cluedo_cli.log.names.cards import edition_cards

T = TypeVar("T")


class Match(NamedTuple):
    """A game is fixed by its number alone, so runs over ranges of numbers add up."""

    number: int
    seats: list[Seat]  # of each bot, in the order given
    result: Played
    forfeits: Mapping[Seat, str] = {}  # what each outside bot did, if it forfeited

    @property
    def winner(self) -> int | None:
        return None if (seat := self.result.end.winner) is None else self.seats.index(seat)


@cache
def board_of(text: str) -> Board:
    cards = edition_cards("classic")
    return read_board(text, cards.deck, cards.on_board)


def play_match(
    bots: Sequence[Callable[[Seat, random.Random], Bot]],
    board_text: str | None,
    number: int,
    slip_rate: float = 0,
    slips: type[Slips] = Slips,
) -> Match:
    deck = edition_cards("classic").deck
    board = board_of(board_text) if board_text else None
    deal_number, turn = divmod(number, len(bots))
    start = deal_game(deck, len(bots), board, random.Random(f"deal {deal_number}"))
    seats = [(index + turn) % len(bots) for index in range(len(bots))]
    seated = [
        bots[seats.index(seat)](seat, random.Random(f"bot {number} {seat}"))
        for seat in start.game.table.seats
    ]
    dice = random.Random(f"dice {number}")
    slipping = slips(seats[0], slip_rate, random.Random(f"slips {number}"))
    outsiders = {bot.seat: bot for bot in seated if isinstance(bot, Outside)}
    if not outsiders:
        return Match(number, seats, play_game(start, seated, dice, slipping))

    def vet(now: Position, action: Action) -> Action:
        return outsiders[now.actor].vetted(now, action) if now.actor in outsiders else action

    with unwinding_if_terminated(), ExitStack() as ending:
        for bot in outsiders.values():
            ending.enter_context(bot)
        played = play_game(start, seated, dice, slipping, vet)
    return Match(number, seats, played, {s: b.forfeit for s, b in outsiders.items() if b.forfeit})


class Entrant(NamedTuple):
    name: str
    command: Command | None = None  # of an outside bot


class Outcome(NamedTuple):
    """Bots are numbered in the order given."""

    number: int
    winner: int | None
    forfeits: Mapping[int, str]
    log: str = ""
    deal: str = ""


def outcome_of(
    entrants: Sequence[Entrant], board_text: str | None, slips: float, with_log: bool, number: int
) -> Outcome:
    bots = [partial(Outside, command) if command else BOTS[name] for name, command in entrants]
    match = play_match(bots, board_text, number, slips)
    forfeits = {match.seats.index(seat): deed for seat, deed in match.forfeits.items()}
    if not with_log:
        return Outcome(number, match.winner, forfeits)
    end, table = match.result.end, match.result.end.game.table
    seats = (f"{table.players[s]} is {e.name}" for s, e in zip(match.seats, entrants, strict=True))
    notes = [f"Simulated with seed {number}: {', '.join(seats)}."]
    notes += [f"{table.players[seat]} forfeits: it {deed}" for seat, deed in match.forfeits.items()]
    log = [*map(comment_of, notes), *log_lines(match.result.slips.seen_by(end, match.seats[0]))]
    deal = ["", *deal_lines(table, end.deal)]
    return Outcome(number, match.winner, forfeits, "\n".join([*log, ""]), "\n".join([*deal, ""]))


def in_parallel(work: Callable[[int], T], numbers: range, jobs: int) -> Generator[T, None, None]:
    """Results in order, however many processes share the work."""
    if min(jobs, len(numbers)) <= 1:
        yield from map(work, numbers)
        return
    # Ctrl-C reaches the whole group. The parent alone answers it, by ending the pool.
    deaf = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    with ExitStack() as ending:
        with _interrupt_put_off():
            pool = ending.enter_context(Pool(min(jobs, len(numbers)), deaf))
        yield from pool.imap(work, numbers, chunksize=4)


@contextmanager
def _interrupt_put_off() -> Iterator[None]:
    """Ctrl-C waits for the end of the block, and never reaches a process that is started in it.

    A worker that isn't forked must start Python and import us before it can ignore anything.
    """
    if sys.platform == "win32":  # it has no signal masks
        yield
        return
    if get_start_method() != "fork":
        resource_tracker.ensure_running()  # as it starts, it lifts the mask
    heard: list[int] = []
    # The mask is this thread's only, and the progress bar has another.
    handler = signal.signal(signal.SIGINT, lambda number, _: heard.append(number))
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        signal.signal(signal.SIGINT, handler)
    if heard:
        signal.raise_signal(signal.SIGINT)


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval of a win share."""
    z = 1.96
    middle = (wins + z * z / 2) / (games + z * z)
    half = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return max(middle - half, 0.0), min(middle + half, 1.0)
