"""The mentions that bear on a line's meaning, each settled by its neighbours."""

from collections.abc import Sequence
from itertools import groupby

from cluedo_cli.mend.guess.forms import fits
from cluedo_cli.mend.guess.mentions import Mention

PLAYERS = ("player", "me")
_NAMES = (*PLAYERS, "card", "envelope", "someone", "anybody")
_VERBS = ("ask", "say", "think", "accuse", "show", "has", "pass", "skip", "lacks")
_REPEATS = {("me", "me"), ("stop", "stop"), ("card", "kind"), ("enter", "enter"), ("or", "or")}
_REPEATS |= {("everyone", "kind")}
_BREAKS = ("stop", "dash", "when")
_SILENT = ("plain", "pronoun", "be", "only")


def gist_of(mentions: Sequence[Mention]) -> list[Mention]:
    """The mentions without the words that say nothing, and with each card named once."""
    telling = [mention for clause in _clauses(mentions) for mention in _telling(clause)]
    cues = ["stop", "stop", *(mention.cue for mention in telling), "stop", "stop"]
    gist: list[Mention] = []
    for at, mention in enumerate(telling):
        mention = _settled(mention, cues[at : at + 2], cues[at + 3 : at + 5])
        last = gist[-1] if gist else Mention("", "stop")
        if shared := tuple(card for card in mention.cards if card in last.cards):
            gist[-1] = last._replace(cards=shared)  # "Prof Plum"
        elif (last.cue, mention.cue) in _REPEATS:
            continue
        elif mention.cue not in _SILENT:
            gist.append(mention)
    return gist[:-1] if gist and gist[-1].cue == "stop" else gist


def _clauses(mentions: Sequence[Mention]) -> list[list[Mention]]:
    return [list(clause) for _, clause in groupby(mentions, lambda m: m.cue in _BREAKS)]


def _telling(clause: Sequence[Mention]) -> list[Mention]:
    """A clause less its plain words. If it refers to nothing, its unknown words are "chat"."""
    if fits("(unknown|plain|minor|only|be|at|to|and)+", clause):
        return [m._replace(cue="chat") for m in clause if m.cue == "unknown"]
    words = [m for m in clause if m.cue != "plain" or m.word.isalpha()]
    telling = [m for m in words if m.cue != "plain"]
    if fits("(plain|minor)* player (plain|minor|be)*", words) and len(words) > 1:
        return [*telling, Mention("", "padding")]  # "thanks Cyd" is no bare name of who showed
    return telling


def _settled(mention: Mention, before: Sequence[str], after: Sequence[str]) -> Mention:
    """A mention with the cue that it has between these two cues and those two."""
    if mention.cards and mention.seat is not None:
        return _suspect_or_player(mention, before[-1], after)
    is_reply = before[-1] in PLAYERS and after[0] == "stop"
    is_first = list(before) == ["stop", "stop"]
    match mention.cue:
        case "when":
            cue = "unknown" if is_first else "stop"  # "When Bob has the Rope, he grins"
        case "oops":
            cue = "plain" if is_first else "instead"
        case "be" if before[-1] == "stop" and after[0] in (*_NAMES, "pronoun"):
            cue = "question"  # "Is Rope in the envelope"
        case "can" | "has" if before[-1] == "stop" and after[0] == "pronoun" and after[1] != "stop":
            cue = "question"
        case "minor":
            cue = "unknown" if before[-1] == "has" else "plain"  # "has a thing for Scarlet"
        case "only" if before[-1] == "not" or list(before) == ["not", "has"]:
            cue = "doubt"
        case "not" if before[0] in PLAYERS and before[1] == "be" and after[0] in ("stop", "card"):
            cue = "doubt"  # "Cyd isn't here"
        case "yes" if before[-1] == "stop" and after[0] in PLAYERS and mention.word != "si":
            cue = "plain"
        case "right" | "also" if is_first and after[0] in ("stop", *PLAYERS):
            cue = "plain"
        case "me" if mention.word in ("my", "mi") and after[0] == "card":
            cue = "plain"
        case "also" if mention.word == "either" and after[0] in _NAMES and "not" not in before:
            cue = "oneof"
        case "dash" if is_reply:
            cue = "pass"
        case "dash":
            cue = "arrow" if before[-1] == "card" and after[0] in PLAYERS else "stop"
        case "or" if (
            mention.word in "|/" and after[0] not in ("card", "or") and before[-1] != "player"
        ):
            cue = "stop"
        case "plus":
            cue = "yes" if is_reply else "and"
        case cue:
            pass
    return mention._replace(cue=cue)


def _suspect_or_player(mention: Mention, before: str, after: Sequence[str]) -> Mention:
    """A suspect's name is a player's if it is the subject of a verb."""
    verb = after[1] if after[0] in ("not", "can") else after[0]
    is_passive = after[1] in ("by", *PLAYERS) and after[0] == "has"
    is_token = mention.cue == "card"
    is_subject = verb in _VERBS and not is_passive and (before == "stop" or not is_token)
    if is_subject or (before == "by" and not is_token):
        return mention._replace(cue="player" if is_token else mention.cue, cards=())
    return mention._replace(cue="card", seat=None)
