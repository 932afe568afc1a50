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
    """Yield a table of suggestions and scores, or on a narrow screen each trio above its scores."""
    titles = (title, "bits", "reply bits", "envelopes left")
    rows: list[list[Cell]] = [[Styled(text, "bold") for text in titles]]
    for cards, information, entropy, left in found.suggestions:
        rows.append(
            [f"  {', '.join(cards)}", f"{information:.2f}", f"{entropy:.2f}", f"{left:.1f}"]
        )
    table = aligned(rows, "<>")
    if columns() >= WIDTH or width(text_of(table[0]).rstrip()) <= columns():
        yield from table
    else:
        without_trios = [scores for _, *scores in rows]
        yield heading(title)
        yield from aligned(without_trios[:1], ">")
        _, *score_lines = aligned(without_trios, ">")
        for suggestion, line in zip(found.suggestions, score_lines, strict=True):
            yield from wrapped(", ".join(suggestion.cards))
            yield line
    if found.error_bits:
        yield from wrapped(f"These scores are estimates, within about {found.error_bits:g} bit.")
