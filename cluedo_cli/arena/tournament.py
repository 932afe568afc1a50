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
from cluedo_cli.arena.corners import CornersFirst
from cluedo_cli.arena.logs import log_lines
from cluedo_cli.arena.outside_bots import Outside
from cluedo_cli.arena.referee import Played, deal_box, deal_for_two, play_game
from cluedo_cli.arena.roster import BOTS
from cluedo_cli.arena.slips import Slips
from cluedo_cli.arena.subprocesses import Command, unwinding_if_terminated
from cluedo_cli.board.file_format import read_board
from cluedo_cli.game.actions import Action
from cluedo_cli.game.board import Board
from cluedo_cli.game.step import CORNER_ROOMS, Position
from cluedo_cli.game.table import Deal, Seat, Table
from cluedo_cli.log.names.cards import edition_cards
from cluedo_cli.wording.message import Message

T = TypeVar("T")


class Match(NamedTuple):
    """One finished game of a tournament.

    A game is fixed by its number alone, so runs over ranges of numbers add up.
    """

    number: int
    seats: list[Seat]  # of each bot, in the order given
    result: Played
    forfeits: Mapping[Seat, Message] = {}  # what each outside bot did, if it forfeited

    @property
    def winner(self) -> int | None:
        """The winning bot's index in the order given, or None if nobody won."""
        return None if (seat := self.result.end.winner) is None else self.seats.index(seat)


@cache
def board_of(text: str, edition: str = "classic") -> Board:
    """The board that a board file's text describes, for the cards of a built-in box."""
    cards = edition_cards(edition)
    return read_board(text, cards.deck, cards.on_board)


def play_match(
    bots: Sequence[Callable[[Seat, random.Random], Bot]],
    board_text: str | None,
    number: int,
    slip_rate: float = 0,
    slips: type[Slips] = Slips,
    edition: str = "classic",
) -> Match:
    """Play the game with this number. Each deal is played once for each rotation of the seats."""
    board = board_of(board_text, edition) if board_text else None
    deal_number, rotation = divmod(number, len(bots))
    start = _dealt(edition, len(bots), board, random.Random(f"deal {deal_number}"))
    seats = [(index + rotation) % len(bots) for index in range(len(bots))]
    seated = [
        bots[seats.index(seat)](seat, random.Random(f"bot {number} {seat}"))
        for seat in start.game.table.seats
    ]
    if start.corner_cards:
        seated = [bot if isinstance(bot, Outside) else CornersFirst(bot) for bot in seated]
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
    forfeits = {seat: bot.forfeit for seat, bot in outsiders.items() if bot.forfeit}
    return Match(number, seats, played, forfeits)


def _dealt(edition: str, players: int, board: Board | None, rng: random.Random) -> Position:
    """The opening position. Two lay a card in each corner room, if the box has those rooms."""
    deck = edition_cards(edition).deck
    if players == 2 and set(CORNER_ROOMS) <= set(deck.rooms):
        return deal_for_two(deck, board, rng)
    return deal_box(edition, players, board, rng)


class Entrant(NamedTuple):
    """A built-in bot by its name, or an outside bot with its command."""

    name: str
    command: Command | None = None  # of an outside bot


class Terms(NamedTuple):
    """Who plays in a tournament, and on what."""

    entrants: Sequence[Entrant]
    edition: str = "classic"
    board_text: str | None = None
    slips: float = 0


class Outcome(NamedTuple):
    """What a worker process sends back about one game. Bots are numbered in the order given."""

    number: int
    winner: int | None
    forfeits: Mapping[int, Message]
    seats: Sequence[Seat]  # by bot
    table: Table
    deal: Deal
    views: Sequence[str]  # the logs of the first so many bots, each as its own seat noted it


def outcome_of(terms: Terms, views: int, number: int) -> Outcome:
    """Play one game and sum it up, with the logs of so many of the bots."""
    bots = [
        partial(Outside, command, edition=terms.edition) if command else BOTS[name]
        for name, command in terms.entrants
    ]
    match = play_match(bots, terms.board_text, number, terms.slips, edition=terms.edition)
    forfeits = {match.seats.index(seat): deed for seat, deed in match.forfeits.items()}
    end, slips = match.result.end, match.result.slips
    games = (slips.seen_by(end, seat) for seat in match.seats[:views])
    logs = ["\n".join([*log_lines(game, terms.edition), ""]) for game in games]
    return Outcome(number, match.winner, forfeits, match.seats, end.game.table, end.deal, logs)


def in_parallel(work: Callable[[int], T], numbers: range, jobs: int) -> Generator[T, None, None]:
    """Yield the result of `work` for each number, in order, using up to `jobs` processes."""
    if min(jobs, len(numbers)) <= 1:
        yield from map(work, numbers)
        return
    # Ctrl-C reaches the whole group. The parent alone answers it, by ending the pool.
    ignore_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    with ExitStack() as ending:
        with _interrupt_put_off():
            pool = ending.enter_context(Pool(min(jobs, len(numbers)), ignore_ctrl_c))
        yield from pool.imap(work, numbers, chunksize=4)


@contextmanager
def _interrupt_put_off() -> Iterator[None]:
    """Hold Ctrl-C back until the block ends, and keep it from any process that is started in it.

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
    """The 95% Wilson score interval of a share of wins."""
    z = 1.96
    middle = (wins + z * z / 2) / (games + z * z)
    half = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return max(middle - half, 0.0), min(middle + half, 1.0)
