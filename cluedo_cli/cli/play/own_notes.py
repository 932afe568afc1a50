"""Fair play in the terminal: the notepad that deduces nothing, and a puzzle's task and solution."""

from collections.abc import Iterator

from cluedo_cli.assistant.own_notes import OwnNotes
from cluedo_cli.cli.terminal import Cell, Line, Styled, aligned, painted, wrapped
from cluedo_cli.cli.text.notepad import short_names
from cluedo_cli.game.deck import Card
from cluedo_cli.game.table import Holder
from cluedo_cli.live.view import Solving

_LEGEND = "yes and - were seen or heard. Y and x are your marks: `mark bob has rope`."
_LONGEST = 13


def own_grid(notes: OwnNotes) -> list[Line]:
    """A row for each card. A click on an open cell types the start of its mark."""
    table = notes.table
    holders = [table.envelope, *(h for h in table.holders if h != table.envelope)]
    titles, names = short_names(table.holder_names, 4), short_names(table.deck.names, _LONGEST)

    def cell(holder: Holder, card: Card) -> Cell:
        if (seen := notes.holder(card)) is not None or (holder, card) in notes.seen:
            return Styled("yes", "green") if seen == holder else Styled("-", "dim")
        marked = notes.marked.get((holder, card))
        verb = "lacks" if marked is None else "has"
        keys = f"{'unmark' if marked else 'mark'} {table.holder_names[holder]} {verb} "
        return Styled(
            {None: ".", True: "Y", False: "x"}[marked], "cyan", keys + table.deck.names[card]
        )

    rows: list[list[Cell]] = [["", *(Styled(titles[holder], "bold") for holder in holders)]]
    rows += (
        [names[card], *(cell(holder, card) for holder in holders)] for card in table.deck.cards
    )
    return aligned(rows, "<>", 1)


def own_notes_text(notes: OwnNotes) -> Iterator[Line]:
    yield from own_grid(notes)
    yield from painted(wrapped(_LEGEND), "dim")


def solving_text(puzzle: Solving) -> Iterator[Line]:
    """The task or, once I have accused, the verdict and the solution."""
    if puzzle.accusation is None:
        yield from wrapped(
            " ".join([*puzzle.task, "`log` has the turns. `accuse pl ro li` ends it."])
        )
        return
    yield from painted(wrapped(puzzle.verdict), "bold")
    for number, step in enumerate(puzzle.steps, 1):
        yield from wrapped(step.text, f"{number}. ")
