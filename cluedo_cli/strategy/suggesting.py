"""The suggestion that does most for my chance of winning."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from cluedo_cli.game.deck import ROOM, Card, Trio, as_trio
from cluedo_cli.game.game import Game
from cluedo_cli.game.table import Seat
from cluedo_cli.odds.arrays import Floats, Ints, entropy, totals
from cluedo_cli.odds.behaviour import Reading
from cluedo_cli.odds.chances import envelope_indices
from cluedo_cli.strategy import race
from cluedo_cli.strategy.leaks import bits_leaked
from cluedo_cli.strategy.replies import (
    TIE_BREAKS,
    cross_tally,
    places_in_line,
    reply_batches,
    reply_count,
)
from cluedo_cli.strategy.tactics import Tactics

_LIKELIEST = 4  # cards of each category that are worth trying
_DEALS_PER_CELL = 6  # with fewer, judge each category by itself


class Option(NamedTuple):
    trio: Trio
    worth: float  # in bits, after look-ahead and leaks
    bits: float  # that I expect to learn
    leaked: float


def weigh_suggestions(
    game: Game,
    me: Seat,
    reading: Reading,
    tactics: Tactics,
    rng: "np.random.Generator",
    every_room: bool = False,
) -> list[Option]:
    """The suggestions worth thinking about, best first."""
    trios = _shortlist(game, me, reading, every_room)
    now = race.size_up_race(game, reading)
    bits, worth = _outcomes(game, me, reading, trios, now.danger, rng)
    worth = worth if tactics.look_ahead and reading.dangers else bits
    leaked = bits_leaked(game, me, reading, trios, rng) if tactics.secrecy else np.zeros(len(trios))
    rows = np.column_stack([worth - tactics.secrecy * leaked, bits, leaked]).round(9).tolist()
    return sorted(
        (Option(t, *row) for t, row in zip(trios, rows, strict=True)), key=lambda o: -o.worth
    )


def _shortlist(game: Game, me: Seat, reading: Reading, every_room: bool) -> list[Trio]:
    """In each category: the likeliest cards, and the one least likely to draw an early reply."""
    table = game.table
    inside = (reading.deals == table.envelope) @ reading.weights
    lateness = (places_in_line(game, me, reading.deals) @ reading.weights).round(6)
    # Of my own cards, the one that the rivals still suspect hides the most.
    suspected = np.zeros(len(inside))
    for mind, card in product(reading.minds.values(), game.hand):
        suspected[card] += (mind.candidates >> card & 1) @ reading.weights
    choices = []
    for category, kind in enumerate(table.deck.categories):
        likely = sorted((card for card in kind if inside[card] > 0), key=lambda card: -inside[card])
        cards = likely[:_LIKELIEST]
        rest = [card for card in kind if card not in cards]
        cards += sorted(rest, key=lambda card: (-lateness[card], -suspected[card]))[:1]
        choices.append(list(kind) if every_room and category == ROOM else cards)
    return [as_trio(cards) for cards in product(*choices)]


def _outcomes(
    game: Game,
    me: Seat,
    reading: Reading,
    trios: Sequence[Trio],
    danger: float,
    rng: "np.random.Generator",
) -> tuple[Floats, Floats]:
    """By trio: the bits that I expect to learn, and the gain in winning chance as bits."""
    weights, replies = reading.weights, reply_count(game)
    parts = _parts_of_envelope(game, reading, replies)
    ties = rng.integers(TIE_BREAKS, size=len(weights))
    bits_now = sum(float(entropy(totals(labels, weights))) for labels, _ in parts)
    learnt, wins = [], []
    for batch in reply_batches(game, me, reading.deals, ties, trios):
        bits, best = np.zeros((len(batch), replies)), np.ones((len(batch), replies))
        for labels, size in parts:
            table = cross_tally(batch.copy(), labels, (replies, size), weights)
            chance = table.sum(axis=2)
            table /= np.maximum(chance, 1e-300)[:, :, None]
            bits += entropy(table, axis=2)
            best *= table.max(axis=2)
        learnt.append(bits_now - (chance * bits).sum(axis=1))
        # After the reply I will accuse or wait, whichever is better then.
        wins.append((chance * np.maximum(best, race.by_waiting(bits, danger))).sum(axis=1))
    gains = np.concatenate(wins) / max(float(race.by_waiting(bits_now, danger)), 1e-6)
    return np.concatenate(learnt), np.log2(gains) / race.BIT_COST


def _parts_of_envelope(game: Game, reading: Reading, replies: int) -> list[tuple[Ints, int]]:
    """Labels for the deals: the whole envelope if there are deals enough, else each category."""
    table, weights = game.table, reading.weights
    drawn, labels = np.unique(envelope_indices(table, reading.deals), return_inverse=True)
    envelopes = 2 ** entropy(totals(labels, weights))
    if envelopes * min(replies, 6) * _DEALS_PER_CELL <= 1 / (weights @ weights) or len(drawn) < 12:
        return [(labels, len(drawn))]
    inside = reading.deals == table.envelope
    return [(inside[kind].argmax(axis=0), len(kind)) for kind in table.deck.categories]


def best_by_room(options: Sequence[Option]) -> dict[Card, Option]:
    return {option.trio[ROOM]: option for option in reversed(options)}
