"""The slips that a line may hide: what may really have happened, and how often that is so."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple, assert_never

from cluedo_cli.game.corrections import with_late_show, with_reply
from cluedo_cli.game.deck import CATEGORIES, Card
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
    Roll,
    Showed,
    Sighting,
    Skip,
    Skipped,
    Suggestion,
)
from cluedo_cli.game.game import Game
from cluedo_cli.game.replies import asked, finished, is_whole
from cluedo_cli.game.table import Seat
from cluedo_cli.wording.errors import repairs as reasons
from cluedo_cli.wording.message import Message

# Our guess at how the slips in a suggestion's line are shared out. A missed turn does no harm.
OVERLOOKED, WRONG_PLAYER, WRONG_SHOWN, WRONG_NAMED, MISSED = 0.3, 0.2, 0.1, 0.2, 0.2
RARE = 0.1  # of a common kind's share, for a kind that is stranger
LEFT_OUT = 0.2  # a card missing from `hand:`, which we take to be as common as a wrong one
HEADER_CARE = 0.3  # a header is written with more care than a turn


class Rewrite(NamedTuple):
    """What may really have happened, in place of one noted event.

    `chance` is how likely a slip is to turn these events into the one that was noted.
    """

    events: tuple[Event, ...]
    chance: float
    reason: Message
    careless: Seat | None = None  # who overlooked a card


def rewrites(game: Game, event: Event) -> Iterator[Rewrite]:
    """Each thing that may really have happened, if this event was noted with a slip."""
    match event:
        case Suggestion():
            yield from _overlooked(game, event)
            yield from _wrong_shown(game, event)
            yield from _wrong_named(game, event)
            if all(isinstance(reply, Passed | Showed) for reply in event.replies):
                yield from _wrong_shower(game, event)
                yield from _wrong_suggester(game, event)
        case Accusation():
            yield from _wrong_named(game, event)
            if event.right:
                yield Rewrite((replace(event, right=False),), RARE / 3, reasons.ACCUSED_WRONGLY)
        case Sighting() | HeldAmong():
            yield from _wrong_fact(game, event)
        case Peek(card=int(card)):
            for noted, meant, chance in misnamed(game, (card,)):
                yield Rewrite((replace(event, card=meant),), chance, misnaming(game, noted, meant))
        case Peek() | Roll() | Move() | Skip() | Leaving() | EveryoneMoves():
            pass  # these give no facts, so no clash can be blamed on them
        case _:
            assert_never(event)


def admissions(game: Game, event: Event) -> Iterator[Rewrite]:
    """The honest repairs, which say what wasn't caught instead of guessing at it."""
    if not isinstance(event, Suggestion):
        return
    names, deck = game.table.players, game.table.deck
    if len(event.shows) == 1 and not game.table.all_answer:
        unsure = tuple(MayHaveShown(seat, event.shows[0].card) for seat in asked(game.table, event))
        reason = reasons.UNSURE_OF_SHOWER
        yield Rewrite((replace(event, replies=unsure),), WRONG_PLAYER, reason)
    for reply in event.replies:
        if isinstance(reply, Passed):
            reason = reasons.UNSURE_OF_PASS(player=names[reply.seat])
            yield Rewrite((with_reply(event, Skipped(reply.seat)),), OVERLOOKED, reason)
    shown = {reply.card for reply in event.replies if isinstance(reply, Showed | MayHaveShown)}
    for card in set(event.cards) - shown:
        reason = reasons.UNSURE_OF_CARD(category=CATEGORIES[deck.category(card)])
        cards = tuple(other for other in event.cards if other != card)
        yield Rewrite((replace(event, cards=cards),), WRONG_NAMED / 3, reason)


def misnamed(game: Game, cards: tuple[Card, ...]) -> Iterator[tuple[Card, Card, float]]:
    """Each card that may have been written for another, that other, and the chance of it."""
    deck = game.table.deck
    for noted in cards:
        kind = deck.categories[deck.category(noted)]
        for meant in deck.cards:
            if meant not in cards:
                share = 1 / (len(kind) - 1) if meant in kind else RARE / len(deck.cards)
                yield noted, meant, WRONG_NAMED * share / len(cards)


