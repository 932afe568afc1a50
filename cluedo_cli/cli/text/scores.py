"""Suggestions with their three scores."""

from collections.abc import Iterator

from cluedo_cli.assistant.results.suggestions import Suggestions
from cluedo_cli.cli.terminal import Cell, Line, Styled, aligned, wrapped


def scores_text(found: Suggestions, title: str = "Suggestion") -> Iterator[Line]:
    titles = (title, "bits", "reply bits", "envelopes left")
    rows: list[list[Cell]] = [[Styled(text, "bold") for text in titles]]
    for cards, information, entropy, left in found.suggestions:
        rows.append(
            [f"  {', '.join(cards)}", f"{information:.2f}", f"{entropy:.2f}", f"{left:.1f}"]
        )
    yield from aligned(rows, "<>")
    if found.error_bits:
        yield from wrapped(f"These scores are estimates, within about {found.error_bits:g} bit.")
