"""Logs of several games at one table, for the tests of what earlier games teach."""

from functools import cache

from cluedo_cli.arena.logs import log_lines
from cluedo_cli.arena.roster import BOTS
from cluedo_cli.arena.tournament import play_match


@cache
def season(bob, games=8):
    """Ann's logs of games in which Bob is this bot, and the others never bluff."""
    bots = [BOTS[name] for name in ("logic", bob, "logic", "pencil")]
    ends = (play_match(bots, None, 4 * number).result.end for number in range(games))
    return tuple("\n".join(log_lines(end.seen_by(0))) + "\n" for end in ends)
