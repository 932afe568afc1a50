"""Cards and their categories."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from math import prod

Card = int
Trio = tuple[Card, Card, Card]

CATEGORIES = ("suspect", "weapon", "room")
SUSPECT, WEAPON, ROOM = range(3)


@dataclass(frozen=True)
class Deck:
    """The names of the cards. A card is an index into `names`."""

    suspects: tuple[str, ...]
    weapons: tuple[str, ...]
    rooms: tuple[str, ...]

    @cached_property
    def names(self) -> tuple[str, ...]:
        return self.suspects + self.weapons + self.rooms

    @cached_property
    def cards(self) -> range:
        return range(len(self.names))

    @cached_property
    def categories(self) -> tuple[range, range, range]:
        """The cards of each category: the suspects, the weapons and the rooms."""
        first_weapon = len(self.suspects)
        first_room = first_weapon + len(self.weapons)
        return range(first_weapon), range(first_weapon, first_room), self.cards[first_room:]

    @property
    def category_sizes(self) -> tuple[int, int, int]:
        return len(self.suspects), len(self.weapons), len(self.rooms)

    @property
    def trio_count(self) -> int:
        return prod(self.category_sizes)

    @cached_property
    def category_masks(self) -> tuple[int, ...]:
        return tuple(mask_of(cards) for cards in self.categories)

    def category(self, card: Card) -> int:
        if card >= self.categories[ROOM].start:
            return ROOM
        return WEAPON if card >= self.categories[WEAPON].start else SUSPECT

    def lost(self, cards: Iterable[Card]) -> list[int]:
        """The categories that these cards would need to make a whole trio."""
        return sorted({SUSPECT, WEAPON, ROOM} - set(map(self.category, cards)))

    def trios(self) -> Iterator[Trio]:
        return product(*self.categories)

    def named(self, cards: Iterable[Card]) -> list[str]:
        return [self.names[card] for card in cards]

    def spoken(self, card: Card) -> str:
        """A card as in a sentence: "Plum", but "the Rope"."""
        name = self.names[card]
        is_address = name[:1].isdigit()
        is_bare = self.category(card) == SUSPECT or name.lower().startswith("the ") or is_address
        return name if is_bare else f"the {name}"

    def listed(self, cards: Iterable[Card]) -> str:
        """The cards' names with commas between them, as in a log."""
        return ", ".join(self.named(cards))


def as_trio(cards: Iterable[Card]) -> Trio:
    """Three cards in deck order, as plain integers even if they came from an array."""
    suspect, weapon, room = sorted(int(card) for card in cards)
    return suspect, weapon, room


def mask_of(cards: Iterable[Card]) -> int:
    """A set of cards as an integer, in which bit `card` is set for each."""
    mask = 0
    for card in cards:
        mask |= 1 << card
    return mask


def cards_in(mask: int) -> list[Card]:
    """The cards of a mask, in deck order."""
    cards = []
    while mask:
        cards.append((mask & -mask).bit_length() - 1)
        mask &= mask - 1
    return cards
