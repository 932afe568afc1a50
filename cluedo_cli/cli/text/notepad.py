"""What is certain, as the detective's notepad."""

from collections.abc import Callable, Iterator

from cluedo_cli.assistant.results.deduction import Deduction
from cluedo_cli.cli.terminal import WIDTH, Cell, Line, Styled, aligned, clipped, width, wrapped
from cluedo_cli.game.certainties import Certainties
from cluedo_cli.game.deck import CATEGORIES, Card
from cluedo_cli.game.prose import joined
from cluedo_cli.game.table import Holder

_NARROWEST = 4  # as wide as ">99%"


def deduction_text(found: Deduction) -> list[Line]:
    known, legend = found.certainties, Styled("yes: holds it   -: doesn't   ?: may", "dim")
    return [*solution_text(known), "", *notepad(known, lambda *_: "?"), "", [legend]]


def solution_text(known: Certainties) -> Iterator[Line]:
    deck = known.table.deck
    if known.solved:
        suspect, weapon, room = (deck.spoken(known.candidates(kind)[0]) for kind in range(3))
        yield [Styled("Solved:", "green"), f" {suspect} with {weapon} in {room}."]
        return
    for category, name in enumerate(CATEGORIES):
        cards, label = deck.named(known.candidates(category)), f"{name.title()}:".ljust(9)
        if len(cards) == 1:
            yield [label, Styled(cards[0], "green"), " (certain)"]
        else:
            yield from wrapped(joined(cards, "or"), label)


def notepad(known: Certainties, if_open: Callable[[Holder, Card], str]) -> list[Line]:
    """A row for each card and a column for each holder."""
    table = known.table
    holders = [table.envelope, *(h for h in table.holders if h != table.envelope)]
    names = [clipped(name, 20) for name in table.deck.names]
    gap = 2 if len(holders) <= 9 else 1
    titles = _titles([table.holder_names[h] for h in holders], WIDTH - max(map(width, names)), gap)

    def cell(holder: Holder, card: Card) -> Cell:
        if (holder, card) not in known.possible:
            return Styled("-", "dim")
        return Styled("yes", "green") if known.holder(card) == holder else if_open(holder, card)

    rows: list[list[Cell]] = [["", *(Styled(title, "bold") for title in titles)]]
    for kind in table.deck.categories:
        rows += [[names[card], *(cell(holder, card) for holder in holders)] for card in kind]
        rows.append([])
    return aligned(rows[:-1], "<>", gap)


def _titles(names: list[str], room: int, gap: int) -> list[str]:
    """Names cut as little as will fit, and never so far that two look the same."""
    titles = names
    for most in range(WIDTH, _NARROWEST - 1, -1):
        shorter = [clipped(name, most) for name in names]
        if len(set(shorter)) < len(names):
            # Alike at the start, as "Christopher A" and "Christopher B" are: keep the ends.
            shorter = [
                s if s == n else s[:-2] + "~" + n[-1] for s, n in zip(shorter, names, strict=True)
            ]
        if len(set(shorter)) == len(names):
            titles = shorter
            if sum(max(width(title), _NARROWEST) + gap for title in titles) <= room:
                break
    return titles
