"""Who sits where, and how many cards each holder has."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from cluedo_cli.game.deck import Card, Deck

Seat = int
Holder = int
Deal = tuple[Holder, ...]  # by card


@dataclass(frozen=True)
class Table:
    """The deck, the players, and how many cards each holder has.

    Holders are numbered: the seats, the envelope, then the pile and the table if they are in use.

    A table is in doubt if the spare cards either all lie in the pile, or were all dealt to the
    `unsure` seats. A deal of either of its `cases` is then a deal of the table.
    """

    deck: Deck
    players: tuple[str, ...]
    hand_sizes: tuple[int, ...]
    tokens: tuple[Card | None, ...]
    face_up: tuple[Card, ...] = ()
    face_down: int = 0
    all_answer: bool = False
    unsure: tuple[Seat, ...] = ()  # each may have been dealt an odd card, besides `hand_sizes`
    may_lay_aside: bool = False  # the box lays spare cards aside, and no header says if we did
    has_pile: bool = False  # even if it is empty, so that the cases number their holders alike

    @cached_property
    def seats(self) -> range:
        return range(len(self.players))

    @cached_property
    def envelope(self) -> Holder:
        return len(self.players)

    @cached_property
    def holder_names(self) -> tuple[str, ...]:
        return (*self.players, *self._off_seat)

    @cached_property
    def holders(self) -> range:
        return range(len(self.holder_names))

    @cached_property
    def sizes(self) -> tuple[int, ...]:
        """The fewest cards that each holder may have, which is exact if no seat is `unsure`."""
        if self.is_in_doubt:
            return tuple(map(min, *(case.sizes for case in self.cases)))
        return (*self.hand_sizes, *self._off_seat.values())

    @cached_property
    def largest(self) -> tuple[int, ...]:
        """The most cards that each holder may have."""
        if self.is_in_doubt:
            return tuple(map(max, *(case.largest for case in self.cases)))
        sizes = enumerate(self.sizes)
        return tuple(size + 1 if holder in self.unsure else size for holder, size in sizes)

    @cached_property
    def extra(self) -> int:
        """How many cards are left over once each holder has the fewest that it may."""
        return len(self.deck.cards) - sum(self.sizes)

    def is_exact(self, holder: Holder) -> bool:
        """Whether we know just how many cards this holder has."""
        return self.sizes[holder] == self.largest[holder]

    @property
    def is_in_doubt(self) -> bool:
        return self.may_lay_aside and self.face_down > 0 and bool(self.unsure)

    @cached_property
    def cases(self) -> tuple["Table", ...]:
        """The table with the spare cards laid aside and with them dealt, or else just itself."""
        if not self.is_in_doubt:
            return (self,)
        return replace(self, unsure=()), self.dealing(self._sizes_but(self.unsure), face_down=0)

    def split_among(self, seats: Collection[Seat]) -> "Table":
        """The table with these seats' cards split evenly, not knowing who got the odd ones."""
        return self.with_sizes(self._sizes_but({*seats, *self.unsure}))

    def with_sizes(self, known: Sequence[int | None]) -> "Table":
        """The table with these hand sizes, and an even split among the seats that have None."""
        if not self.may_lay_aside:
            return self.dealing(known, self.face_down)
        if not (spare := spare_cards(len(self.deck.cards) - 3, known)):
            return self.dealing(known, face_down=0)
        unsure = tuple(seat for seat in self.seats if known[seat] is None)
        return replace(self.dealing(known, face_down=spare), unsure=unsure, has_pile=True)

    def _sizes_but(self, seats: Collection[Seat]) -> list[int | None]:
        return [None if seat in seats else size for seat, size in enumerate(self.hand_sizes)]

    def dealing(self, known: Sequence[int | None], face_down: int) -> "Table":
        """The table with so many cards in the pile, and all the others dealt."""
        seats = tuple(seat for seat in self.seats if known[seat] is None)
        placed = 3 + len(self.face_up) + face_down + sum(size or 0 for size in known)
        each, odd = divmod(len(self.deck.cards) - placed, max(len(seats), 1))
        sizes = tuple(each if size is None else size for size in known)
        return replace(self, hand_sizes=sizes, face_down=face_down, unsure=seats if odd else ())

    @cached_property
    def _off_seat(self) -> dict[str, int]:
        sizes = {"envelope": 3}
        if self.face_down or self.has_pile:
            sizes["pile"] = self.face_down
        if self.face_up:
            sizes["table"] = len(self.face_up)
        return sizes

    def place_name(self, place: Card | str) -> str:
        """The name of a room, or of a corridor square."""
        return place if isinstance(place, str) else self.deck.names[place]

    def after(self, seat: Seat) -> list[Seat]:
        """The other seats, in the order that they reply to this one."""
        return [*self.seats[seat + 1 :], *self.seats[:seat]]


def spare_cards(cards: int, known: Sequence[int | None]) -> int:
    """How many cards an equal deal leaves over, or 0 if a known hand size rules out such a deal."""
    each, spare = divmod(cards, len(known))
    return spare if all(size in (each, None) for size in known) else 0


def even_split(cards: int, players: int) -> list[int]:
    """Hand sizes as a dealer makes them: the first seats get the extra cards."""
    if players == 0:
        return []
    each, odd = divmod(cards, players)
    return [each + 1 if seat < odd else each for seat in range(players)]
