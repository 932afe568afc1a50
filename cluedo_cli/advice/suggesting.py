"""The suggestion that does most for my chance of winning."""

from collections.abc import Sequence
from itertools import chain, product
from typing import NamedTuple

import numpy as np

from cluedo_cli.advice.predicted_replies import (
    TIE_BREAKS,
    cross_tally,
    places_in_line,
    reply_batches,
    reply_count,
)
from cluedo_cli.advice.win_chance import Race, best_guess
from cluedo_cli.game.deck import ROOM, Card, Trio, as_trio
from cluedo_cli.game.game import Game
from cluedo_cli.game.table import Seat
from cluedo_cli.odds.arrays import Floats
from cluedo_cli.rivals.posterior import WeighedDeals

_LIKELIEST = 4  # cards of each category that are worth trying
_MOST_OUTCOMES = 50_000  # pairs of a trio and a reply that are weighed at once, to bound the memory


class Option(NamedTuple):
    """A suggestion that I could make, and what it is worth to me."""

    trio: Trio
    wins: float  # my chance to win the game, if I suggest this
    settles: tuple[float, ...]  # by category: the chance that the reply leaves only one card


def shortlist(game: Game, me: Seat, weighed_deals: WeighedDeals) -> list[list[Card]]:
    """The cards worth naming in each category.

    They are the likeliest cards, and the one of the rest that is least likely to draw an early
    reply.
    """
    inside = weighed_deals.inside
    lateness = (places_in_line(game, me, weighed_deals.deals) @ weighed_deals.weights).round(6)
    # Of my own cards, the one that the rivals still suspect hides the most.
    suspected = np.zeros(len(inside))
    for notepad, card in product(weighed_deals.notepads.values(), game.hand):
        suspected[card] += (notepad.candidates >> card & 1) @ weighed_deals.weights
    choices = []
    for category in game.table.deck.categories:
        likely = sorted((card for card in category if inside[card] > 0), key=lambda c: -inside[c])
        cards = likely[:_LIKELIEST]
        rest = sorted({*category} - {*cards}, key=lambda c: (-lateness[c], -suspected[c], c))
        # Where two do equally well for me, the first is taken: it keeps a found card quiet.
        choices.append(rest[:1] + cards)
    return choices


def weigh_suggestions(
    race: Race, me: Seat, weighed_deals: WeighedDeals, choices: Sequence[Sequence[Card]]
) -> list[Option]:
    """Work out my chance to win with each trio of these suspects, weapons and rooms, best first."""
    trios = [as_trio(cards) for cards in product(*choices)]
    return sorted(weigh_trios(race, me, weighed_deals, trios), key=lambda option: -option.wins)


def weigh_trios(
    race: Race, me: Seat, weighed_deals: WeighedDeals, trios: Sequence[Trio]
) -> list[Option]:
    """The option of each of these trios, in their order."""
    step = max(1, _MOST_OUTCOMES // reply_count(race.game))
    parts = (
        _weighed(race, me, weighed_deals, list(trios[at : at + step]))
        for at in range(0, len(trios), step)
    )
    return list(chain.from_iterable(parts))


def _weighed(race: Race, me: Seat, weighed_deals: WeighedDeals, trios: list[Trio]) -> list[Option]:
    """Each trio's option, as an expectation over its replies (a one-step lookahead)."""
    game, weights, replies = race.game, weighed_deals.weights, reply_count(race.game)
    inside = weighed_deals.deals == game.table.envelope
    categories = game.table.deck.categories
    cards = [(inside[category].argmax(axis=0), len(category)) for category in categories]
    ties = np.arange(len(weights)) % TIE_BREAKS
    # People forget what they showed, so a card that I have seen needn't be the reply.
    remembers = np.arange(len(weights)) >= race.model.guesses.forgets_shown * len(weights)
    batches = [
        [cross_tally(batch.copy(), card, (replies, size), weights) for card, size in cards]
        for batch in reply_batches(game, me, weighed_deals.deals, ties, trios, remembers)
    ]
    tables = [np.concatenate(parts) for parts in zip(*batches, strict=True)]
    # With everyone answering, few of all the replies can follow any one trio.
    trio, reply = np.nonzero(tables[0].any(axis=2))
    chance = tables[0][trio, reply].sum(axis=1)
    after = [table[trio, reply] / chance[:, None] for table in tables]
    rooms = np.array(trios)[trio, ROOM].tolist()
    # After the reply I will accuse or wait, whichever is better then.
    wins = np.maximum(best_guess(after), race.by_waiting(after, rooms))

    def expected(outcomes: Floats) -> list[float]:
        return list(np.bincount(trio, chance * outcomes).round(9).tolist())

    settles = zip(*(expected(np.count_nonzero(odds, axis=1) == 1) for odds in after), strict=True)
    return list(map(Option, trios, expected(wins), settles))


def best_by_room(options: Sequence[Option]) -> dict[Card, Option]:
    """The best option in each room, from options that are sorted best first."""
    return {option.trio[ROOM]: option for option in reversed(options)}
