"""The reply rule: who gets asked about a suggestion, and in what order."""

from collections.abc import Container, Iterable
from dataclasses import replace

from cluedo_cli.game.events import Passed, Reply, Showed, Suggestion
from cluedo_cli.game.table import Seat, Table


def asked(table: Table, suggestion: Suggestion, showers: Container[Seat] = ()) -> list[Seat]:
    """Clockwise from the suggester, as far as the first to show unless everyone answers."""
    seats = []
    for seat in table.after(suggestion.seat):
        seats.append(seat)
        if seat in showers and not table.all_answer:
            break
    return seats


def yet_to_reply(table: Table, suggestion: Suggestion) -> list[Seat]:
    showers = [show.seat for show in suggestion.shows]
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

    It is None if the asking would never have got to one of them.
    """
    left = {reply.seat: reply for reply in noted}
    showers = [seat for seat, reply in left.items() if isinstance(reply, Showed)]
    replies = []
    for seat in asked(table, suggestion, showers):
        if left:
            replies.append(left.pop(seat, Passed(seat, implied=True)))
    return None if left else replace(suggestion, replies=tuple(replies))


def noted_replies(suggestion: Suggestion) -> list[Reply]:
    return [r for r in suggestion.replies if not (isinstance(r, Passed) and r.implied)]


def went_unanswered(table: Table, suggestion: Suggestion) -> bool:
    passes = sum(isinstance(reply, Passed) for reply in suggestion.replies)
    return passes == len(table.seats) - 1
