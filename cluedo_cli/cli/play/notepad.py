"""The notepad on the screen: as a grid, as three columns, or as a bare list."""

from itertools import chain, zip_longest

from cluedo_cli.cli.terminal import (
    Cell,
    Line,
    Styled,
    cells_of,
    clipped,
    columns,
    flowed,
    painted,
    pane,
    text_of,
    width,
    wrapped,
)
from cluedo_cli.cli.text.notepad import grid, short_names
from cluedo_cli.game.deck import Card
from cluedo_cli.live.view import View
from cluedo_cli.wording.prose import percent

SHORTEST_NAME = 8


def whole_grid(view: View, longest: int, with_gaps: bool) -> list[Line]:
    odds, table = view.odds, view.odds.table
    holders = [table.envelope, *(h for h in table.holders if h != table.envelope)]

    def chance(holder: int, card: Card) -> Cell:
        return Styled(percent(odds.cards[holder, card]), "bold" if holder == table.envelope else "")

    lines = grid(odds.known, chance, holders, longest, 1)
    if odds.deals is None:
        _, blank, *titles = cells_of(lines[0])
        lines[0] = [Styled(clipped("estimates", width(blank)).ljust(width(blank)), "dim"), *titles]
    if with_gaps:
        return lines
    # A rule under each category costs no row.
    rows = zip_longest(lines, lines[1:], fillvalue=lines[0])
    return [line if below else _underlined(line) for line, below in rows if line]


def _underlined(line: Line) -> Line:
    cells = (Styled(cell) if isinstance(cell, str) else cell for cell in cells_of(line)[:-1])
    return [cell._replace(style=f"{cell.style} underline") for cell in cells]


def _legend(view: View, with_holders: bool) -> str:
    chance = "Chance" if view.odds.deals is not None else "Estimated chance"
    return f"{chance} in the envelope" + (", or who holds it" if with_holders else "")


def _marked(view: View, card: Card) -> tuple[str, str]:
    """A card's chance or its holder, and the style for both."""
    table, holder = view.odds.table, view.odds.known.holder(card)
    if chance := view.odds.cards[table.envelope, card]:
        return percent(chance), "" if holder is None else "green"
    if holder is None:
        return "-", "dim"
    return "you" if holder == view.game.me else short_names(table.holder_names, 3)[holder], "dim"


def card_columns(view: View, every_card: bool) -> list[Line]:
    """A column for each category. Empty if the names would have to be cut too short."""
    deck, known = view.game.table.deck, view.odds.known
    kinds = [
        cards if every_card else known.candidates(k) for k, cards in enumerate(deck.categories)
    ]
    marks = {card: _marked(view, card) for cards in kinds for card in cards}
    values = [max(width(marks[card][0]) for card in cards) + 1 for cards in kinds]
    for longest in range(max(*map(width, deck.names), SHORTEST_NAME), SHORTEST_NAME - 1, -1):
        names = short_names(deck.names, longest)
        widths = [max(width(names[card]) for card in cards) for cards in kinds]
        if (spare := columns() - sum(widths) - sum(values)) >= 2:
            break
    else:
        return []
    # With one space, a chance would seem to go with the name after it.
    gap = Styled(" " * min(spare // 2, 4) if spare > 3 else "|", "dim")

    def cell(kind: int, card: Card | None) -> list[Cell]:
        room = widths[kind] + values[kind]
        if card is None:
            return [" " * room, gap if kind else " " * width(gap)]
        (value, style), name = marks[card], names[card]
        label = Styled(name + " " * (room - width(name) - width(value)), style, deck.names[card])
        return [label, Styled(value, style or "bold", deck.names[card]), gap]

    rows = [
        [part for kind, card in enumerate(row) for part in cell(kind, card)][:-1]
        for row in zip_longest(*kinds)
    ]
    # The legend costs no row if it fits the corner that the rooms leave.
    corner = sum(widths[:2]) + sum(values[:2]) + width(gap)
    with pane(corner):
        legend = [text_of(line) for line in wrapped(_legend(view, every_card))]
    if len(rows) - max(map(len, kinds[:2])) <= len(legend) or max(map(len, legend)) > corner:
        return [*painted(wrapped(_legend(view, every_card)), "dim"), *rows]
    for row, words in zip(rows[-len(legend) :], legend, strict=True):
        row[:3] = [Styled(words.ljust(corner), "dim")]
    return list(rows)


def card_lists(view: View, rows: int, shortest: int = 3) -> list[Line]:
    """Only the cards that may be in the envelope, with names as long as these rows allow."""
    deck, known = view.game.table.deck, view.odds.known
    legend: Line = [Styled(_legend(view, False), "dim")]
    lines: list[Line] = []
    for longest in range(max(*map(width, deck.names), shortest), shortest - 1, -1):
        names = short_names(deck.names, longest)
        kinds = [
            [_listed(view, card, names[card]) for card in known.candidates(kind)]
            for kind in range(3)
        ]
        tightest = 1 if longest < SHORTEST_NAME else 2
        for lists, gap in ((kinds, 2), ([list(chain(*kinds))], tightest)):
            lines = [line for items in lists for line in flowed(items, gap)]
            if len(lines) < rows:
                return [legend, *lines]
    return [legend, *lines]


def _listed(view: View, card: Card, name: str) -> list[Cell]:
    (value, style), keys = _marked(view, card), view.game.table.deck.names[card]
    return [Styled(f"{name} ", style, keys), Styled(value, style or "bold", keys)]


def my_hand(view: View) -> list[Line]:
    return wrapped(f"You hold {view.game.table.deck.listed(view.game.hand)}.")