def misnaming(game: Game, noted: Card, meant: Card) -> Message:
    """The reason that one card was written for another."""
    deck = game.table.deck
    return reasons.OTHER_CARD(card=deck.spoken(meant), noted=deck.spoken(noted))


def _overlooked(game: Game, suggestion: Suggestion) -> Iterator[Rewrite]:
    for passed in (reply for reply in suggestion.replies if isinstance(reply, Passed)):
        seat = passed.seat
        reason = reasons.OVERLOOKED(player=game.table.players[seat])
        if not is_whole(suggestion):
            yield Rewrite((with_reply(suggestion, Skipped(seat)),), OVERLOOKED, reason, seat)
            continue
        yield Rewrite(
            with_late_show(game.table, suggestion, Showed(seat)), OVERLOOKED, reason, seat
        )


def _wrong_shower(game: Game, suggestion: Suggestion) -> Iterator[Rewrite]:
    table, order = game.table, asked(game.table, suggestion)
    rivals = max(len(set(order) - {game.me}) - 1, 1)
    for noted in suggestion.shows:
        others = [show for show in suggestion.shows if show != noted]
        for seat in set(order) - {show.seat for show in suggestion.shows}:
            card = noted.card if game.me != noted.seat else None
            mended = finished(table, suggestion, [*others, Showed(seat, card)])
            reason = reasons.OTHER_SHOWER(
                player=table.players[seat], noted=table.players[noted.seat]
            )
            # I would know if it was I who showed.
            chance = WRONG_PLAYER / rivals * (RARE if game.me in (seat, noted.seat) else 1)
            yield Rewrite((mended,), chance, reason)
        reason = reasons.SHOWED_NOTHING(player=table.players[noted.seat])
        yield Rewrite((finished(table, suggestion, others),), RARE * WRONG_PLAYER / rivals, reason)


def _wrong_shown(game: Game, suggestion: Suggestion) -> Iterator[Rewrite]:
    deck = game.table.deck
    for noted in suggestion.shows:
        for card in suggestion.cards:
            if noted.card is not None and noted.card != card:
                who, was = game.table.players[noted.seat], deck.spoken(noted.card)
                reason = reasons.OTHER_CARD_SHOWN(player=who, card=deck.spoken(card), noted=was)
                yield Rewrite(
                    (with_reply(suggestion, Showed(noted.seat, card)),), WRONG_SHOWN / 2, reason
                )


def _wrong_named(game: Game, play: Suggestion | Accusation) -> Iterator[Rewrite]:
    category = game.table.deck.category
    for noted, meant, chance in misnamed(game, play.cards):
        if category(noted) == category(meant):
            mended = replace(play, cards=tuple(sorted({*play.cards, meant} - {noted})))
            if isinstance(mended, Suggestion):
                for reply in mended.replies:
                    if isinstance(reply, Showed | MayHaveShown) and reply.card == noted:
                        mended = with_reply(mended, replace(reply, card=meant))
                        chance *= RARE
            yield Rewrite((mended,), chance, misnaming(game, noted, meant))


def _wrong_suggester(game: Game, suggestion: Suggestion) -> Iterator[Rewrite]:
    table, shows = game.table, suggestion.shows
    accusations = (event for event in game.events if isinstance(event, Accusation))
    out = {event.seat for event in accusations if event.line <= suggestion.line} | suggestion.absent
    for seat in set(table.seats) - {suggestion.seat, *out, *(show.seat for show in shows)}:
        mended = finished(table, replace(suggestion, seat=seat), shows)
        reason = reasons.OTHER_ASKER(
            player=table.players[seat], noted=table.players[suggestion.seat]
        )
        yield Rewrite((mended,), RARE * WRONG_PLAYER / len(table.seats), reason)


def _wrong_fact(game: Game, fact: Sighting | HeldAmong) -> Iterator[Rewrite]:
    names = game.table.holder_names
    for noted, meant, chance in misnamed(game, fact.cards):
        mended = replace(fact, cards=tuple(sorted({*fact.cards, meant} - {noted})))
        yield Rewrite((mended,), chance, misnaming(game, noted, meant))
    if isinstance(fact, Sighting):
        for seat in set(game.table.seats) - {fact.holder}:
            reason = reasons.OTHER_HOLDER(player=names[seat], noted=names[fact.holder])
            yield Rewrite((replace(fact, holder=seat),), WRONG_PLAYER / len(names), reason)
