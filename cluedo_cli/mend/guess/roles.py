"""What each player in a refused line seems to do, going by the cue words beside the name."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from cluedo_cli.game.table import Seat
from cluedo_cli.mend.guess.mentions import STOP, Mention

_YES = {"show", "has", "reveal", "+"}
_NO = {"pass", "not", "-"}


class Role(NamedTuple):
    """The evidence, in points, that one mention of a player asks, shows or passes."""

    seat: Seat
    at: int
    asks: float = 0
    shows: float = 0
    passes: float = 0


def roles_in(mentions: Sequence[Mention], first_card: int) -> list[Role]:
    """A role for each mention of a player. `first_card` is where the suggestion's cards start."""
    places = [at for at, mention in enumerate(mentions) if mention.seat is not None]
    roles = [_role(mentions, at, first_card) for at in places]
    for at in reversed(range(len(roles) - 1)):  # "Bob and Cyd pass"
        role, following = roles[at], roles[at + 1]
        between = {mention.word for mention in mentions[role.at + 1 : following.at]}
        if between <= {"and", "&"} and not (role.asks > 2 or role.passes) and following.passes:
            roles[at] = role._replace(shows=0, passes=following.passes if between else 0)
    for at in range(1, len(roles)):  # "pass: me, Bob"
        role, earlier = roles[at], roles[at - 1]
        is_listed = {m.word for m in mentions[earlier.at + 1 : role.at]} <= {",", "and", "&"}
        if is_listed and earlier.passes and not _cues_after(mentions, role.at):
            roles[at] = role._replace(shows=0, passes=earlier.passes)
    return roles


def _cues_after(mentions: Sequence[Mention], at: int) -> list[str]:
    """The cues of the clause that a name starts, up to the next name or card."""
    rest = list(takewhile(lambda m: m.seat is None and not m.cards, mentions[at + 1 :]))
    clause = takewhile(lambda m: m.word not in (".", ";", ",", "but", "so", "then"), rest)
    cues = [mention.cue for mention in clause if mention.cue not in ("", STOP)]
    if "not" in cues and {"saw", "lost", "someone"} & set(cues[cues.index("not") :][:2]):
        return ["lost"]  # "I didn't see" is no pass
    return list(takewhile(lambda cue: cue not in ("nobody", "someone"), cues))


def _cues_before(mentions: Sequence[Mention], at: int) -> list[str]:
    """The cues between the last name, card or stop and this name, nearest first."""
    earlier = takewhile(lambda m: m.seat is None and not m.cards, reversed(mentions[:at]))
    return [m.cue for m in takewhile(lambda m: m.cue != STOP, earlier) if m.cue]


def _role(mentions: Sequence[Mention], at: int, first_card: int) -> Role:
    mention, after, before = mentions[at], _cues_after(mentions, at), _cues_before(mentions, at)
    assert mention.seat is not None
    role, is_late = Role(mention.seat, at), at > first_card
    follows_a_name = any(m.seat is not None for m in mentions[:at]) or not is_late
    if at and mentions[at - 1].word in ("neither", "nor"):
        return role._replace(passes=4)
    match before:
        case ["by", "ask", *_]:
            return role._replace(asks=5)
        case ["by", "pass", *_] | ["by", "has" | "show", "not", *_]:
            return role._replace(passes=4)
        case ["by", *_] if "ask" not in after or "show" in before:
            return role._replace(shows=5)
        case ["to", "show", *_]:
            return role._replace(asks=3)
        case ["show" | "reveal", *_] if mention.is_possessive:
            return role._replace(shows=2) if mention.word == "my" else role._replace(asks=3)
        case ["show" | "reveal", *_] if not after and _has_subject(mentions, at):
            return role._replace(asks=3)  # "Cyd showed me"
        case ["show", "not", *_] if not after:
            return role._replace(passes=4)  # "neither could Bob"
        case ["show", *_] if not after:
            return role._replace(shows=4)
        case ["pass", *_] if not after and not _has_subject(mentions, at):
            return role._replace(passes=4)
        case ["ask", *_] if not is_late and not _has_subject(mentions, at):
            return role._replace(asks=4)
    if after == ["-"] and not is_late:
        after = []
    if after[:1] == ["ask"] and not _NO.intersection(after) and not (is_late and _YES & {*after}):
        return role._replace(asks=5 if not is_late else 3)
    if _NO.intersection(after[:3]) and (after[0] != "show" or "pass" in after[:2]):
        return role._replace(passes=4)
    if _YES.intersection(after[:2]) and "ask" not in after[:2]:
        is_passive = [m.word for m in mentions[at + 1 : at + 3]] == ["was", "shown"]
        return role._replace(asks=4) if is_passive else role._replace(shows=4 if is_late else 3)
    if not is_late:
        return role._replace(asks=4 if "ask" in after or mention.is_possessive else 3)
    if mention.is_possessive or after == ["lost"]:
        return role
    return role._replace(shows=2.5, asks=0 if follows_a_name else 1)


def _has_subject(mentions: Sequence[Mention], at: int) -> bool:
    """Whether the verb before this name already has a name before it, in the same clause."""
    clause = takewhile(lambda m: m.cue != STOP and not m.cards, reversed(mentions[:at]))
    return any(m.seat is not None or m.cue in ("nobody", "someone") for m in clause)
