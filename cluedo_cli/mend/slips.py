"""The slips that a line may hide: what may really have happened, and how often that is so."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from cluedo_cli.game.deck import Card, as_trio
from cluedo_cli.game.events import Accusation, Event, Reply, Sighting, Suggestion, Verb
from cluedo_cli.game.game import Game
from cluedo_cli.game.table import Seat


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
    passes = [at for at, reply in enumerate(suggestion.replies) if not reply.showed]
    for at in passes:
        seat = suggestion.replies[at].seat
        before, after = suggestion.replies[:at], suggestion.replies[at + 1 :]
        kept = after if game.table.all_answer else ()
        # The seats after it did reply, so what they said is kept as loose facts.
        facts = () if kept else tuple(_as_sighting(suggestion, reply) for reply in after)
        mended = replace(suggestion, replies=(*before, Reply(seat, True), *kept))
        reason = f"{game.table.players[seat]} overlooked a card and passed."
        yield Rewrite((mended, *facts), OVERLOOKED / (len(passes) + 1), reason)


def _as_sighting(suggestion: Suggestion, reply: Reply) -> Sighting:
    if reply.card is not None:
        return Sighting(suggestion.line, reply.seat, "has", (reply.card,))
    verb: Verb = "has one of" if reply.showed else "lacks"
    return Sighting(suggestion.line, reply.seat, verb, suggestion.trio)


def _wrong_shower(game: Game, suggestion: Suggestion) -> Iterator[Rewrite]:
    names, order = game.table.players, game.table.after(suggestion.seat)
    for noted in (reply for reply in suggestion.replies if reply.showed):
        others = [r for r in suggestion.replies if r.showed and r != noted]
        for seat in set(order) - {noted.seat, *(reply.seat for reply in others)}:
            card = noted.card if game.me != noted.seat else None
            replies = _replies(game, order, [*others, Reply(seat, True, card)])
            reason = f"It was {names[seat]} who showed, not {names[noted.seat]}."
            # I would know if it was I who showed.
            weight = WRONG_PLAYER / len(order) * (RARE if game.me in (seat, noted.seat) else 1)
            yield Rewrite((replace(suggestion, replies=replies),), weight, reason)
        mended = replace(suggestion, replies=_replies(game, order, others))
        yield Rewrite((mended,), RARE / len(order), f"{names[noted.seat]} showed nothing.")


def _replies(game: Game, order: list[Seat], shows: list[Reply]) -> tuple[Reply, ...]:
    """The whole round of replies in which just these seats showed."""
    by_seat = {reply.seat: reply for reply in shows}
    if shows and not game.table.all_answer:
        order = order[: order.index(shows[0].seat) + 1]
    return tuple(by_seat.get(seat, Reply(seat, False)) for seat in order)


def _wrong_shown(game: Game, suggestion: Suggestion) -> Iterator[Rewrite]:
    deck = game.table.deck
    for noted in suggestion.replies:
        for card in suggestion.trio:
            if noted.card is not None and noted.card != card:
                replies = (r._replace(card=card) if r == noted else r for r in suggestion.replies)
                who = game.table.players[noted.seat]
                reason = f"{who} showed {deck.spoken(card)}, not {deck.spoken(noted.card)}."
                mended = replace(suggestion, replies=tuple(replies))
                yield Rewrite((mended,), WRONG_SHOWN / 2, reason)


def _wrong_named(game: Game, play: Suggestion | Accusation) -> Iterator[Rewrite]:
    category = game.table.deck.category
    for noted, meant, weight in misnamed(game, play.trio):
        if category(noted) == category(meant):
            mended = replace(play, trio=as_trio({*play.trio, meant} - {noted}))
            if isinstance(mended, Suggestion):
                replies = (r._replace(card=meant) if r.card == noted else r for r in mended.replies)
                mended = replace(mended, replies=tuple(replies))
                weight *= RARE if any(reply.card == meant for reply in mended.replies) else 1
            yield Rewrite((mended,), weight, misnaming(game, noted, meant))


def _wrong_suggester(game: Game, suggestion: Suggestion) -> Iterator[Rewrite]:
    table, shows = game.table, [reply for reply in suggestion.replies if reply.showed]
    accusations = (event for event in game.events if isinstance(event, Accusation))
    out = {event.seat for event in accusations if event.line <= suggestion.line}
    for seat in set(table.seats) - {suggestion.seat, *out, *(reply.seat for reply in shows)}:
        mended = replace(suggestion, seat=seat, replies=_replies(game, table.after(seat), shows))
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
