"""The cue that each word of `grammar/cues.txt` stands for, in the language of a line."""

from collections.abc import Mapping, Sequence
from functools import cache

from cluedo_cli.log.syntax.vocabulary import Phrase
from cluedo_cli.mend.guess.spelling import cue_rows, typos_between

ENGLISH = "english"
_OTHER_LANGUAGES = ("german", "french", "spanish", "italian", "dutch")
_LIKELIEST = ("show", "pass", "not", "doubt", "hedge", "ask")  # where a slip fits several cues
# Likenesses. They are a little below those of a name with the same slip.
_SWAPPED, _ONE_SLIP = 0.84, 0.74


@cache
def _own_cues(language: str) -> dict[Phrase, str]:
    cues: dict[Phrase, str] = {}
    for row, phrases in cue_rows().items():
        row_language, _, cue = row.rpartition(" ")
        is_header = row.endswith(":")
        if not is_header and (row_language or ENGLISH) == language:
            cues |= dict.fromkeys(phrases, cue)
    return cues


@cache
def cues_in(language: str) -> Mapping[Phrase, str]:
    """The cues of this language, and the English ones that it has no other use for."""
    return _own_cues(ENGLISH) | _own_cues(language)


def is_accented_cue(word: str) -> bool:
    """Whether a word needs its accent, as "hätte" does to be told from "hatte"."""
    return not word.isascii() and any((word,) in _own_cues(other) for other in _OTHER_LANGUAGES)


def language_of(words: Sequence[str], edition: str) -> str:
    """The language that knows most of these words. A tie goes to the box's, and then to English."""

    def fit(language: str) -> tuple[int, bool]:
        cues = [_own_cues(language).get((word,), "") for word in words]
        is_of_box = edition.startswith(language)
        is_heard = (
            is_of_box or language == ENGLISH or set(cues) - {"", "plain"}
        )  # "lo" isn't enough
        return len(list(filter(None, cues))) if is_heard else 0, is_of_box

    return max((ENGLISH, *_OTHER_LANGUAGES), key=fit)


def misspelt_cue(typed: str, language: str) -> tuple[float, str]:
    """The cue of the word that this is a slip for, with its likeness, or else "unknown"."""
    near = [
        (_SWAPPED if sorted(typed) == sorted(word) else _ONE_SLIP, cue)
        for (word, *more), cue in cues_in(language).items()
        if not more and is_slip(typed, word)
        if cue not in ("plain", "minor") or len(word) > 5 or word in ("the", "card")
    ]
    best = max((score for score, _ in near), default=0.0)
    cues = {cue for score, cue in near if score == best}
    cue = next((cue for cue in _LIKELIEST if cue in cues), cues.pop() if len(cues) == 1 else "")
    return (best, cue) if cue and cue != "doubt" else (0.0, "unknown")


def is_slip(typed: str, word: str) -> bool:
    """Short words are so near to each other that only swapped or dropped letters count."""
    if len(typed) < 3 or abs(len(typed) - len(word)) > 2:
        return False
    if sorted(typed) == sorted(word):
        return sum(a != b for a, b in zip(typed, word, strict=True)) == 2
    is_shortened = word.startswith(typed) or not set(typed) & set("aeiou")
    is_long_enough = len(typed) + len(word) > 8 or (len(word) == 4 and is_shortened)
    most_typos = 2 if len(word) > 7 or is_shortened else 1
    return is_long_enough and typed[0] == word[0] and typos_between(typed, word) <= most_typos
