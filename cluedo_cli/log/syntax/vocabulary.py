"""The spellings in `grammar/words.txt`, and the form in which words are compared."""

import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache

from cluedo_cli.log.package_data import packaged_text

Phrase = tuple[str, ...]

_SILENT = str.maketrans("", "", "'`_\ufe0f")


@lru_cache(maxsize=4096)
def fold(word: str) -> str:
    """A word without its case, accents, apostrophes, underscores and invisible marks."""
    if not word.isascii():
        letters = unicodedata.normalize("NFKD", word).casefold()
        word = "".join(
            letter
            for letter in letters
            if not "\u0300" <= letter <= "\u036f" and unicodedata.category(letter) != "Cf"
        )
    return word.lower().translate(_SILENT)


def _expand(pattern: str) -> Iterator[Phrase]:
    """Each phrase that a pattern such as "(goes|went) with" stands for."""
    before, bracket, rest = pattern.partition("(")
    if not bracket:
        yield tuple(pattern.split())
        return
    choices, _, after = rest.partition(")")
    for choice in choices.split("|"):
        yield from _expand(before + choice + after)


def read_rows(text: str) -> dict[str, list[Phrase]]:
    """The spellings in the text of a file of words, by the name of their row."""
    rows: dict[str, list[Phrase]] = {}
    for row in text.splitlines():
        if row and not row.startswith("#"):
            name, _, patterns = row.rpartition(": ")
            for pattern in patterns.split(","):
                rows.setdefault(name, []).extend(_expand(pattern))
    return rows


def by_spelling(rows: Mapping[str, list[Phrase]]) -> dict[Phrase, list[str]]:
    words: dict[Phrase, list[str]] = {}
    for word, spellings in rows.items():
        for spelling in dict.fromkeys(spellings):
            words.setdefault(spelling, []).append(word)
    return words


# A row's name tells its sort: a word of the grammar, a `header:`, a `<column>` or a `[word list]`.
_ROWS = read_rows(packaged_text("grammar/words.txt"))
DOUBT, TRADE = "[doubt]", "[trade]"
WORDS = by_spelling(
    {w: row for w, row in _ROWS.items() if w in (DOUBT, TRADE) or (w[0].isalpha() and w[-1] != ":")}
)
HEADERS = {phrase: w[:-1] for w, row in _ROWS.items() if w[-1] == ":" for phrase in row}
HEADER_ORDER = list(dict.fromkeys(HEADERS.values()))
COLUMNS = by_spelling({w[1:-1]: row for w, row in _ROWS.items() if w[0] == "<"})
RESERVED, ARTICLES, ME, PRONOUNS, HEADINGS, SETTINGS, TURNS, _ENGLISH = (
    {"".join(phrase) for phrase in _ROWS[f"[{name}]"]}
    for name in ("reserved", "article", "me", "pronoun", "heading", "setting", "turn", "english")
)
FIRST_NAMES, BARE_VERBS, PAST_VERBS = (
    {word for (word,) in _ROWS[f"[{name}]"]} for name in ("first name", "bare verb", "past verb")
)
# "can" is also the usual short name of the Candlestick.
ENGLISH = _ENGLISH | ARTICLES | ME | PRONOUNS | ({p[0] for p in WORDS if len(p) == 1} - {"can"})
PLAY_VERBS = {"suggests", "accuses", "shows", "passes", "doesn't show", "shown by", "reveals"}
PLAY_VERBS |= {"rolls", "moves to", "takes the passage"}
FACT_VERBS = {"has", "has one of", "has no", "lacks", "doesn't have", "reveals", "peeks at"}
VERBS = PLAY_VERBS | FACT_VERBS | {"has a card", "stays put", "skips", "is skipped", "leaves"}


def verbs_in(words: Phrase) -> set[str]:
    """The verbs that start anywhere in a run of words."""
    phrases = (words[at : at + n] for at in range(len(words)) for n in (1, 2, 3))
    return {kind for phrase in phrases for kind in WORDS.get(phrase, ())} & VERBS


def nearest(word: str, known: Mapping[str, str], cutoff: float = 0.6) -> str | None:
    """What a mistyped word most likely was. `known` maps folded words to how they are shown."""
    from difflib import get_close_matches

    matches = get_close_matches(word[:40], known, n=1, cutoff=cutoff)
    return known[matches[0]] if matches else None
