"""The meaning of the rules, written once: what each event proves about the deal."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import assert_never

from cluedo_cli.game.deck import Card, Trio
from cluedo_cli.game.events import (
    Accusation,
    Event,
    EveryoneMoves,
    HeldAmong,
    Leaving,
    MayHaveShown,
    Move,
    Passed,
    Peek,
    Reply,
    Roll,
    Showed,
    Sighting,
    Skip,
    Skipped,
    Suggestion,
)
from cluedo_cli.game.replies import is_whole, possibilities
from cluedo_cli.game.table import Holder, Table


@dataclass(frozen=True)
class Holds:
    holder: Holder
    card: Card
    line: int = 0


@dataclass(frozen=True)
class Lacks:
    holder: Holder
    card: Card
    line: int = 0


@dataclass(frozen=True)
class HoldsOneOf:
    """The holder has at least one of these cards."""

    holder: Holder
    cards: tuple[Card, ...]
    line: int = 0


@dataclass(frozen=True)
class EnvelopeIsNot:
    """At least one card of this trio is outside the envelope, as a wrong accusation shows."""

    trio: Trio
    line: int = 0


Plain = Holds | Lacks | HoldsOneOf


@dataclass(frozen=True)
class Either:
    """Something wasn't caught, and just one of these alternatives is what happened.

    A deal counts once for each alternative that it fits.
    """

    alternatives: tuple[tuple[Plain, ...], ...]
    line: int = 0


Fact = Plain | EnvelopeIsNot | Either


def facts_of_event(event: Event, table: Table) -> Iterator[Fact]:
    """What one event proves about the deal. Each fact keeps the event's line."""
    match event:
        case Suggestion():
            yield from _facts_of_suggestion(event, table)
        case Accusation(line, _, cards, right=True):
            yield from (Holds(table.envelope, card, line) for card in cards)
        case Accusation(line, _, [suspect, weapon, room], right=False):
            yield EnvelopeIsNot((suspect, weapon, room), line)
        case Peek(line, _, holder, int(card)):
            yield Holds(holder, card, line)
        case HeldAmong(line, holders, cards):
            others = [holder for holder in table.holders if holder not in holders]
            yield from (Lacks(holder, card, line) for card in cards for holder in others)
        case Sighting():
            yield from _facts_of_sighting(event)
        case Accusation() | Peek():
            pass  # a wrong accusation with a card not noted, or a peek at a card that I didn't see
        case Roll() | Move() | Skip() | Leaving() | EveryoneMoves():
            pass  # these say nothing of the cards
        case _:
            assert_never(event)


def _facts_of_sighting(sighting: Sighting) -> Iterator[Plain]:
    holder, cards, line = sighting.holder, sighting.cards, sighting.line
    match sighting.verb:
        case "has" | "reveals":
            yield from (Holds(holder, card, line) for card in cards)
        case "lacks":
            yield from (Lacks(holder, card, line) for card in cards)
        case "has one of":
            yield HoldsOneOf(holder, cards, line)
        case _:
            assert_never(sighting.verb)


def _facts_of_suggestion(suggestion: Suggestion, table: Table) -> Iterable[Fact]:
    """What the replies prove. If something wasn't caught, what is in doubt makes an `Either`."""
    if is_whole(suggestion):
        return _facts_of_replies(suggestion)
    alternatives = [_facts_of_replies(whole) for whole in possibilities(table, suggestion)]
    sure = [fact for fact in alternatives[0] if all(fact in facts for facts in alternatives)]
    rest = tuple(tuple(fact for fact in facts if fact not in sure) for facts in alternatives)
    return [*sure, Either(rest, suggestion.line)] if len(alternatives) > 1 else sure


def _facts_of_replies(whole: Suggestion) -> list[Plain]:
    trio, line = whole.cards, whole.line
    return [fact for reply in whole.replies for fact in facts_of_reply(reply, trio, line)]


def facts_of_reply(reply: Reply, trio: tuple[Card, ...], line: int) -> Iterator[Plain]:
    """What one player's reply to a suggestion proves."""
    match reply:
        case Passed(seat):
            yield from (Lacks(seat, card, line) for card in trio)
        case Showed(seat, int(card)):
            yield Holds(seat, card, line)
        case Showed(seat):
            yield HoldsOneOf(seat, trio, line)
        case Skipped():
            pass  # they weren't asked, or weren't heard
        case MayHaveShown():
            pass  # it proves nothing alone: `possibilities` turns it into passes and a show
        case _:
            assert_never(reply)
