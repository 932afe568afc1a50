"""The slips that a line may hide: what may really have happened, and how often that is so."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from cluedo_cli.game.deck import Card, as_trio
from cluedo_cli.game.events import (
    Accusation,
    Event,
    Passed,
    Reply,
    Showed,
    Sighting,
    Suggestion,
    Verb,
)
from cluedo_cli.game.game import Game
from cluedo_cli.game.replies import finished


class Rewrite(NamedTuple):
    """Events to put in place of one. `weight` is the chance of this very slip, up to a factor."""

    events: tuple[Event, ...]
    weight: float
    reason: str


# Our guess at how common each kind is. A kind's weight is shared among its possible forms.
OVERLOOKED, WRONG_PLAYER, WRONG_SHOWN, WRONG_NAMED, RARE = 1.0, 1.0, 1.0, 1.0, 0.15


def rewrites(game: Game, event: Event) -> Iterator[Rewrite]:
    match event:
        case Suggestion():
            yield from _overlooked(game, event)
            yield from _wrong_shower(game, event)
            yield from _wrong_shown(game, event)
            yield from _wrong_named(game, event)
            yield from _wrong_suggester(game, event)
        case Accusation():
            yield from _wrong_named(game, event)
            if event.right:
                yield Rewrite((replace(event, right=False),), RARE, "The accusation was wrong.")
        case Sighting():
            yield from _wrong_sighting(game, event)


def misnamed(game: Game, cards: tuple[Card, ...]) -> Iterator[tuple[Card, Card, float]]:
    """Each card that may have been written for another, that other, and the weight of it."""
    deck = game.table.deck
    for noted in cards:
        kind = deck.categories[deck.category(noted)]
        for meant in deck.cards:
            if meant not in cards:
                share = 1 / len(kind) if meant in kind else RARE / len(deck.cards)
                yield noted, meant, WRONG_NAMED * share / len(cards)


def misnaming(game: Game, noted: Card, meant: Card) -> str:
    deck = game.table.deck
    return f"The card was {deck.spoken(meant)}, not {deck.spoken(noted)}."


def _overlooked(game: Game, suggestion: Suggestion) -> Iterator[Rewrite]:
    passers = [reply.seat for reply in suggestion.replies if isinstance(reply, Passed)]
    for seat in passers:
        replies = finished(game.table, suggestion, [*suggestion.shows, Showed(seat)]).replies
        mended = replace(suggestion, replies=replies[: len(suggestion.replies)])
        # The seats after it did reply, so what they said is kept as loose facts.
        facts = [_as_sighting(suggestion, reply) for reply in suggestion.replies[len(replies) :]]
        reason = f"{game.table.players[seat]} overlooked a card and passed."
        yield Rewrite((mended, *facts), OVERLOOKED / (len(passers) + 1), reason)


def _as_sighting(suggestion: Suggestion, reply: Reply) -> Sighting:
    if isinstance(reply, Showed) and reply.card is not None:
        return Sighting(suggestion.line, reply.seat, "has", (reply.card,))
    verb: Verb = "has one of" if isinstance(reply, Showed) else "lacks"
    return Sighting(suggestion.line, reply.seat, verb, suggestion.trio)


def _wrong_shower(game: Game, suggestion: Suggestion) -> Iterator[Rewrite]:
    table, order = game.table, game.table.after(suggestion.seat)
    for noted in suggestion.shows:
        others = [show for show in suggestion.shows if show != noted]
        for seat in set(order) - {show.seat for show in suggestion.shows}:
            card = noted.card if game.me != noted.seat else None
            mended = finished(table, suggestion, [*others, Showed(seat, card)])
            reason = f"It was {table.players[seat]} who showed, not {table.players[noted.seat]}."
            # I would know if it was I who showed.
            weight = WRONG_PLAYER / len(order) * (RARE if game.me in (seat, noted.seat) else 1)
            yield Rewrite((mended,), weight, reason)
        reason = f"{table.players[noted.seat]} showed nothing."
        yield Rewrite((finished(table, suggestion, others),), RARE / len(order), reason)


def _wrong_shown(game: Game, suggestion: Suggestion) -> Iterator[Rewrite]:
    deck = game.table.deck
    for noted in suggestion.shows:
        for card in suggestion.trio:
            if noted.card is not None and noted.card != card:
                who = game.table.players[noted.seat]
                reason = f"{who} showed {deck.spoken(card)}, not {deck.spoken(noted.card)}."
                yield Rewrite((_showing(suggestion, noted.card, card),), WRONG_SHOWN / 2, reason)


def _showing(suggestion: Suggestion, noted: Card, meant: Card) -> Suggestion:
    replies = (
        Showed(r.seat, meant) if r == Showed(r.seat, noted) else r for r in suggestion.replies
    )
    return replace(suggestion, replies=tuple(replies))


def _wrong_named(game: Game, play: Suggestion | Accusation) -> Iterator[Rewrite]:
    category = game.table.deck.category
    for noted, meant, weight in misnamed(game, play.trio):
        if category(noted) == category(meant):
            mended = replace(play, trio=as_trio({*play.trio, meant} - {noted}))
            if isinstance(mended, Suggestion):
                mended = _showing(mended, noted, meant)
                weight *= RARE if any(show.card == meant for show in mended.shows) else 1
            yield Rewrite((mended,), weight, misnaming(game, noted, meant))


def _wrong_suggester(game: Game, suggestion: Suggestion) -> Iterator[Rewrite]:
    table, shows = game.table, suggestion.shows
    accusations = (event for event in game.events if isinstance(event, Accusation))
    out = {event.seat for event in accusations if event.line <= suggestion.line}
    for seat in set(table.seats) - {suggestion.seat, *out, *(reply.seat for reply in shows)}:
        mended = finished(table, replace(suggestion, seat=seat), shows)
        meant, noted = table.players[seat], table.players[suggestion.seat]
        reason = f"It was {meant} who suggested, not {noted}."
        yield Rewrite((mended,), RARE / len(table.seats), reason)


def _wrong_sighting(game: Game, sighting: Sighting) -> Iterator[Rewrite]:
    names = game.table.holder_names
    for noted, meant, weight in misnamed(game, sighting.cards):
        mended = replace(sighting, cards=tuple(sorted({*sighting.cards, meant} - {noted})))
        yield Rewrite((mended,), weight, misnaming(game, noted, meant))
    for seat in set(game.table.seats) - {sighting.holder}:
        reason = f"It was {names[seat]}, not {names[sighting.holder]}."
        yield Rewrite((replace(sighting, holder=seat),), WRONG_PLAYER / len(names), reason)
