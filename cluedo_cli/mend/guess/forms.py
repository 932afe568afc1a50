"""Regular expressions over cues, and the splitting of a line into clauses that each fit one."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from cluedo_cli.game.events import Event, Suggestion
from cluedo_cli.game.table import Seat
from cluedo_cli.mend.guess.mentions import Mention

Form = tuple[str, str]  # a meaning, and a pattern such as "player not? has card+"

WHO = "(player|me)"
_JOINTS = ("stop", "and")


class Guess(NamedTuple):
    events: tuple[Event, ...] = ()  # on line 0
    replied: Suggestion | None = None  # that of an earlier line, with this line's replies
    is_partial: bool = False  # it is the part of the line that is sure
    is_choice: bool = False  # it is one of the ways to fill in what the line left out


class Clause(NamedTuple):
    meaning: str
    mentions: Sequence[Mention]

    @property
    def seats(self) -> list[Seat]:
        """The players in it, but for one who is marked as the asker."""
        named = (m.seat for m in self.mentions if m.cue in ("player", "me"))
        return list(dict.fromkeys(seat for seat in named if seat is not None))

    def has(self, *cues: str) -> bool:
        return any(mention.cue in cues for mention in self.mentions)


def fits(pattern: str, mentions: Iterable[Mention]) -> bool:
    """Whether the cues of these mentions, all of them, fit the pattern."""
    return _compiled(pattern).fullmatch(_spelt(mentions)) is not None


def clauses_in(mentions: Sequence[Mention], forms: Sequence[Form], end: str) -> list[Clause] | None:
    """The mentions as clauses, each the longest that fits a form, or None if any are left over.

    What follows a clause must fit `end`, unless the line ends there.
    """
    cues, clauses, at = _spelt(mentions), [], 0
    while at < len(mentions):
        start = len(_spelt(mentions[:at]))
        matches = ((_compiled(f"({p}) (?={end}|$)").match(cues, start), m) for m, p in forms)
        lengths = [(match[0].count(" "), meaning) for match, meaning in matches if match]
        length, meaning = max(lengths, key=lambda found: found[0], default=(0, ""))
        if length:
            clauses.append(Clause(meaning, mentions[at : at + length]))
        elif mentions[at].cue not in _JOINTS:
            return None
        at += length or 1
    return clauses


def _spelt(mentions: Iterable[Mention]) -> str:
    return "".join(f"{mention.cue} " for mention in mentions)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    """Each word of a pattern stands for one cue, and so for that word and a space."""
    return re.compile(re.sub("[a-z]+", r"(?:\g<0>[ ])", pattern), re.VERBOSE)
