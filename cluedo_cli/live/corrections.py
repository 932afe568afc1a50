"""Corrections to the last turn in the table's own words, with no line number."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from cluedo_cli.assistant.name_lookup import card_called, holder_called
from cluedo_cli.game.deck import Card
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import (
    Accusation,
    Event,
    MayHaveShown,
    Passed,
    Play,
    Reply,
    Showed,
    Sighting,
    Skipped,
    Suggestion,
    Verb,
)
from cluedo_cli.game.replies import as_noted, asked, is_whole, noted_replies, went_unanswered
from cluedo_cli.game.table import Seat
from cluedo_cli.game.turns import current_turn
from cluedo_cli.live.commands import AddEvent, AmendEvents, Command
from cluedo_cli.live.line_changes import with_my_card
from cluedo_cli.log.canonical import added_by
from cluedo_cli.log.outline import lines_upto
from cluedo_cli.log.reader import Log, read_log, read_on
from cluedo_cli.log.records import typed_text
from cluedo_cli.mend.slips import with_late_show

_OPENING = r"(?:(?:no|oops|sorry|wait|actually)\W+)*"
_WAS = rf"{_OPENING}(?:(?:that|it|this) )?was "
_TURN = re.compile(
    rf"{_WAS}(.+?)(?:['’]?s)? (?:turn|go|suggestion|who asked|who suggested)\W*", re.I
)
_SHOWER = re.compile(rf"{_WAS}(.+?) who showed(.*)", re.I)
_NAME = re.compile(rf"{_WAS}(.+?)(?:,? not .*)?[.!]*", re.I)
_REPLY = re.compile(r"by (.+)", re.I)
_LATE = re.compile(rf"{_OPENING}(.+?)(?:\W+(?:after all|late|too))?[.!]*", re.I)
_OUT_OF_TURN = re.compile(r"(.*?)\W*out of (?:turn|order)\W*", re.I)
_NEVER_ASKED = re.compile(
    r"(.+?) (?:(?:was|were)(?:n['’]?t| not| never)|never got|not) asked\W*", re.I
)
# What a reply that is kept as a fact still says, once it is about other cards.
_OF_ANY_CARD: dict[Verb, Verb] = {"lacks": "lacks", "has": "has one of", "has one of": "has one of"}


def unasked_command(log: Log, number: int, text: str) -> Command | None:
    """Say that seats which we took to have passed were never asked.

    The reader would take "Cyd wasn't asked" for a missed turn, so this is tried before it.
    """
    last = current_turn(log.game).last
    if said := _OUT_OF_TURN.fullmatch(text):
        with suppress(CluedoError):
            match added_by(read_on(log, {number: said[1] or "#"}), number).all:
                case [Suggestion() as asking] if asking.shows:
                    asking = replace(asking, line=0) if asking.line == number else asking
                    return AddEvent(with_my_card(log.game, skipping(asking), is_past=True))
        if isinstance(last, Suggestion) and last.shows:
            showers = [show.seat for show in _replied(log, last, said[1]).shows] if said[1] else []
            if showers in ([], [show.seat for show in last.shows]):
                return AddEvent(skipping(last))
    if (said := _NEVER_ASKED.fullmatch(text)) and isinstance(last, Suggestion):
        with suppress(CluedoError):
            seats = {_seat(log, name) for name in re.split(r",|\band\b", said[1])}
            if all(Passed(seat) in last.replies for seat in seats):
                return AddEvent(skipping(last, seats))
    return None


def is_a_correction(text: str) -> bool:
    return any(words.fullmatch(text) for words in (_TURN, _SHOWER, _REPLY, _NAME))


def correction_in(log: Log, text: str) -> Command | None:
    """The correction that a refused line makes, such as "That was Mia's turn" or `by d`."""
    last = current_turn(log.game).last
    if last is None:
        return None
    if said := _TURN.fullmatch(text):
        return by_another(log, last, _seat(log, said[1]))
    if isinstance(last, Suggestion) and (said := _SHOWER.fullmatch(text)):
        return with_replies(log, last, _replied(log, last, f"{said[1]} showed{said[2]}"))
    if isinstance(last, Suggestion) and (said := _REPLY.fullmatch(text)):
        return with_replies(log, last, _replied(log, last, said[1]))
    if said := _NAME.fullmatch(text):
        return name_correction(log, said[1])
    return None


def name_correction(log: Log, name: str) -> Command | None:
    """A player's name says whose the last turn was, and a card's what was named in it."""
    if (last := current_turn(log.game).last) is None:
        return None
    seat = card = None
    with suppress(CluedoError):
        seat = _seat(log, name)
    with suppress(CluedoError):
        card = card_called(log, name) if isinstance(last, Suggestion | Accusation) else None
    if seat is not None and card is not None:
        player, deck = log.game.table.players[seat], log.game.table.deck
        if player.lower() == name.lower() != deck.names[card].lower():
            card = None
        elif log.game.table.tokens[seat] == card and player != deck.names[card]:
            seat = None  # a token is never silently taken for its player
        else:
            message = f'"{name}" may be {player} or the card {deck.names[card]}'
            raise CluedoError("usage", f"{message}. Type more of it, or `was {player}'s turn`.")
    if card is not None and isinstance(last, Suggestion | Accusation):
        if card in last.cards:
            raise CluedoError("usage", "It was named already. For the card shown, type `by d ro`.")
        return with_card(log, last, log.game.table.deck.category(card), card)
    return None if seat is None else by_another(log, last, seat)


def late_show(log: Log, text: str) -> Command | None:
    """A show by somebody who has passed on the last suggestion, and then found a card."""
    last, said = current_turn(log.game).last, _LATE.fullmatch(text)
    if not (isinstance(last, Suggestion) and said):
        return None
    try:
        (show,) = _replied(log, last, said[1]).shows
    except (CluedoError, ValueError):
        return None
    if Passed(show.seat) not in last.replies:
        return None
    if last.shows and not re.search(r"(?i)show", text) and not log.game.table.all_answer:
        name = log.game.table.players[show.seat]
        message = f"If {name} showed instead, type `by {text}`. If both did, `{name} shows`."
        raise CluedoError("usage", message)
    # The passes after it were given before anyone had shown, so they are kept as facts.
    return amended(log, last, with_late_show(log.game, last, show))


def names_a_player(log: Log, text: str) -> bool:
    with suppress(CluedoError):
        return _seat(log, text) is not None
    return False


def _seat(log: Log, name: str) -> Seat:
    seat = log.game.me if name.lower() == "my" else holder_called(log, name)
    if seat not in log.game.table.seats or seat is None:
        raise CluedoError("usage", "Name a player.")
    return seat


def amended(log: Log, old: Event, new: Iterable[Event]) -> AmendEvents:
    """Put new events in place of one, and keep the others on its line."""
    on_line = [event for event in log.game.events if event.line == old.line]
    at = on_line.index(old)
    return AmendEvents(old.line, (*on_line[:at], *new, *on_line[at + 1 :]))


def _replied(log: Log, asking: Suggestion, text: str) -> Suggestion:
    """The suggestion with just the replies that this text gives it."""
    line, table = asking.line, log.game.table
    unanswered = typed_text([replace(asking, replies=())], table)
    so_far = read_log(lines_upto(log.source, line).changed({line: unanswered}), log.board_text)
    number = log.source.last + 1
    try:
        replied, events = added_by(read_on(so_far, {number: text}), number)
    except CluedoError as error:
        raise CluedoError("usage", str(error)) from None
    if events or replied is None:
        raise CluedoError("usage", "Give the reply, as in `by d`, `by d ro` or `by -`.")
    replied = with_my_card(log.game, replied, is_past=True)
    assert isinstance(replied, Suggestion)
    return replied


def skipping(asking: Suggestion, seats: set[Seat] | None = None) -> Suggestion:
    """The suggestion with these seats skipped, or else all whose pass nobody noted."""

    def mended(reply: Reply) -> Reply:
        is_unheard = isinstance(reply, Passed) and reply.implied
        return (
            Skipped(reply.seat) if (is_unheard if seats is None else reply.seat in seats) else reply
        )

    return replace(asking, replies=tuple(map(mended, asking.replies)))


def with_replies(log: Log, asking: Suggestion, answered: Suggestion) -> AmendEvents:
    """The suggestion with other replies, in place of all that it had."""
    late = _late_replies(log, asking)
    events = amended(log, asking, [answered]).events
    return AmendEvents(asking.line, tuple(event for event in events if event not in late))


def with_card(
    log: Log, play: Suggestion | Accusation, category: int, card: Card | None
) -> AmendEvents:
    """The play with this card, or none, for the one of its category, also in its replies."""
    kept = [old for old in play.cards if log.game.table.deck.category(old) != category]
    cards = tuple(sorted(kept if card is None else [*kept, card]))
    if isinstance(play, Accusation):
        return amended(log, play, [replace(play, cards=cards)])

    def mended(reply: Reply) -> Reply:
        if isinstance(reply, Showed | MayHaveShown) and reply.card not in (None, *kept):
            return replace(reply, card=card)
        return reply

    late: list[Event] = []
    for fact in _late_replies(log, play):
        if set(fact.cards) <= set(kept):
            late.append(fact)
        elif fact.verb == "lacks" or card is not None:
            late.append(replace(fact, cards=cards, verb=_OF_ANY_CARD[fact.verb]))
    asking = replace(play, cards=cards, replies=tuple(map(mended, play.replies)))
    events = list(with_replies(log, play, asking).events)
    after = events.index(asking) + 1
    return AmendEvents(play.line, (*events[:after], *late, *events[after:]))


def _late_replies(log: Log, asking: Event) -> list[Sighting]:
    """The facts on a suggestion's line that a late show made of the replies after it."""
    if not (isinstance(asking, Suggestion) and is_whole(asking)):
        return []
    said = {("lacks", asking.cards), ("has one of", asking.cards)}
    said |= {("has", (card,)) for card in asking.cards}
    seats = asked(log.game.table, asking)
    on_line = (e for e in log.game.events if isinstance(e, Sighting) and e.line == asking.line)
    return [fact for fact in on_line if fact.holder in seats and (fact.verb, fact.cards) in said]


