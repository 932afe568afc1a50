"""What is certain: the holders that each card may have."""

from typing import NamedTuple

from cluedo_cli.game.deck import Card
from cluedo_cli.game.table import Holder, Table

Pair = tuple[Holder, Card]


class Certainties(NamedTuple):
    """Every pair of a holder and a card that occurs in some deal that fits."""

    table: Table
    possible: frozenset[Pair]

    def holders(self, card: Card) -> list[Holder]:
        """The holders that may have this card."""
        return [holder for holder in self.table.holders if (holder, card) in self.possible]

    def holder(self, card: Card) -> Holder | None:
        """The holder that must have this card, or None if several may."""
        first, *others = self.holders(card)
        return None if others else first

    def candidates(self, category: int) -> list[Card]:
        """The cards of a category that may be in the envelope."""
        cards = self.table.deck.categories[category]
        return [card for card in cards if (self.table.envelope, card) in self.possible]

    @property
    def envelope(self) -> list[Card | None]:
        """The envelope's card of each category, with None where it isn't known."""
        return [cards[0] if len(cards) == 1 else None for cards in map(self.candidates, range(3))]

    @property
    def solved(self) -> bool:
        return None not in self.envelope

    def placed(self) -> set[Pair]:
        """The cards that have only one possible holder, each with that holder."""
        holders = ((self.holder(card), card) for card in self.table.deck.cards)
        return {(holder, card) for holder, card in holders if holder is not None}

    def news_since(self, earlier: "Certainties") -> tuple[list[Pair], list[Card]]:
        """The cards newly placed, and those still unplaced that are newly out of the envelope."""
        placed = sorted(self.placed() - earlier.placed(), key=lambda pair: pair[1])
        gone = earlier.possible - self.possible
        out = {card for holder, card in gone if holder == self.table.envelope}
        return placed, sorted(out - {card for _, card in placed})
