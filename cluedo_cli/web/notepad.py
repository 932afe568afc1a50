"""What the notepad's columns and cells show, for its template."""

from math import ceil
from typing import NamedTuple

from cluedo_cli.game.deck import Card
from cluedo_cli.game.table import Holder, Seat, Table
from cluedo_cli.odds.chances import Odds
from cluedo_cli.wording.prose import capitalised, percent

_FIT_A_PHONE = 4  # columns, besides the envelope's
_FIT_A_COLUMN = 6  # letters
_SHADES_FROM = (0.1, 0.3, 0.6)


class Column(NamedTuple):
    holder: Holder
    name: str
    group: int  # a phone shows one group at a time, and always group 0
    is_long: bool


class Marking(NamedTuple):
    mark: str
    words: str  # for a screen reader
    shade: str


def notepad_columns(table: Table, me: Seat | None) -> list[Column]:
    """The envelope first. My cards and those that lie face up need no column."""
    names = table.holder_names
    others = [h for h in table.holders if h not in (me, table.envelope) and names[h] != "table"]
    size = ceil(len(others) / ceil(len(others) / _FIT_A_PHONE))
    columns = (
        Column(
            holder, capitalised(names[holder]), 1 + at // size, len(names[holder]) > _FIT_A_COLUMN
        )
        for at, holder in enumerate(others)
    )
    return [Column(table.envelope, "Envelope", 0, False), *columns]


def notepad_cell(odds: Odds, holder: Holder, card: Card) -> Marking:
    chance = float(odds.cards[holder, card])
    if not chance:
        return Marking("✕", "no", "no")
    if odds.known.holder(card) == holder:
        return Marking("✓", "yes", "yes")
    heat = sum(chance >= least for least in _SHADES_FROM)
    return Marking(percent(chance).removesuffix("%"), percent(chance), f"heat-{heat}")


def likeliest_cards(odds: Odds) -> list[list[tuple[Card, float]]]:
    """In each category, the cards that may be in the envelope, likeliest first."""
    chances = odds.cards[odds.table.envelope]
    ranked = (
        sorted(odds.known.candidates(kind), key=lambda card: -chances[card].round(12))
        for kind in range(3)
    )
    return [[(card, float(chances[card])) for card in cards] for cards in ranked]
