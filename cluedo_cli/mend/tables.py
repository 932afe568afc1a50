"""The slips that the `players:` line may hide: two seats swapped, or the wrong hand sizes."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, permutations
from typing import NamedTuple

from cluedo_cli.game.events import Event, Suggestion
from cluedo_cli.game.facts import Puzzle, puzzle_of
from cluedo_cli.game.prose import joined
from cluedo_cli.game.replies import as_noted, noted_replies
from cluedo_cli.game.table import Seat, Table
from cluedo_cli.log.reader import Log
from cluedo_cli.log.records import record_text

_STATED, _ASSUMED = 0.5, 60.0  # weights as in `slips`: what we assumed is far likelier to be wrong
_MISDEAL = 0.01
_MOST_SPLITS = 40


class Retable(NamedTuple):
    text: str  # the new `players:` line
    puzzle: Puzzle  # its holders keep their old numbers
    weight: float
    reason: str


def swapped_seats(log: Log) -> Iterator[Retable]:
    game, table = log.game, log.game.table
    pairs = list(combinations(table.seats, 2)) if len(table.seats) > 3 else [(0, 1)]
    weight = (_STATED if log.setup.headers["players"][0] else _ASSUMED) / len(pairs)
    for a, b in pairs:
        seating = [b if seat == a else a if seat == b else seat for seat in table.seats]
        events = [_reseated(table, event, seating) for event in game.events]
        if all(events) and tuple(events) != game.events:
            puzzle = puzzle_of(replace(game, events=tuple(filter(None, events))))
            reason = f"{table.players[a]} and {table.players[b]} sit the other way round."
            yield Retable(_players_line(log, seating, table.hand_sizes), puzzle, weight, reason)


def _reseated(table: Table, event: Event, seating: list[Seat]) -> Event | None:
    """An event as its line reads with two seats swapped, or None if it then breaks the rules."""
    if not isinstance(event, Suggestion):
        return event
    noted = [replace(reply, seat=seating[reply.seat]) for reply in noted_replies(event)]
    moved = as_noted(table, replace(event, seat=seating[event.seat]), noted)
    back = (replace(reply, seat=seating[reply.seat]) for reply in moved.replies) if moved else ()
    return moved and replace(event, replies=tuple(back))


def other_splits(log: Log) -> Iterator[Retable]:
    """The same hand sizes, held by other players."""
    sizes, seats = log.game.table.hand_sizes, _free_seats(log)
    splits = {_moved(sizes, a, b, sizes[a] - sizes[b]) for a, b in combinations(seats, 2)}
    assumed = any(seat["hand_size"] is None for seat in log.setup.headers["players"][1])
    if assumed:  # any seats may have had the extra cards, not just two the other way round
        for _ in range(2):
            if len(splits) < _MOST_SPLITS:
                pairs = list(combinations(seats, 2))
                splits |= {_moved(s, a, b, s[a] - s[b]) for s in splits for a, b in pairs}
    others = sorted(splits - {sizes}, reverse=True)[:_MOST_SPLITS]
    for split in others:
        yield _resized(log, split, (_ASSUMED if assumed else _STATED) / len(others))


def misdeals(log: Log) -> Iterator[Retable]:
    """One player has a card more than the log says, and another has one fewer."""
    sizes = log.game.table.hand_sizes
    for giver, taker in permutations(_free_seats(log), 2):
        if sizes[giver] and sizes[giver] != sizes[taker] + 1:
            yield _resized(log, _moved(sizes, giver, taker, 1), _MISDEAL)


def _free_seats(log: Log) -> list[Seat]:
    return [seat for seat in log.game.table.seats if seat != log.game.me or not log.game.hand]


def _moved(sizes: tuple[int, ...], giver: Seat, taker: Seat, cards: int) -> tuple[int, ...]:
    return tuple(n + cards * ((seat == taker) - (seat == giver)) for seat, n in enumerate(sizes))


def _resized(log: Log, sizes: tuple[int, ...], weight: float) -> Retable:
    table = log.game.table
    changed = [seat for seat in table.seats if sizes[seat] != table.hand_sizes[seat]]
    hands = joined(f"{table.players[seat]} has {sizes[seat]}" for seat in changed)
    reason = f"The hand sizes are wrong: {hands}."
    puzzle = puzzle_of(replace(log.game, table=replace(table, hand_sizes=sizes)))
    return Retable(_players_line(log, list(table.seats), sizes), puzzle, weight, reason)


def _players_line(log: Log, seating: list[Seat], sizes: tuple[int, ...]) -> str:
    seats = [log.setup.headers["players"][1][seat] | {"hand_size": sizes[seat]} for seat in seating]
    return record_text({"header": "players", "value": seats})
