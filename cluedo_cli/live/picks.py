"""Cards and players that were picked, and not typed, as commands."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from cluedo_cli.game.deck import Card
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import (
    Accusation,
    Event,
    MayHaveShown,
    Passed,
    Reply,
    Showed,
    Skipped,
    Suggestion,
)
from cluedo_cli.game.game import Game, seats_gone
from cluedo_cli.game.replies import as_noted, noted_replies, yet_to_reply
from cluedo_cli.game.table import Seat
from cluedo_cli.game.turns import current_turn
from cluedo_cli.live.commands import AddEvent, AmendEvents, Command, InsertLine
from cluedo_cli.live.corrections import amended, by_another, skipping, with_card, with_replies
from cluedo_cli.live.line_changes import with_my_card
from cluedo_cli.log.reader import Log
from cluedo_cli.log.records import typed_text

Ending = Literal["all heard", "someone", "missed", "not yet"]


class Picked(NamedTuple):
    """Who showed. The passes are inferred."""

    shows: Sequence[Showed] = ()
    ending: Ending = "all heard"
    is_out_of_turn: bool = False  # those before the one who showed were never asked


def new_event(log: Log, event: Event, before: int | None = None) -> Command:
    """Add an event at the end, or before a line."""
    return (
        AddEvent(event)
        if before is None
        else InsertLine(before, typed_text([event], log.game.table))
    )


def new_suggestion(
    log: Log, seat: Seat, cards: Sequence[Card], picked: Picked, before: int | None = None
) -> Command:
    asking = Suggestion(0, seat, tuple(sorted(cards)), absent=frozenset(seats_gone(log.game)))
    return new_event(log, _answered(log.game, asking, picked, is_past=before is not None), before)


def more_replies(log: Log, picked: Picked) -> Command:
    """Reply to the suggestion that is waiting."""
    turn = current_turn(log.game)
    if turn.replier is None or not isinstance(turn.last, Suggestion):
        raise CluedoError("usage", "No suggestion is waiting for a reply.")
    return AddEvent(_answered(log.game, turn.last, picked, is_past=False))


def change_replies(log: Log, line: int, picked: Picked) -> AmendEvents:
    asking = play_on(log, line)
    if not isinstance(asking, Suggestion):
        raise CluedoError("usage", "That line has no suggestion.")
    answered = _answered(log.game, replace(asking, replies=()), picked, is_past=True)
    assert isinstance(answered, Suggestion)
    return with_replies(log, asking, answered)


def change_verdict(log: Log, line: int, right: bool) -> AmendEvents:
    accusation = play_on(log, line)
    if not isinstance(accusation, Accusation):
        raise CluedoError("usage", "That line has no accusation.")
    return amended(log, accusation, [replace(accusation, right=right)])


def change_card(log: Log, line: int, category: int, card: Card | None) -> AmendEvents:
    """Put this card in place of the one of its category. None says that it wasn't caught."""
    return with_card(log, play_on(log, line), category, card)


def change_player(log: Log, line: int, seat: Seat) -> AmendEvents:
    return by_another(log, play_on(log, line), seat)


def play_on(log: Log, line: int) -> Suggestion | Accusation:
    for event in log.game.events:
        if event.line == line and isinstance(event, Suggestion | Accusation):
            return event
    raise CluedoError("usage", "That line has no suggestion or accusation.")


def _answered(game: Game, asking: Suggestion, picked: Picked, is_past: bool) -> Event:
    table, waiting = game.table, yet_to_reply(game.table, asking)
    replies: list[Reply] = list(picked.shows)
    if any(show.seat not in waiting for show in picked.shows):
        raise CluedoError("usage", "That player has replied already, or made the suggestion.")
    silent = [seat for seat in waiting if seat not in (show.seat for show in picked.shows)]
    if picked.ending == "someone" and silent:
        replies += map(MayHaveShown, silent) if silent[1:] else map(Showed, silent)
    elif picked.ending == "missed":
        replies += map(Skipped, silent)
    elif picked.ending == "all heard" and table.all_answer:
        # I may leave my own reply out, since my hand tells what it was.
        i_show = not set(asking.cards).isdisjoint(game.hand)
        replies += (Showed(s) if s == game.me and i_show else Passed(s) for s in silent)
    elif picked.ending == "all heard" and not picked.shows:
        replies += map(Passed, silent)
    cards = {*asking.cards, *(show.card for show in picked.shows if show.card is not None)}
    answered = as_noted(
        table, replace(asking, cards=tuple(sorted(cards))), [*noted_replies(asking), *replies]
    )
    if answered is None:
        raise CluedoError("usage", "Only the first who can shows a card.")
    if picked.is_out_of_turn:
        answered = skipping(answered)
    return with_my_card(game, answered, is_past)
