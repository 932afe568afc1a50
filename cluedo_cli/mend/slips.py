"""The slips that a line may hide: what may really have happened, and how often that is so."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple, assert_never

from cluedo_cli.game.deck import CATEGORIES, Card
from cluedo_cli.game.events import (
    Accusation,
    Event,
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
from cluedo_cli.game.game import Game
from cluedo_cli.game.replies import asked, finished, is_whole
from cluedo_cli.game.table import Seat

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
    reason: str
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
                yield Rewrite((replace(event, right=False),), RARE / 3, "The accusation was wrong.")
        case Sighting() | HeldAmong():
            yield from _wrong_fact(game, event)
        case Peek(card=int(card)):
            for noted, meant, chance in misnamed(game, (card,)):
                yield Rewrite((replace(event, card=meant),), chance, misnaming(game, noted, meant))
        case Peek() | Roll() | Move() | Skip() | Leaving():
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
        reason = "If you can't say who showed, write `someone shows`."
        yield Rewrite((replace(event, replies=unsure),), WRONG_PLAYER, reason)
    for reply in event.replies:
        if isinstance(reply, Passed):
            reason = f"If you aren't sure that {names[reply.seat]} passed, leave it open."
            yield Rewrite((_with(event, Skipped(reply.seat)),), OVERLOOKED, reason)
    shown = {reply.card for reply in event.replies if isinstance(reply, Showed | MayHaveShown)}
    for card in set(event.cards) - shown:
        reason = f"If you aren't sure of the {CATEGORIES[deck.category(card)]}, write `?` for it."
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


def misnaming(game: Game, noted: Card, meant: Card) -> str:
    """The sentence that tells the user that one card was written for another."""
    deck = game.table.deck
    return f"The card was {deck.spoken(meant)}, not {deck.spoken(noted)}."


def _with(suggestion: Suggestion, reply: Reply) -> Suggestion:
    """The suggestion with this reply in place of that seat's old one."""
    replies = (reply if old.seat == reply.seat else old for old in suggestion.replies)
    return replace(suggestion, replies=tuple(replies))


def _overlooked(game: Game, suggestion: Suggestion) -> Iterator[Rewrite]:
    for passed in (reply for reply in suggestion.replies if isinstance(reply, Passed)):
        seat = passed.seat
        reason = f"{game.table.players[seat]} overlooked a card and passed."
        if not is_whole(suggestion):
            yield Rewrite((_with(suggestion, Skipped(seat)),), OVERLOOKED, reason, seat)
            continue
        yield Rewrite(with_late_show(game, suggestion, Showed(seat)), OVERLOOKED, reason, seat)


def with_late_show(game: Game, suggestion: Suggestion, show: Showed) -> tuple[Event, ...]:
    """The suggestion with this show in place of a pass.

    The seats after it did reply, so what they said is kept as loose facts.
    """
    mended, heard = _with(suggestion, show), len(asked(game.table, suggestion, [show.seat]))
    later = mended.replies[heard:] if is_whole(suggestion) else ()
    facts = (fact for reply in later for fact in _as_facts(suggestion, reply))
    return replace(mended, replies=mended.replies[:heard]), *facts


def _as_facts(suggestion: Suggestion, reply: Reply) -> list[Sighting]:
    """What a reply to a whole suggestion proves, as sightings that stand without it."""
    match reply:
        case Passed(seat):
            return [Sighting(suggestion.line, seat, "lacks", suggestion.cards)]
        case Showed(seat, card):
            if card is None:
                return [Sighting(suggestion.line, seat, "has one of", suggestion.cards)]
            return [Sighting(suggestion.line, seat, "has", (card,))]
        case Skipped() | MayHaveShown():
            return []
        case _:
            assert_never(reply)


def _wrong_shower(game: Game, suggestion: Suggestion) -> Iterator[Rewrite]:
    table, order = game.table, asked(game.table, suggestion)
    rivals = max(len(set(order) - {game.me}) - 1, 1)
    for noted in suggestion.shows:
        others = [show for show in suggestion.shows if show != noted]
        for seat in set(order) - {show.seat for show in suggestion.shows}:
            card = noted.card if game.me != noted.seat else None
            mended = finished(table, suggestion, [*others, Showed(seat, card)])
            reason = f"It was {table.players[seat]} who showed, not {table.players[noted.seat]}."
            # I would know if it was I who showed.
            chance = WRONG_PLAYER / rivals * (RARE if game.me in (seat, noted.seat) else 1)
            yield Rewrite((mended,), chance, reason)
        reason = f"{table.players[noted.seat]} showed nothing."
        yield Rewrite((finished(table, suggestion, others),), RARE * WRONG_PLAYER / rivals, reason)


def _wrong_shown(game: Game, suggestion: Suggestion) -> Iterator[Rewrite]:
    deck = game.table.deck
    for noted in suggestion.shows:
        for card in suggestion.cards:
            if noted.card is not None and noted.card != card:
                who = game.table.players[noted.seat]
                reason = f"{who} showed {deck.spoken(card)}, not {deck.spoken(noted.card)}."
                yield Rewrite(
                    (_with(suggestion, Showed(noted.seat, card)),), WRONG_SHOWN / 2, reason
                )


def _wrong_named(game: Game, play: Suggestion | Accusation) -> Iterator[Rewrite]:
    category = game.table.deck.category
    for noted, meant, chance in misnamed(game, play.cards):
        if category(noted) == category(meant):
            mended = replace(play, cards=tuple(sorted({*play.cards, meant} - {noted})))
            if isinstance(mended, Suggestion):
                for reply in mended.replies:
                    if isinstance(reply, Showed | MayHaveShown) and reply.card == noted:
                        mended = _with(mended, replace(reply, card=meant))
                        chance *= RARE
            yield Rewrite((mended,), chance, misnaming(game, noted, meant))


def _wrong_suggester(game: Game, suggestion: Suggestion) -> Iterator[Rewrite]:
    table, shows = game.table, suggestion.shows
    accusations = (event for event in game.events if isinstance(event, Accusation))
    out = {event.seat for event in accusations if event.line <= suggestion.line} | suggestion.absent
    for seat in set(table.seats) - {suggestion.seat, *out, *(show.seat for show in shows)}:
        mended = finished(table, replace(suggestion, seat=seat), shows)
        reason = (
            f"It was {table.players[seat]} who suggested, not {table.players[suggestion.seat]}."
        )
        yield Rewrite((mended,), RARE * WRONG_PLAYER / len(table.seats), reason)


def _wrong_fact(game: Game, fact: Sighting | HeldAmong) -> Iterator[Rewrite]:
    names = game.table.holder_names
    for noted, meant, chance in misnamed(game, fact.cards):
        mended = replace(fact, cards=tuple(sorted({*fact.cards, meant} - {noted})))
        yield Rewrite((mended,), chance, misnaming(game, noted, meant))
    if isinstance(fact, Sighting):
        for seat in set(game.table.seats) - {fact.holder}:
            reason = f"It was {names[seat]}, not {names[fact.holder]}."
            yield Rewrite((replace(fact, holder=seat),), WRONG_PLAYER / len(names), reason)
