"""Suggestions with their three scores."""

from collections.abc import Iterator

from cluedo_cli.assistant.results.suggestions import Suggestions
from cluedo_cli.cli.terminal import (
    WIDTH,
    Cell,
    Line,
    Styled,
    aligned,
    columns,
    heading,
    text_of,
    width,
    wrapped,
)


def scores_text(found: Suggestions, title: str = "Suggestion") -> Iterator[Line]:
    titles = (title, "bits", "reply bits", "envelopes left")
    rows: list[list[Cell]] = [[Styled(text, "bold") for text in titles]]
    for cards, information, entropy, left in found.suggestions:
        rows.append(
            [f"  {', '.join(cards)}", f"{information:.2f}", f"{entropy:.2f}", f"{left:.1f}"]
        )
    table = aligned(rows, "<>")
    if columns() >= WIDTH or width(text_of(table[0]).rstrip()) <= columns():
        yield from table
    else:  # each trio above its scores
        yield from (heading(title), *aligned([rows[0][1:]], ">"))
        scores = aligned([row[1:] for row in rows], ">")[1:]
        for suggestion, line in zip(found.suggestions, scores, strict=True):
            yield from (*wrapped(", ".join(suggestion[0])), line)
    if found.error_bits:
        yield from wrapped(f"These scores are estimates, within about {found.error_bits:g} bit.")
