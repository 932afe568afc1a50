"""Cards and their categories."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product

Card = int
Trio = tuple[Card, Card, Card]

CATEGORIES = ("suspect", "weapon", "room")
SUSPECT, WEAPON, ROOM = range(3)


@dataclass(frozen=True)
class Deck:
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
        first_weapon = len(self.suspects)
        first_room = first_weapon + len(self.weapons)
        return range(first_weapon), range(first_weapon, first_room), self.cards[first_room:]

    @cached_property
    def category_masks(self) -> tuple[int, ...]:
        return tuple(mask_of(cards) for cards in self.categories)

    def category(self, card: Card) -> int:
        return (card >= self.categories[WEAPON].start) + (card >= self.categories[ROOM].start)

    def lost(self, cards: Iterable[Card]) -> list[int]:
        """The categories that these cards lack, to be a trio."""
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
        return ", ".join(self.named(cards))


def as_trio(cards: Iterable[Card]) -> Trio:
    suspect, weapon, room = sorted(int(card) for card in cards)
    return suspect, weapon, room


def mask_of(cards: Iterable[Card]) -> int:
    mask = 0
    for card in cards:
        mask |= 1 << card
    return mask


def cards_in(mask: int) -> list[Card]:
    cards = []
    while mask:
        cards.append((mask & -mask).bit_length() - 1)
        mask &= mask - 1
    return cards
