"""Clauses that the grammar reads as facts, though their writer may have stated none.

Old logs with such lines must open, so the line is cut short before that clause, with a warning.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from cluedo_cli.log.syntax.lexer import Word
from cluedo_cli.log.syntax.tokens import Tokens, follows_a_word, span_of
from cluedo_cli.log.syntax.vocabulary import BARE_VERBS, PAST_VERBS, VERBS
from cluedo_cli.wording.errors import syntax
from cluedo_cli.wording.message import Message

_FACTS = {"has", "has one of", "has no", "lacks", "doesn't have", "reveals"}
_ODDS = re.compile(r"\W*([0-9]+)\s*([-/:.–])\s*([0-9]+)\W*")
_LATER = re.compile(r"\bnext\s+(turn|round|move|game)\s*$", re.IGNORECASE)
# Only the fillers of version 1.0 can stand between a verb and its card.
_PLACE = re.compile(r"\b(to|in|at|by|with|using)\b(?!\s+(him|her|them|me)\b)", re.IGNORECASE)
_SHOWN_IN = re.compile(r"\bin\s+the\s*$", re.IGNORECASE)


class Doubt(NamedTuple):
    sure: int  # how many of the line's tokens come before the clause
    why: Message


def doubt_in(text: str, tokens: Tokens, path: Sequence[Word]) -> Doubt | None:
    """The first clause that may state nothing, among the words of one reading."""
    if why := _of_label(text, tokens, path):
        return Doubt(0, why)
    for sure, clause in _clauses(path):
        if why := _of_clause(text, tokens, clause):
            return Doubt(sure, why)
    return None


def _clauses(path: Sequence[Word]) -> Iterator[tuple[int, Sequence[Word]]]:
    stops = [at for at, word in enumerate(path) if word.kind in (";", "_NO_STOP")]
    for before, end in pairwise([-1, *stops, len(path)]):
        clause = [word for word in path[before + 1 : end] if word.start < word.end]
        yield (path[before - 1].end if before > 0 else 0), clause


def _of_label(text: str, tokens: Tokens, path: Sequence[Word]) -> Message | None:
    """Odds or a plan, where a turn's number would stand: "50/50 …", "next turn …"."""
    if path[0].kind != "LABEL":
        return None
    label = _typed(text, tokens, path[0])
    if odds := _ODDS.fullmatch(label):
        one, mark, other = odds.groups()
        is_fraction = one == "0" if mark == "." else len(one + other) == 2 or other == "10"
        is_of_a_fact = not _FACTS.isdisjoint(word.kind for word in path)
        if (mark != "." and int(one) + int(other) == 100) or (is_fraction and is_of_a_fact):
            return syntax.MAY_BE_ODDS(words=label)
    verb = next((word for word in path if word.kind in VERBS), None)
    is_past = verb is not None and tokens[verb.start].word in PAST_VERBS
    has_mark = tokens[path[1].start].is_mark
    if _LATER.search(label) and not (is_past or has_mark):
        return syntax.MAY_BE_A_PLAN(words=label)
    return None


def _of_clause(text: str, tokens: Tokens, clause: Sequence[Word]) -> Message | None:
    verb = ""
    for before, word in pairwise(clause):
        verb = before.kind if before.kind in VERBS | {"yes"} else verb
        start, _ = span_of(tokens[word.start : word.end])
        between = text[tokens[before.end - 1].end : start]
        if word.kind == "?" and verb in ("shows", "yes") and follows_a_word(text, start):
            if tokens[word.start - 1].word != "shows":  # that is `shows ?` typed in a hurry
                return syntax.MAY_BE_A_QUESTION
        elif word.kind == "CARD" and (verb in _FACTS or verb == "shows"):
            if place := (_SHOWN_IN if verb == "shows" else _PLACE).search(between):
                return syntax.MAY_BE_A_PLACE(words=place[0].strip())
        elif _is_spoken_to(text, tokens, before, word):
            return syntax.MAY_BE_ADDRESSED
    return None


def _is_spoken_to(text: str, tokens: Tokens, comma: Word, verb: Word) -> bool:
    """Whether a verb is like that of "Cyd, show him one". "Cyd, show" may be two cells of a row."""
    has_comma = comma.kind == ":" and _typed(text, tokens, comma) == ","
    goes_on = verb.end < len(tokens) and not tokens[verb.end].is_mark
    first = tokens[verb.start].word
    is_order = verb.kind in VERBS and first in BARE_VERBS and (goes_on or verb.end > verb.start + 1)
    return has_comma and (is_order or (verb.kind == "a card" and first in ("any", "anything")))


def _typed(text: str, tokens: Tokens, word: Word) -> str:
    return text[slice(*span_of(tokens[word.start : word.end]))]
