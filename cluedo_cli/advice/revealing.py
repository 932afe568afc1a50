"""The choices that a Clue card gives me: which card to name, to reveal, or to show one rival.

Each is judged by what it tells of the envelope, in bits.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from cluedo_cli.game.deck import Card
from cluedo_cli.game.game import Game, cards_shown, responders, seats_out
from cluedo_cli.game.table import Seat
from cluedo_cli.odds.arrays import entropy, totals
from cluedo_cli.rivals.posterior import WeighedDeals


class Giving(NamedTuple):
    """A card of mine that some rivals are to see."""

    card: Card
    seen_by: tuple[Seat, ...]  # those of them who have seen it already
    bits: float  # an estimate, of what it tells the others in all


class Naming(NamedTuple):
    """A card to name, which whoever holds it must reveal to everyone. All are estimates."""

    card: Card
    inside: float  # its chance of being in the envelope
    my_bits: float
    rivals_bits: float  # the mean, over those who are still in

    @property
    def lead(self) -> float:
        """The game is a race, so what counts is how much more I learn than they do."""
        return self.my_bits - self.rivals_bits


def rivals_still_in(game: Game, me: Seat) -> list[Seat]:
    out = seats_out(game)
    return [seat for seat in game.table.after(me) if seat not in out]


def least_telling(
    game: Game,
    me: Seat,
    mine: Sequence[Card],
    rivals: Sequence[Seat],
    read: Callable[[], WeighedDeals],
) -> Giving:
    """Choose a card that all these rivals have seen, or else the one that tells them least.

    `read` weighs the deals, which only a real choice is worth.
    """
    seen = {rival: cards_shown(replace(game, me=None), rival) for rival in rivals}
    givings = [Giving(card, tuple(r for r in rivals if card in seen[r]), 0.0) for card in mine]
    if again := [giving for giving in givings if len(giving.seen_by) == len(rivals)]:
        return again[0]
    spent = cards_shown(game, me)
    weighed = (
        giving._replace(bits=sum(_bits_revealed(game, read(), r, giving.card) for r in rivals))
        for giving in givings
    )
    return min(weighed, key=lambda giving: (round(giving.bits, 3), giving.card not in spent))


def namings(game: Game, me: Seat, weighed_deals: WeighedDeals, category: int) -> list[Naming]:
    """Each card of a category as the one to name, best first."""
    table, cards = game.table, game.table.deck.categories[category]
    rivals, weights = rivals_still_in(game, me), weighed_deals.weights
    answer = (weighed_deals.deals[cards] == table.envelope).argmax(axis=0)
    # Nobody speaks for the envelope, the pile, or the hand of one who has left.
    revealer = np.full(len(table.holders), table.envelope)
    revealer[responders(game, me)] = responders(game, me)
    revealer[me] = me
    found = []
    for card in cards:
        cells = revealer[weighed_deals.deals[card]] * len(cards) + answer
        joint = totals(cells, weights, len(table.holders) * len(cards)).reshape(-1, len(cards))
        replies, answers, both = map(float, map(entropy, (joint.sum(1), joint.sum(0), joint)))
        mutual_information = replies + answers - both
        theirs = sum(_bits_revealed(game, weighed_deals, rival, card) for rival in rivals)
        inside, mine = float(weighed_deals.inside[card]), max(mutual_information, 0.0)
        found.append(Naming(card, inside, mine, theirs / max(len(rivals), 1)))
    return sorted(found, key=lambda naming: (-round(naming.lead, 3), -naming.my_bits))


def _bits_revealed(game: Game, weighed_deals: WeighedDeals, rival: Seat, card: Card) -> float:
    """What a rival learns of the envelope from where a card is.

    It is the mean for a pencil user and a deducer, who take their candidates as equally likely.
    """
    notepad, deck = weighed_deals.notepads[rival], game.table.deck
    left = (
        np.array([~notepad.ticked, notepad.candidates]) & deck.category_masks[deck.category(card)]
    )
    before = np.maximum(np.bitwise_count(left), 1.0, dtype=float)
    after = np.where(weighed_deals.deals[card] == game.table.envelope, 1, np.maximum(before - 1, 1))
    bits = (left >> card & 1) * np.log2(before / after)
    return float(bits.mean(axis=0) @ weighed_deals.weights)
