"""Corrections to the last turn in the table's own words, such as "That was Mia's turn".

Only their openings are matched here. The names and replies in them go to the log's reader.
"""

import re
from contextlib import suppress
from dataclasses import replace

from cluedo_cli.assistant.name_lookup import card_called, holder_called, unplaced
from cluedo_cli.game.corrections import with_my_card, with_reply, with_the_card_seen
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Accusation, Passed, Skipped, Suggestion
from cluedo_cli.game.table import Seat
from cluedo_cli.game.turns import current_turn
from cluedo_cli.live import turn_edits
from cluedo_cli.live.typed_lines import log_above
from cluedo_cli.log.canonical import added_by
from cluedo_cli.log.edits import Edit, Events
from cluedo_cli.log.edits_to_text import text_of
from cluedo_cli.log.reader import Log, read_entered, read_on
from cluedo_cli.wording.errors import playing

_OPENING = r"(?:(?:no|oops|sorry|wait|actually)\W+)*"
_WAS = rf"{_OPENING}(?:(?:that|it|this) )?was "
_TURN = re.compile(
    rf"{_WAS}(.+?)(?:['’]?s)? (?:turn|go|suggestion|who asked|who suggested)\W*", re.I
)
_SHOWER = re.compile(rf"{_WAS}(.+?) who showed(.*)", re.I)
_NAME = re.compile(rf"{_WAS}(.+?)(?:,? not .*)?[.!]*", re.I)
_REPLY = re.compile(r"by (.+)", re.I)
_LATE = re.compile(rf"{_OPENING}(.+?)(?:\W+(?:after all|late|too))?[.!]*", re.I)
_NEVER_ASKED = re.compile(
    r"(.+?) (?:(?:was|were)(?:n['’]?t| not| never)|never got|not) asked\W*", re.I
)


def is_a_correction(text: str) -> bool:
    return any(words.fullmatch(text) for words in (_TURN, _SHOWER, _REPLY, _NAME))


def never_asked(log: Log, text: str) -> Edit | None:
    """Seats that we took to have passed were never asked.

    The reader would take "Cyd wasn't asked" for a missed turn, so this is tried before it.
    """
    last = current_turn(log.game).last
    if (said := _NEVER_ASKED.fullmatch(text)) and isinstance(last, Suggestion):
        with suppress(CluedoError):
            seats = {seat_called(log, name) for name in re.split(r",|\band\b", said[1])}
            if all(Passed(seat) in last.replies for seat in seats):
                skipped = last
                for seat in seats:
                    skipped = with_reply(skipped, Skipped(seat))
                return turn_edits.replacing(log, last, [skipped])
    return None


def correction_in(log: Log, text: str) -> Edit | None:
    """The correction that a line makes, if the reader has refused it."""
    if (last := current_turn(log.game).last) is None:
        return None
    if said := _TURN.fullmatch(text):
        return turn_edits.change_player(log, last, seat_called(log, said[1]))
    if isinstance(last, Suggestion) and (said := _SHOWER.fullmatch(text)):
        return _other_replies(log, last, f"{said[1]} showed{said[2]}")
    if isinstance(last, Suggestion) and (said := _REPLY.fullmatch(text)):
        return _other_replies(log, last, said[1])
    if said := _NAME.fullmatch(text):
        return name_correction(log, said[1])
    return _late_show(log, last, text) if isinstance(last, Suggestion) else None


def name_correction(log: Log, name: str) -> Edit | None:
    """A player's name says whose the last turn was, and a card's what was named in it."""
    if (last := current_turn(log.game).last) is None:
        return None
    seat = card = None
    table = log.game.table
    with suppress(CluedoError):
        seat = seat_called(log, name)
    with suppress(CluedoError):
        card = card_called(log, name) if isinstance(last, Suggestion | Accusation) else None
    if seat is not None and card is not None:
        player, card_name = table.players[seat], table.deck.names[card]
        if player.lower() == name.lower() != card_name.lower():
            card = None
        elif table.tokens[seat] == card and player != card_name:
            seat = None  # a token is never silently taken for its player
        else:
            either = playing.PLAYER_OR_CARD(name=name, player=player, card=card_name)
            raise CluedoError("usage", either)
    if card is not None and isinstance(last, Suggestion | Accusation):
        if card in last.cards:
            raise CluedoError("usage", playing.NAMED_ALREADY)
        return turn_edits.change_card(log, last.line, table.deck.category(card), card)
    return None if seat is None else turn_edits.change_player(log, last, seat)


def _other_replies(log: Log, last: Suggestion, text: str) -> Edit:
    replied = with_the_card_seen(log.game, last, _replied(log, last, text))
    return turn_edits.change_replies(log, last, replied)


def _late_show(log: Log, last: Suggestion, text: str) -> Edit | None:
    """A show by somebody who has passed on the last suggestion, and then found a card."""
    said = _LATE.fullmatch(text)
    try:
        (show,) = _replied(log, last, said[1] if said else text).shows
    except (CluedoError, ValueError):
        return None
    if Passed(show.seat) not in last.replies:
        return None
    if last.shows and "show" not in text.lower() and not log.game.table.all_answer:
        raise CluedoError(
            "usage", playing.INSTEAD_OR_ALSO(player=log.game.table.players[show.seat])
        )
    return turn_edits.late_show(log, last, show)


def seat_called(log: Log, name: str) -> Seat:
    seat = log.game.me if name.lower() == "my" else holder_called(log, name)
    if seat is None or seat not in log.game.table.seats:
        raise CluedoError("usage", playing.NAME_A_PLAYER)
    return seat


def _replied(log: Log, asking: Suggestion, text: str) -> Suggestion:
    """The suggestion with just the replies that this text gives it."""
    number, unanswered = log.source.last + 2, replace(asking, replies=(), is_out_of_turn=False)
    asked = {asking.line: text_of(Events(log.game.table, (unanswered,)))}
    reopened = read_on(log_above(log, asking.line), asked)
    try:
        replied, events = added_by(read_entered(reopened, number, text), number)
    except CluedoError as error:
        raise unplaced(error) from None
    if events or replied is None:
        raise CluedoError("usage", playing.NO_REPLY_GIVEN)
    replied = with_my_card(log.game, replied)
    assert isinstance(replied, Suggestion)
    return replied
