"""The suggestion that does most for my chance of winning."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from cluedo_cli.advice import race
from cluedo_cli.advice.leaks import bits_leaked
from cluedo_cli.advice.outcomes import (
    TIE_BREAKS,
    cross_tally,
    places_in_line,
    reply_batches,
    reply_count,
)
from cluedo_cli.advice.tactics import Tactics
from cluedo_cli.game.deck import ROOM, Card, Trio, as_trio
from cluedo_cli.game.game import Game
from cluedo_cli.game.table import Seat
from cluedo_cli.odds.arrays import Floats, entropy, totals
from cluedo_cli.rivals.reading import WeighedDeals

_TURNS_PER_BIT = 0.4
_LIKELIEST = 4  # cards of each category that are worth trying
_LEAST_DANGER = 0.05  # even far from the end, a turn saved is worth something


class Option(NamedTuple):
    trio: Trio
    worth: float  # in turns, after the race and the leaks are counted
    saved: float  # turns that I expect it to save
    leaked: float  # bits, to the average rival


def weigh_suggestions(
    game: Game,
    me: Seat,
    reading: WeighedDeals,
    tactics: Tactics,
    rng: "np.random.Generator",
    every_room: bool = False,
) -> list[Option]:
    """The suggestions worth thinking about, best first."""
    trios = _shortlist(game, me, reading, every_room)
    now = race.size_up_race(game, reading)
    bits, saved, worth = _outcomes(game, me, reading, trios, now, rng)
    if not tactics.look_ahead:
        worth = saved = bits * _TURNS_PER_BIT
    leaked = bits_leaked(game, me, reading, trios, rng) if tactics.secrecy else np.zeros(len(trios))
    rows = np.column_stack([worth - tactics.secrecy * leaked, saved, leaked]).round(9).tolist()
    return sorted(
        (Option(t, *row) for t, row in zip(trios, rows, strict=True)), key=lambda o: -o.worth
    )


def _shortlist(game: Game, me: Seat, reading: WeighedDeals, every_room: bool) -> list[Trio]:
    """In each category: the likeliest cards, and the one least likely to draw an early reply."""
    table, inside = game.table, reading.inside
    lateness = (places_in_line(game, me, reading.deals) @ reading.weights).round(6)
    # Of my own cards, the one that the rivals still suspect hides the most.
    suspected = np.zeros(len(inside))
    for notepad, card in product(reading.notepads.values(), game.hand):
        suspected[card] += (notepad.candidates >> card & 1) @ reading.weights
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
    reading: WeighedDeals,
    trios: Sequence[Trio],
    now: race.Race,
    rng: "np.random.Generator",
) -> Floats:
    """Three rows, by trio: the bits that I learn, the turns that I save, and my gain in the race.

    The gain is given in turns too: how many fewer would be worth as much.
    """
    weights, replies, kinds = reading.weights, reply_count(game), game.table.deck.categories
    inside = reading.deals == game.table.envelope
    cards = [(inside[kind].argmax(axis=0), len(kind)) for kind in kinds]
    bits_now = sum(entropy(totals(card, weights)) for card, _ in cards)
    danger = min(max(now.danger, _LEAST_DANGER), 1 - _LEAST_DANGER)
    ties = rng.integers(TIE_BREAKS, size=len(weights))
    rows = []
    for batch in reply_batches(game, me, reading.deals, ties, trios):
        tables = [cross_tally(batch.copy(), card, (replies, size), weights) for card, size in cards]
        chance = tables[0].sum(axis=2)  # by trio and reply
        after = [table / np.maximum(chance, 1e-300)[:, :, None] for table in tables]
        bits, turns = sum(entropy(p, axis=2) for p in after), race.turns_needed(after)
        # After the reply I will accuse or wait, whichever is better then.
        by_accusing = np.prod([p.max(axis=2) for p in after], axis=0)
        wins = np.maximum(by_accusing, race.by_waiting(turns, danger))
        rows.append((chance * [bits_now - bits, now.turns - turns, wins]).sum(axis=2))
    outcomes = np.hstack(rows)
    stay, sooner = race.by_waiting(np.array([now.turns, now.turns - 1]), danger)
    outcomes[2] = np.log(outcomes[2] / stay) / np.log(sooner / stay)
    return outcomes


def best_by_room(options: Sequence[Option]) -> dict[Card, Option]:
    return {option.trio[ROOM]: option for option in reversed(options)}
