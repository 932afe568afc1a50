"""The odds of each card and of each envelope."""

from collections.abc import Iterator
from math import ceil

from cluedo_cli.cli.terminal import Line, columns, heading, width, wrapped
from cluedo_cli.cli.text.notepad import notepad, solution_text
from cluedo_cli.odds.arrays import how_many
from cluedo_cli.odds.chances import Odds
from cluedo_cli.wording.prose import counted, percent


def odds_text(odds: Odds, top: int = 10) -> list[Line]:
    lines: list[Line] = []
    for part in (solution_text(odds.known), odds_notepad(odds), envelopes_text(odds, top)):
        lines += part
        lines.append("")
    return lines + method_text(odds)


def odds_notepad(odds: Odds) -> list[Line]:
    """The notepad, with a chance in each cell that is not yet certain."""
    return notepad(odds.known, lambda holder, card: percent(odds.cards[holder, card]))


def envelopes_text(odds: Odds, top: int) -> Iterator[Line]:
    """Yield the `top` likeliest envelopes with their chances. A `top` of 0 is all of them."""
    possible = counted(how_many(odds.envelopes), "possible envelope")
    yield heading(f"Likeliest of {possible}" if how_many(odds.envelopes) > 1 else possible)
    rows = [(percent(p), odds.table.deck.listed(t)) for t, p in odds.likeliest(top or None)]
    widest = max((len(chance) for chance, _ in rows), default=0)
    for chance, trio in rows:
        label = f"  {chance:>{widest}}  "
        if len(label) + width(trio) <= columns():
            yield label + trio
        else:
            yield from wrapped(trio, label)


def method_text(odds: Odds) -> list[Line]:
    """A sentence on whether the odds are exact, or else how they were estimated."""
    if odds.deals is not None:
        return wrapped(f"Exact odds, over {counted(odds.deals, 'equally likely deal')}.")
    how = "weighed by how the rivals play" if odds.model == "behaviour" else "all equally likely"
    error = f"a standard error of at most {ceil(odds.standard_error * 10_000) / 100:g} points"
    return wrapped(f"Estimated from sampled deals, {how} ({odds.model} model), with {error}.")
