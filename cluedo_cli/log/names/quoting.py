"""Writing a name so that it reads back as that name: in quotes, if it might be taken amiss."""

import re
from functools import lru_cache

from cluedo_cli.log.syntax.tokens import is_number, phrase_of
from cluedo_cli.log.syntax.vocabulary import ENGLISH, HEADERS, HEADINGS, WORDS, Phrase

_LETTERS = r"[^\W\d_]+(?:[ '-][^\W\d_]+)*"
_PLAIN_IN_A_LIST = re.compile(rf"(?!.*\b(?i:and|as|cards?|you|unknown)\b){_LETTERS}")
_PLAIN_IN_A_LINE = re.compile(rf"{_LETTERS}(?: [0-9]+)?")
_HARMLESS = {"the", "of"}  # as in "The Simpson House" and "Room of Requirement"


def declaring(name: str) -> str:
    """The name as a header lists it. Quotes also keep a name in small letters as it is."""
    is_plain = _PLAIN_IN_A_LIST.fullmatch(name) and not name.islower()
    return mentioning(name) if is_plain else f'"{name}"'


@lru_cache(maxsize=256)
def mentioning(name: str) -> str:
    """The name as a statement has it."""
    is_plain = _PLAIN_IN_A_LINE.fullmatch(name) and not _is_of_the_language(phrase_of(name))
    return name if is_plain else f'"{name}"'


def _is_of_the_language(words: Phrase) -> bool:
    """Whether a name, or a part of it, could be read as something that is no name."""
    parts = [words[start:end] for end in range(len(words) + 1) for start in range(end)]
    telling = [word for word in words if word not in _HARMLESS and not is_number(word)]
    return (
        not telling
        or len(telling[0]) == 1
        or any(word in ENGLISH or word in HEADINGS for word in telling)
        or any(part in WORDS for part in parts)
        or any(HEADERS.get(words[:end], "players") != "players" for end in (1, 2))
    )
