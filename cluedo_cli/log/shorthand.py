"""A few keys to a whole line, given whose turn it is.

pl ro li d      the player in turn suggests Plum, Rope, Library, and Dee shows a card
pl ro li d ro   the same, and I saw that it was the Rope
pl ro li -      nobody shows
d, d ro, -      the same replies, to a suggestion that is waiting for them
no, yes         the next player passes, or shows
7, h12, lib     the player in turn rolls, moves or enters
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, product

from cluedo_cli.game.deck import ROOM, Card, as_trio
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Event, Move, Passed, Roll, Showed, Suggestion
from cluedo_cli.game.prose import joined
from cluedo_cli.game.replies import next_to_reply
from cluedo_cli.game.table import Seat
from cluedo_cli.game.turns import current_turn
from cluedo_cli.log.reader import Log
from cluedo_cli.log.words import Phrase, fold
from cluedo_cli.log.writer import events_text

_WORD = re.compile(r"[^\s,;.]+")
_SQUARE = re.compile(r"[a-z][1-9][0-9]?")
_MOST_WORDS = 16
_NOBODY, _PASS, _SHOW = ("-", "nobody"), ("no", "pass"), ("yes", "?")


def expand(log: Log, text: str) -> Event | None:
    """The event that a shorthand stands for, or None if it is none.

    A reply gives the waiting suggestion, with its line number, and with the reply added.
    """
    words = tuple(map(fold, _WORD.findall(text)))
    turn = current_turn(log.game)
    if not 0 < len(words) <= _MOST_WORDS or turn.seat is None:
        return None
    attempts = [_plays(log, turn.seat, words), _led_by_a_name(log, words)]
    if turn.replier is not None and isinstance(turn.last, Suggestion):
        attempts = [_with_replies(log, turn.last, words), _led_by_a_name(log, words)]
    for attempt in attempts:
        readings = list(dict.fromkeys(attempt))
        if len(readings) > 1:
            lines = [f'"{events_text([event], log.game.table)}"' for event in readings[:3]]
            raise CluedoError("syntax", f"that is ambiguous: it could be {joined(lines, 'or')}")
        if readings:
            return readings[0]
    return None


def _led_by_a_name(log: Log, words: Phrase) -> Iterator[Event]:
    """For when the turn is not whose we thought."""
    for end in range(1, len(words)):
        for seat in _seats(log, words[:end]):
            yield from _plays(log, seat, words[end:])


def _plays(log: Log, seat: Seat, words: Phrase) -> Iterator[Event]:
    deck = log.game.table.deck
    if log.game.board:
        if len(words) == 1 and re.fullmatch(r"[0-9]{1,2}", words[0]):
            yield Roll(0, seat, int(words[0]))
        elif len(words) == 1 and _SQUARE.fullmatch(words[0]):
            yield Move(0, seat, words[0].upper())
        elif words == ("passage",):
            yield Move(0, seat, None)
        yield from (Move(0, seat, room) for room in _cards(log, words, deck.categories[ROOM]))
    # A word for each card is the rule, so "ca st" is no Candle Stick if it can be two cards.
    cuts = list(combinations(range(1, len(words) + 1), 3))
    yield from list(_suggestions(log, seat, words, cuts[:1])) or _suggestions(
        log, seat, words, cuts
    )


def _suggestions(
    log: Log, seat: Seat, words: Phrase, cuts: list[tuple[int, int, int]]
) -> Iterator[Suggestion]:
    """The suspect, the weapon and the room come in that order, so a letter or two will do."""
    kinds = log.game.table.deck.categories
    for a, b, c in cuts:
        names = words[:a], words[a:b], words[b:c]
        for cards in product(*(_cards(log, n, kind) for n, kind in zip(names, kinds, strict=True))):
            yield from _with_replies(log, Suggestion(0, seat, as_trio(cards)), words[c:])


def _with_replies(log: Log, suggestion: Suggestion, words: Phrase) -> Iterator[Suggestion]:
    table = log.game.table
    if not words:
        yield suggestion
    if not words or next_to_reply(table, suggestion) is None:
        return
    waiting = table.after(suggestion.seat)[len(suggestion.replies) :]
    if words[0] in _NOBODY + _PASS:
        passers = waiting if words[0] in _NOBODY else waiting[:1]
        yield from _with_replies(log, _replied(suggestion, passers), words[1:])
        return
    for end in range(1, len(words) + 1):
        is_next = end == 1 and words[0] in _SHOW
        for seat in waiting[:1] if is_next else _seats(log, words[:end]):
            if seat in waiting:
                passed = _replied(suggestion, waiting[: waiting.index(seat)])
                yield from _with_show(log, passed, seat, words[end:])


def _with_show(log: Log, suggestion: Suggestion, seat: Seat, words: Phrase) -> Iterator[Suggestion]:
    game = log.game
    if words and words[0] in _PASS:
        return  # "Bob no" is a pass, as in any log
    words = words[1:] if words and words[0] in _SHOW else words
    mine = [card for card in suggestion.trio if card in game.hand] if seat == game.me else []
    if len(mine) > 1 and not words:
        yield suggestion  # left waiting on me, so that I can be told which to show
        return
    shown: list[tuple[Card | None, int]] = [(mine[0] if len(mine) == 1 else None, 0)]
    for end in range(1, len(words) + 1):
        shown += [(card, end) for card in _cards(log, words[:end], suggestion.trio)]
    for card, end in shown:
        replies = (*suggestion.replies, Showed(seat, card))
        yield from _with_replies(log, replace(suggestion, replies=replies), words[end:])


def _replied(suggestion: Suggestion, passers: Sequence[Seat]) -> Suggestion:
    passes = (Passed(seat) for seat in passers)
    return replace(suggestion, replies=(*suggestion.replies, *passes))


def _cards(log: Log, words: Phrase, among: Sequence[Card]) -> list[Card]:
    return [card for card in log.cards.lexicon.find(words) if card in among]


def _seats(log: Log, words: Phrase) -> list[Seat]:
    players = log.game.table.players
    return [players.index(name) for name in log.players.find(words) if name in players]
