"""How near a mistyped or shortened word is to a known one, and the guesser's cue words."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import TypeVar

from cluedo_cli.log.package_data import packaged_text
from cluedo_cli.log.syntax.vocabulary import Phrase

T = TypeVar("T")

_VOWELS = set("aeiouy")
# Spellings that English says alike. The last makes a double letter single.
_SOUNDS = [("^wr", "r"), ("^kn", "n"), ("mb$", "m"), ("ph", "f"), ("c(?=[eiy])", "s")]
_SOUNDS += [("ck?", "k"), ("y", "i"), ("ea|ee", "i"), (r"(.)\1", r"\1")]


@cache
def cue_rows() -> dict[str, list[Phrase]]:
    """The rows of `grammar/cues.txt`, by their cue."""
    rows: dict[str, list[Phrase]] = {}
    for row in packaged_text("grammar/cues.txt").splitlines():
        if row and not row.startswith("#"):
            cue, _, words = row.partition(": ")
            rows.setdefault(cue, []).extend(tuple(word.split("_")) for word in words.split())
    return rows


def is_plain(word: str) -> bool:
    """Whether it is so common a word that it is no mistyped name."""
    return (word.lower(),) in cue_rows()["plain"]


def typos_between(typed: str, word: str) -> int:
    """The letters added, dropped, changed or swapped (optimal string alignment distance)."""
    from rapidfuzz.distance import OSA

    return OSA.distance(typed, word)


def likeness(typed: str, word: str) -> float:
    """From 0 to 1: how likely it is that this word was meant."""
    if typed == word:
        return 1.0
    if len(typed) > 1 and word.startswith(typed):
        return 0.9 if len(typed) > 2 else 0.6
    same_start = typed[0] == word[0]
    allowed = 0 if len(word) < 3 else 1 if len(word) < 7 else 2 if len(word) < 10 else 3
    if abs(len(typed) - len(word)) <= allowed and (typos := typos_between(typed, word)) <= allowed:
        return (0.85 if same_start else 0.6) - 0.05 * typos
    letters = iter(word)
    if same_start and len(typed) > 1 and all(letter in letters for letter in typed):
        return 0.5 if _VOWELS.intersection(typed[1:-1]) else 0.7  # "lnge" has lost its vowels
    if same_start and len(typed) > 3 and typos_between(typed, word[: len(typed)]) == 1:
        return 0.55
    return 0.0


def nearest_all(typed: str, known: Mapping[str, T]) -> tuple[float, list[T]]:
    """The greatest likeness of any known word, and all the things that have it."""
    scores = [(likeness(typed, word), thing) for word, thing in known.items()]
    best = max((score for score, _ in scores), default=0.0)
    return best, list(dict.fromkeys(thing for score, thing in scores if score == best > 0))


def sounding_like(word: str, names: Mapping[str, T]) -> list[T]:
    """The names that sound the same as the word, or that it spells without their vowels."""
    sound = _sound_of(word)
    found = (
        meant
        for name, meant in names.items()
        if len(word) > 2 and (sound == _sound_of(name) or word == re.sub("(?<=.)[aeiou]", "", name))
    )
    return list(dict.fromkeys(found))


@lru_cache(maxsize=1024)
def _sound_of(word: str) -> str:
    for spelling, sound in _SOUNDS:
        word = re.sub(spelling, sound, word)
    return word
