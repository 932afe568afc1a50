"""The slips that change the table: two seats swapped, wrong hand sizes, or my hand miscounted."""

from collections import Counter
from collections.abc import Container, Iterator
from dataclasses import replace
from itertools import combinations, islice, permutations
from typing import NamedTuple

from cluedo_cli.game.events import Event, HeldAmong, Suggestion
from cluedo_cli.game.game import Game
from cluedo_cli.game.replies import as_noted, noted_replies
from cluedo_cli.game.table import Seat, Table
from cluedo_cli.mend.slips import HEADER_CARE, LEFT_OUT, RARE
from cluedo_cli.wording.errors import repairs as reasons
from cluedo_cli.wording.message import Message

# Chances as in `slips`. What we assumed is far likelier to be wrong than what was written.
_STATED, _ASSUMED, _MISDEAL = 0.12, 15.0, 0.002
_MOST_SPLITS = 40


class TableSlip(NamedTuple):
    """The game as it would be with its `players:` line mended, and the chance of that slip."""

    game: Game  # its holders keep their old numbers
    seating: tuple[Seat, ...]
    chance: float
    reason: Message
    recounted: tuple[Seat, ...] = ()  # the seats whose size the reason names


class Miscount(NamedTuple):
    """The game as it would be if `hand:` had a card too few or too many, and the chance of that."""

    game: Game  # if a card was left out, its hand still lacks that card
    chance: float


def swapped_seats(game: Game) -> Iterator[TableSlip]:
    """Each swap of two seats that keeps to the reply rule and changes who was asked."""
    table = game.table
    pairs = list(combinations(table.seats, 2)) if len(table.seats) > 3 else [(0, 1)]
    chance = (_STATED if game.players_line else _ASSUMED) / len(pairs)
    for a, b in pairs:
        swap = {a: b, b: a}
        seating = tuple(swap.get(seat, seat) for seat in table.seats)
        events = [_reseated(table, event, seating) for event in game.events]
        if all(events) and tuple(events) != game.events:
            reason = reasons.SEATS_SWAPPED(one=table.players[a], other=table.players[b])
            yield TableSlip(
                replace(game, events=tuple(filter(None, events))), seating, chance, reason
            )


def _reseated(table: Table, event: Event, swap: tuple[Seat, ...]) -> Event | None:
    """An event as its line reads with two seats swapped, or None if it then breaks the rules."""
    if not isinstance(event, Suggestion):
        return event
    noted = [replace(reply, seat=swap[reply.seat]) for reply in noted_replies(event)]
    absent = frozenset(swap[seat] for seat in event.absent)
    moved = as_noted(table, replace(event, seat=swap[event.seat], absent=absent), noted)
    if moved is None:
        return None
    back = (replace(reply, seat=swap[reply.seat]) for reply in moved.replies)
    return replace(event, replies=tuple(back))


def unknown_sizes(game: Game) -> Iterator[TableSlip]:
    """The game with the cards evenly split, whatever the log says, and the odd ones unplaced."""
    if (seats := _free_seats(game)) and (table := game.table.split_among(seats)) != game.table:
        reason = reasons.UNSURE_OF_SIZES
        yield TableSlip(replace(game, table=table), tuple(table.seats), _STATED, reason)


def even_splits(game: Game) -> Iterator[TableSlip]:
    """Each other even split of the cards. A size that the log leaves out stays so."""
    for unknown in unknown_sizes(game):
        table = unknown.game.table.cases[-1]
        if unknown.game.table.is_in_doubt and not game.table.is_in_doubt:
            yield unknown
        dealt = replace(game, table=game.table.cases[-1])
        larger = list(islice(combinations(table.unsure, table.extra), _MOST_SPLITS))
        uncounted = set(game.unstated_sizes).intersection(_free_seats(game))
        splits = Counter(_sizes_with(table, seats, uncounted) for seats in larger)
        for sizes, count in splits.items():
            if (split := dealt.table.dealing(sizes, face_down=table.face_down)) != dealt.table:
                yield _resized(dealt, split, unknown.chance * count / len(larger), uncounted)


