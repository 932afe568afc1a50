"""Wordings that the grammar reads one way, and that people also mean another way."""

import re
from collections.abc import Sequence
from itertools import pairwise

from cluedo_cli.log.syntax.statements import Name
from cluedo_cli.log.syntax.vocabulary import ARTICLES

# What may follow a player's name. After a comma or a tab it is a row's card, which wasn't seen.
_NO_SHOW = re.compile(
    r"""[ :=(\[]*(?:
        [-‐‑‒−–—―]+ \s* (?:$|[,;.)\]|])                     # Cyd -
      | (?:answer(?:s|ed)?\W+ (?:is\s|was\s)? \s*)? unknown  # Cyd unknown, Cyd answered unknown
      | answer\W*? (?:is\s|was\s)? \s* (?:\?|unseen|hidden)  # Cyd answer: ?
    )(?!\s*card)""",
    re.IGNORECASE | re.VERBOSE,
)


def may_be_no_show(text: str, player: Name) -> bool:
    """Whether the words after a player's name may stand for a pass, or a reply that was missed."""
    _, end = player.span or (0, 0)
    return _NO_SHOW.match(text, end) is not None


def may_start_a_clause(text: str, before: Name, name: Name, after: Name) -> bool:
    """Whether a name in a list of cards may be a subject whose verb is left out (gapping).

    In "has Rope and Plum the Knife" it is tied more closely to the next card than to the last.
    """
    leading, trailing = _between(text, before, name), _between(text, name, after)
    if trailing == "":
        return leading != "" or after.text.split()[0].lower() in ARTICLES
    return trailing in ("-", "–", "—") and leading != trailing


def is_denied(text: str, players: Sequence[Name]) -> bool:
    """Whether a choice of players has "nor" in it, as in "Bob nor Cyd has the Rope"."""
    return any("nor" in _between(text, *pair).lower() for pair in pairwise(players))


def _between(text: str, first: Name, second: Name) -> str:
    (_, end), (start, _) = first.span or (0, 0), second.span or (0, 0)
    return text[end:start].strip(' "')
