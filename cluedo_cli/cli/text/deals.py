"""A deal, a line for each holder."""

from collections.abc import Mapping, Sequence

from cluedo_cli.cli.terminal import Line, width, wrapped


def hands_text(hands: Mapping[str, Sequence[str]]) -> list[Line]:
    indent = max(map(width, hands)) + 2
    return [
        line
        for name, cards in hands.items()
        for line in wrapped(", ".join(cards), f"  {name}" + " " * (indent - width(name)))
    ]