def _sizes_with(
    table: Table, larger: Container[Seat], uncounted: Container[Seat]
) -> tuple[int | None, ...]:
    sizes = (n + 1 if seat in larger else n for seat, n in enumerate(table.hand_sizes))
    return tuple(None if seat in uncounted else size for seat, size in enumerate(sizes))


def uneven_splits(game: Game) -> Iterator[TableSlip]:
    """Each uneven split in which two sizes are swapped, or one card went to the wrong player."""
    for table in game.table.cases:
        yield from _uneven_splits(replace(game, table=table))


def _uneven_splits(game: Game) -> Iterator[TableSlip]:
    sizes, seats = game.table.hand_sizes, _free_seats(game)
    found: dict[tuple[int, ...], float] = {}
    for giver, taker in permutations(set(seats) - set(game.table.unsure), 2):
        for cards, chance in ((1, _MISDEAL), (sizes[giver] - sizes[taker], _STATED / len(seats))):
            moved = list(sizes)
            moved[giver] -= cards
            moved[taker] += cards
            free = [moved[seat] for seat in seats]
            if cards > 0 and min(free) >= 0 and max(free) - min(free) > 1:
                found[tuple(moved)] = chance
    for split, chance in found.items():
        yield _resized(game, replace(game.table, hand_sizes=split), chance)


def miscounts(game: Game) -> Iterator[Miscount]:
    """Each hand that `hand:` may stand for, if a card was left out of it or is one too many.

    The reader would have refused such a hand, unless a rival's unstated size made up for it.
    """
    me, hand = game.me, game.hand
    if me is None or not hand or not set(game.unstated_sizes) - {me}:
        return
    # My own size counts for nothing, even if stated, since it may be a count of that same line.
    known = [
        None if seat == me or seat in game.unstated_sizes else size
        for seat, size in enumerate(game.table.hand_sizes)
    ]
    either = game.table.with_sizes(known)

    def holding(size: int) -> Game:
        table = game.table.with_sizes([*known[:me], size, *known[me + 1 :]])
        return replace(game, table=table)

    if either.sizes[me] <= len(hand) + 1 <= either.largest[me]:
        yield Miscount(holding(len(hand) + 1), HEADER_CARE * LEFT_OUT / (len(hand) + 1))
    if either.sizes[me] <= len(hand) - 1 <= either.largest[me]:
        chance = HEADER_CARE * LEFT_OUT * RARE / (len(game.table.deck.cards) - len(hand) + 1)
        for extra in hand:
            rest = tuple(card for card in hand if card != extra)
            yield Miscount(replace(holding(len(rest)), hand=rest), chance)


def with_room_for_a_pile(game: Game) -> Game:
    """The game with an empty pile, if only hand sizes say that the spare cards were dealt.

    They may be the slip, and all the versions of a log must have the same holders.
    """
    table = game.table
    if "pile" in table.holder_names or not table.split_among(table.seats).is_in_doubt:
        return game
    # What no player has may be in the pile too.
    nobody, nobody_or_pile = (table.envelope,), (table.envelope, table.envelope + 1)
    events = (
        replace(e, holders=nobody_or_pile)
        if isinstance(e, HeldAmong) and e.holders == nobody
        else e
        for e in game.events
    )
    return replace(game, table=replace(table, has_pile=True), events=tuple(events))


def _free_seats(game: Game) -> list[Seat]:
    """The seats whose hand size may be wrong: all but mine, if I listed my hand."""
    return [seat for seat in game.table.seats if seat != game.me or not game.hand]


def _resized(game: Game, table: Table, chance: float, uncounted: Container[Seat] = ()) -> TableSlip:
    sizes, old = table.hand_sizes, game.table.hand_sizes
    changed = tuple(s for s in table.seats if sizes[s] != old[s] and s not in uncounted)
    hands = [reasons.HAND_SIZE(player=table.players[seat], size=sizes[seat]) for seat in changed]
    reason = reasons.OTHER_SIZES(sizes=hands)
    return TableSlip(replace(game, table=table), tuple(table.seats), chance, reason, changed)
