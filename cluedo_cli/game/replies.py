"""The reply rule: who gets asked about a suggestion, and in what order."""

from collections.abc import Collection, Container, Iterable, Iterator
from dataclasses import replace
from itertools import product

from cluedo_cli.game.events import MayHaveShown, Passed, Reply, Showed, Skipped, Suggestion
from cluedo_cli.game.table import Seat, Table


def asked(table: Table, suggestion: Suggestion, showers: Container[Seat] = ()) -> list[Seat]:
    """The seats that are asked about a suggestion, clockwise from the suggester.

    The asking stops at the first of the `showers`, unless everyone answers at this table.
    """
    seats = []
    for seat in table.after(suggestion.seat):
        if seat in suggestion.absent:
            continue
        seats.append(seat)
        if seat in showers and not table.all_answer:
            break
    return seats


def showers_in(table: Table, suggestion: Suggestion, replies: Collection[Reply]) -> list[Seat]:
    """The seats that showed a card, for `asked` to stop at.

    Where we don't know who showed, the asking may have got as far as the last who might have.
    """
    maybe = {reply.seat for reply in replies if isinstance(reply, MayHaveShown)}
    last = [seat for seat in table.after(suggestion.seat) if seat in maybe][-1:] if maybe else []
    return [reply.seat for reply in replies if isinstance(reply, Showed)] + last


def yet_to_reply(table: Table, suggestion: Suggestion) -> list[Seat]:
    """The seats that a suggestion may still be put to, in order."""
    showers = showers_in(table, suggestion, suggestion.replies)
    return asked(table, suggestion, showers)[len(suggestion.replies) :]


def next_to_reply(table: Table, suggestion: Suggestion) -> Seat | None:
    """Who a suggestion is waiting on, or None if it is finished."""
    return next(iter(yet_to_reply(table, suggestion)), None)


def finished(table: Table, suggestion: Suggestion, shows: Iterable[Showed]) -> Suggestion:
    """The suggestion with all its replies, if just these seats can show."""
    by_seat = {show.seat: show for show in shows}
    seats = asked(table, suggestion, by_seat)
    return replace(suggestion, replies=tuple(by_seat.get(seat, Passed(seat)) for seat in seats))


def as_noted(table: Table, suggestion: Suggestion, noted: Iterable[Reply]) -> Suggestion | None:
    """The suggestion with these replies, and a pass for each seat that they go beyond.

    Before a show out of turn, those seats are skipped instead. It is None if the asking would never
    have got to one of the replies.
    """
    left = {reply.seat: reply for reply in noted}
    showers = showers_in(table, suggestion, left.values())
    unheard = Skipped if suggestion.is_out_of_turn else Passed
    replies = []
    for seat in asked(table, suggestion, showers):
        if left:
            replies.append(left.pop(seat, unheard(seat, implied=True)))
    return None if left else replace(suggestion, replies=tuple(replies))


def noted_replies(suggestion: Suggestion) -> list[Reply]:
    """The replies that the log writes out, without those that it only implies."""
    return [r for r in suggestion.replies if not (isinstance(r, Passed | Skipped) and r.implied)]


def went_unanswered(table: Table, suggestion: Suggestion) -> bool:
    """Whether everyone who is still at the table passed."""
    passes = [reply for reply in suggestion.replies if isinstance(reply, Passed)]
    return len(passes) == len(asked(table, suggestion))


def is_whole(suggestion: Suggestion) -> bool:
    """Whether we caught all three cards of a suggestion, and who showed."""
    return len(suggestion.cards) == 3 and MayHaveShown not in map(type, suggestion.replies)


def possibilities(table: Table, suggestion: Suggestion) -> Iterator[Suggestion]:
    """Each whole suggestion that this one may have been: with every card, and who showed."""
    deck, replies = table.deck, suggestion.replies
    unsure = [at for at, reply in enumerate(replies) if isinstance(reply, MayHaveShown)]
    rounds = [_if_first(table, replies, at, unsure[-1]) for at in unsure] or [replies]
    for lost in product(*(deck.categories[kind] for kind in deck.lost(suggestion.cards))):
        cards = tuple(sorted((*suggestion.cards, *lost)))
        yield from (replace(suggestion, cards=cards, replies=r) for r in rounds if r is not None)


def _if_first(
    table: Table, replies: tuple[Reply, ...], at: int, last: int
) -> tuple[Reply, ...] | None:
    """The replies as they were if the one at index `at` was the first show.

    It gives None if a later reply rules that out. `last` is the index of the last who may have
    shown.
    """
    shower = replies[at]
    assert isinstance(shower, MayHaveShown)
    before = (Passed(r.seat) if isinstance(r, MayHaveShown) else r for r in replies[:at])
    heard = [
        r
        for r in replies[at:last]
        if isinstance(r, Showed) or (isinstance(r, Passed) and not r.implied)
    ]
    if heard and not table.all_answer:
        return None
    return (*before, Showed(shower.seat, shower.card), *heard, *replies[last + 1 :])
