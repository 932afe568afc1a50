"""Many games, with the seats rotating over the same deals."""

import random
import signal
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from math import sqrt
from multiprocessing import Pool
from typing import NamedTuple, TypeVar

from cluedo_cli.arena.bots import Bot
from cluedo_cli.arena.logs import log_lines
from cluedo_cli.arena.referee import Played, deal_game, play_game
from cluedo_cli.arena.roster import BOTS
from cluedo_cli.arena.slips import Slips
from cluedo_cli.board.files import read_board
from cluedo_cli.game.board import Board
from cluedo_cli.game.table import Seat
from cluedo_cli.log.names.cards import edition_cards

T = TypeVar("T")


class Match(NamedTuple):
    """A game is fixed by its number alone, so runs over ranges of numbers add up."""

    number: int
    seats: list[Seat]  # of each bot, in the order given
    result: Played

    @property
    def winner(self) -> int | None:
        return None if (seat := self.result.end.winner) is None else self.seats.index(seat)


@cache
def board_of(text: str) -> Board:
    cards = edition_cards("classic")
    return read_board(text, cards.deck, cards.on_board)


def play_match(
    bots: Sequence[type[Bot]],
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
    return Match(
        number,
        seats,
        play_game(
            start,
            seated,
            random.Random(f"dice {number}"),
            slips(seats[0], slip_rate, random.Random(f"slips {number}")),
        ),
    )


class Outcome(NamedTuple):
    number: int
    winner: int | None  # among the bots, in the order given
    log: str


def outcome_of(
    names: Sequence[str], board_text: str | None, slips: float, with_log: bool, number: int
) -> Outcome:
    match = play_match([BOTS[name] for name in names], board_text, number, slips)
    if not with_log:
        return Outcome(number, match.winner, "")
    players = match.result.end.game.table.players
    seats = ", ".join(f"{players[s]} is {name}" for s, name in zip(match.seats, names, strict=True))
    lines = [
        f"# Simulated with seed {number}: {seats}.",
        *log_lines(match.result.slips.seen_by(match.result.end, match.seats[0])),
    ]
    return Outcome(number, match.winner, "\n".join(lines) + "\n")


def in_parallel(work: Callable[[int], T], numbers: range, jobs: int) -> Iterator[T]:
    """Results in order, however many processes share the work."""
    if min(jobs, len(numbers)) <= 1:
        yield from map(work, numbers)
        return
    # Ctrl-C reaches the whole group. The parent alone answers it, by ending the pool.
    deaf = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    with Pool(min(jobs, len(numbers)), deaf) as pool:
        yield from pool.imap(work, numbers, chunksize=4)


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval of a win share."""
    z = 1.96
    middle = (wins + z * z / 2) / (games + z * z)
    half = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return max(middle - half, 0.0), min(middle + half, 1.0)
