"""A suggestion as it is once one part of it is corrected, keeping all else that was observed."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from cluedo_cli.game.deck import Card
from cluedo_cli.game.events import (
    Event,
    MayHaveShown,
    Passed,
    Reply,
    Showed,
    Sighting,
    Skipped,
    Suggestion,
)
from cluedo_cli.game.game import Game
from cluedo_cli.game.replies import (
    as_noted,
    asked,
    is_whole,
    noted_replies,
    showers_in,
    went_unanswered,
)
from cluedo_cli.game.table import Seat, Table


def my_cards_among(game: Game, asking: Suggestion) -> tuple[Card, ...]:
    """Those of my cards that were asked for, or that may have been if a card wasn't caught."""
    deck = game.table.deck
    lost = deck.lost(asking.cards)
    return tuple(card for card in game.hand if card in asking.cards or deck.category(card) in lost)


def with_my_card(game: Game, event: Event) -> Event:
    """The event with the card that I showed named, if I hold only one that it can be."""
    if not isinstance(event, Suggestion) or game.me is None or Showed(game.me) not in event.replies:
        return event
    mine = my_cards_among(game, event)
    if len(mine) != 1 or mine[0] not in event.cards:
        return event
    return with_reply(event, Showed(game.me, mine[0]))


def with_reply(asking: Suggestion, reply: Reply) -> Suggestion:
    """The suggestion with this reply in place of that seat's old one."""
    replies = (reply if old.seat == reply.seat else old for old in asking.replies)
    return replace(asking, replies=tuple(replies))


def with_the_card_seen(game: Game, old: Suggestion, new: Suggestion) -> Suggestion:
    """The new replies, in which a rival who showed in place of another has the card that I saw."""
    match old.shows, new.shows:
        case [Showed(was, int(card))], [Showed(now, None)] if was != now and game.me not in (
            was,
            now,
        ):
            return with_reply(new, Showed(now, card))
    return new


def without_inferred_passes(table: Table, old: Event, new: Sequence[Event]) -> list[Event]:
    """Some events for one's place, which state no pass that only followed from the seating."""
    if not isinstance(old, Suggestion) or table.all_answer:
        return list(new)
    stated = noted_replies(old)
    inferred = as_facts(old, (reply for reply in old.replies if reply not in stated))

    def as_stated(reply: Reply) -> Reply:
        return Passed(reply.seat, reply not in stated) if isinstance(reply, Passed) else reply

    return [
        replace(event, replies=tuple(map(as_stated, event.replies)))
        if isinstance(event, Suggestion) and event.shows
        else event
        for event in new
        if event not in inferred
    ]


def with_late_show(table: Table, asking: Suggestion, show: Showed) -> tuple[Event, ...]:
    """The suggestion with this show in place of a pass.

    The seats after it did reply, so what they said is kept as loose facts.
    """
    mended, heard = with_reply(asking, show), len(asked(table, asking, [show.seat]))
    later = mended.replies[heard:]
    return replace(mended, replies=mended.replies[:heard]), *as_facts(asking, later)


def as_facts(asking: Suggestion, replies: Iterable[Reply]) -> list[Sighting]:
    """What these replies prove, as facts that stand without their suggestion."""
    line, facts = asking.line, []
    for reply in replies:
        match reply:
            case Passed(seat) if asking.cards:
                facts.append(Sighting(line, seat, "lacks", asking.cards))
            case Showed(seat, int(card)):
                facts.append(Sighting(line, seat, "has", (card,)))
            case Showed(seat) if len(asking.cards) == 3:
                facts.append(Sighting(line, seat, "has one of", asking.cards))
    return facts


def late_replies(table: Table, asking: Suggestion, on_its_line: Sequence[Event]) -> list[Sighting]:
    """The facts on a suggestion's line that `as_facts` made of replies to it."""
    said = {("lacks", asking.cards)}
    if is_whole(asking):
        said |= {("has one of", asking.cards), *(("has", (card,)) for card in asking.cards)}
    facts = (event for event in on_its_line if isinstance(event, Sighting))
    seats = asked(table, asking)
    return [fact for fact in facts if fact.holder in seats and (fact.verb, fact.cards) in said]


def asked_anew(table: Table, asking: Suggestion, was_unanswered: bool) -> tuple[Event, ...]:
    """The suggestion after a change of its asker, the seats or the rules.

    Its noted replies stay, and only the passes between them follow the change. A reply that the
    asking would now not have got to stays as a fact.
    """
    noted = [reply for reply in noted_replies(asking) if reply.seat != asking.seat]
    if was_unanswered and len(noted_replies(asking)) == len(asking.replies):  # "nobody shows"
        return (replace(asking, replies=tuple(map(Passed, asked(table, asking)))),)
    reached = asked(table, asking, showers_in(table, asking, noted))
    kept = [reply for reply in noted if reply.seat in reached]
    # If nobody was heard to pass, those who now come between weren't heard either.
    if Skipped in map(type, noted) and Passed not in map(type, asking.replies):
        if asking.shows:
            asking = replace(asking, is_out_of_turn=True)
        elif MayHaveShown not in map(type, kept):
            kept = list(map(Skipped, reached))
    beyond = [reply for reply in noted if reply.seat not in reached]
    return as_noted(table, asking, kept) or asking, *as_facts(asking, beyond)


def by_another(table: Table, asking: Suggestion, seat: Seat) -> Suggestion:
    """The suggestion as this seat's. Replies that had yet to come to an end go."""
    was_unanswered = went_unanswered(table, asking)
    is_answered = any(isinstance(reply, Showed | MayHaveShown) for reply in asking.replies)
    moved = replace(
        asking, seat=seat, replies=asking.replies if is_answered or was_unanswered else ()
    )
    anew, *_ = asked_anew(table, moved, was_unanswered)
    assert isinstance(anew, Suggestion)
    return anew
