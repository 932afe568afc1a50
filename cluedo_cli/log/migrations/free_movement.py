"""Simulated and practice logs up to version 2.1, which had no `movement:` header."""

import re

from cluedo_cli.log.lines import Lines

_TITLE = re.compile(r"# (Simulated with seed -?\d+|Dealt by cluedo, for practice against): .*")


def was_refereed(lines: Lines) -> bool:
    """Whether the title says that we dealt the game. With no board, any room could be named."""
    return any(map(_TITLE.fullmatch, lines.values()))
