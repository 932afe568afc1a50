"""Naming lines of the log as they are known at the table, where nobody counts lines."""

from collections.abc import Iterable

from cluedo_cli.game.game import Game
from cluedo_cli.game.turns import turn_numbers
from cluedo_cli.wording.message import Places
from cluedo_cli.wording.prose import joined


def by_turns(game: Game) -> Places:
    """Places such as "turn 7", "turns 4 and 7" and "the set-up".

    A line that has no play of its own goes with the turn above it.
    """
    numbers = turn_numbers(game)
    headers = {*game.header_lines, game.players_line}

    def turn_of(line: int) -> int:
        above = (number for at, number in numbers.items() if at <= line)
        return 0 if line in headers else max(above, default=0)

    def named(lines: Iterable[int]) -> str:
        turns = sorted(set(map(turn_of, lines)))
        played = [turn for turn in turns if turn]
        parts = ["the set-up"] if 0 in turns else []
        if played:
            parts.append(f"turn{'s' if played[1:] else ''} {joined(played)}")
        return joined(parts)

    return named
