"""What is certain as the detective's notepad, and a whole deal as a list of hands."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from math import ceil

from cluedo_cli.assistant.results.deduction import Deduction
from cluedo_cli.cli.terminal import (
    WIDTH,
    Cell,
    Line,
    Styled,
    aligned,
    clipped,
    columns,
    width,
    wrapped,
)
from cluedo_cli.game.certainties import Certainties
from cluedo_cli.game.deck import CATEGORIES, Card
from cluedo_cli.game.table import Holder
from cluedo_cli.wording.prose import joined

_NARROWEST = 4  # as wide as ">99%"
_SHORTEST_NAME = 9


def deduction_text(found: Deduction) -> list[Line]:
    known, legend = found.certainties, Styled("yes: holds it   -: doesn't   ?: may", "dim")
    return [*solution_text(known), "", *notepad(known, lambda *_: "?"), "", [legend]]


def solution_text(known: Certainties) -> Iterator[Line]:
    """Yield the solution if it is certain, or else the candidates of each category."""
    deck = known.table.deck
    if known.solved:
        solution = (known.candidates(category)[0] for category in range(3))
        suspect, weapon, room = map(deck.spoken, solution)
        yield [Styled("Solved:", "green"), f" {suspect} with {weapon} in {room}."]
        return
    for category, name in enumerate(CATEGORIES):
        cards, label = deck.named(known.candidates(category)), f"{name.title()}:".ljust(9)
        if len(cards) == 1:
            yield [label, Styled(cards[0], "green"), " (certain)"]
        else:
            yield from wrapped(joined(cards, "or"), label)


def notepad(known: Certainties, if_open: Callable[[Holder, Card], str]) -> list[Line]:
    """A row for each card and a column for each holder, in several blocks on a narrow screen.

    `if_open` gives the text of a cell that is not yet certain.
    """
    table, room = known.table, columns()
    holders = [table.envelope, *(h for h in table.holders if h != table.envelope)]
    if room >= WIDTH:
        return grid(known, if_open, holders, 20, 2 if len(holders) <= 9 else 1)
    most = max((room - _SHORTEST_NAME) // (_NARROWEST + 1), 1)
    per_block = ceil(len(holders) / ceil(len(holders) / most))
    longest = min(room - per_block * (_NARROWEST + 1), 20)
    lines: list[Line] = []
    for start in range(0, len(holders), per_block):
        if start > 0:
            lines.append("")
        lines += grid(known, if_open, holders[start : start + per_block], longest, 1)
    return lines


def grid(
    known: Certainties,
    if_open: Callable[[Holder, Card], Cell],
    holders: Sequence[Holder],
    longest: int,
    gap: int,
) -> list[Line]:
    """One block of the notepad: these holders' columns, with cards' names cut to the `longest`."""
    table = known.table
    names = short_names(table.deck.names, longest)
    whole = [table.holder_names[holder] for holder in holders]
    titles = _titles(whole, columns() - max(map(width, names)), gap)

    def cell(holder: Holder, card: Card) -> Cell:
        if (holder, card) not in known.possible:
            return Styled("-", "dim")
        return Styled("yes", "green") if known.holder(card) == holder else if_open(holder, card)

    top = (Styled(title, "bold", name) for title, name in zip(titles, whole, strict=True))
    rows: list[list[Cell]] = [["", *top]]
    for category in table.deck.categories:
        for card in category:
            label = Styled(names[card], keys=table.deck.names[card])
            rows.append([label, *(cell(holder, card) for holder in holders)])
        rows.append([])
    return aligned(rows[:-1], "<>", gap)


def short_names(names: Sequence[str], longest: int) -> list[str]:
    """Cut each name to the `longest` width. Where two would look the same, keep their ends."""

    def cut(name: str, room: int) -> str:
        return clipped(name, room, "~" if longest > _NARROWEST else "")

    bare = [name if width(name) <= longest else name.removeprefix("The ") for name in names]
    starts = [cut(name, longest) for name in bare]

    def by_its_end(name: str) -> str:
        last = name.split()[-1]
        if width(name) <= longest or (last != name and len(last) > 2):
            return cut(last if width(name) > longest else name, longest)
        return cut(name, longest - width(name[-1])) + name[-1]

    return [
        by_its_end(name) if starts.count(start) > 1 else start
        for name, start in zip(bare, starts, strict=True)
    ]


def _titles(names: list[str], room: int, gap: int) -> list[str]:
    """The holders' names, cut only as far as the `room` needs, and never until two look alike."""
    titles = names
    widest = min(max(*map(width, names), _NARROWEST), WIDTH)
    for most in range(widest, _NARROWEST - 1, -1):
        shorter = [clipped(name, most) for name in names]
        if len(set(shorter)) < len(names):
            # Alike at the start, as "Christopher A" and "Christopher B" are: keep the ends.
            shorter = [
                short if short == name or shorter.count(short) == 1 else f"{short[:-2]}~{name[-1]}"
                for short, name in zip(shorter, names, strict=True)
            ]
        if len(set(shorter)) == len(names):
            titles = shorter
            if sum(max(width(title), _NARROWEST) + gap for title in titles) <= room:
                break
    return titles


def hands_text(hands: Mapping[str, Sequence[str]]) -> list[Line]:
    """A deal as a paragraph for each holder, which lists its cards."""
    indent = max(map(width, hands)) + 2
    return [
        line
        for name, cards in hands.items()
        for line in wrapped(", ".join(cards), f"  {name}" + " " * (indent - width(name)))
    ]