def by_another(log: Log, last: Play, seat: Seat) -> AmendEvents:
    """A turn as this player's, with the passes that then follow from the seating."""
    table = log.game.table
    if seat == last.seat:
        raise CluedoError("usage", f"That turn is {table.players[seat]}'s already.")

    def moved(event: Event) -> Event:
        if not isinstance(event, Play) or event.seat != last.seat:
            return event
        if not isinstance(event, Suggestion):
            return replace(event, seat=seat)
        asking = replace(event, seat=seat, replies=())
        if went_unanswered(table, event):
            return replace(asking, replies=tuple(map(Passed, asked(table, asking))))
        if any(show.seat == seat for show in event.shows):
            message = f"{table.players[seat]} showed the card, so retype it all: `edit LINE`."
            raise CluedoError("usage", message)
        noted = [reply for reply in noted_replies(event) if reply.seat != seat]
        shows = [reply for reply in noted if not isinstance(reply, Passed | Skipped)]
        return (
            as_noted(table, asking, noted if shows else ())
            or as_noted(table, asking, shows)
            or asking
        )

    own_replies = [fact for fact in _late_replies(log, last) if fact.holder == seat]
    events = (e for e in log.game.events if e.line == last.line and e not in own_replies)
    return AmendEvents(last.line, tuple(map(moved, events)))
