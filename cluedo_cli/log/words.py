"""The vocabulary of the log language, and the form in which words are compared."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

Phrase = tuple[str, ...]

_PACKAGE = Path(__file__).parent.parent
# A wheel has the grammar inside the package. A checkout has it beside.
GRAMMAR = _PACKAGE / "grammar" if (_PACKAGE / "grammar").is_dir() else _PACKAGE.parent / "grammar"


@lru_cache(maxsize=4096)
def fold(word: str) -> str:
    """A word without its case, accents, apostrophes and invisible marks."""
    if not word.isascii():
        letters = unicodedata.normalize("NFKD", word).casefold()
        word = "".join(
            letter
            for letter in letters
            if not "\u0300" <= letter <= "\u036f" and unicodedata.category(letter) != "Cf"
        )
    return word.lower().replace("'", "").replace("`", "")


def _expand(pattern: str) -> Iterator[Phrase]:
    before, bracket, rest = pattern.partition("(")
    if not bracket:
        yield tuple(pattern.split())
        return
    choices, _, after = rest.partition(")")
    for choice in choices.split("|"):
        yield from _expand(before + choice + after)


def _read_rows() -> dict[str, list[Phrase]]:
    rows: dict[str, list[Phrase]] = {}
    for row in (GRAMMAR / "words.txt").read_text("utf-8").splitlines():
        if row and not row.startswith("#"):
            name, _, patterns = row.partition(":")
            rows.setdefault(name, []).extend(
                p for text in patterns.split(",") for p in _expand(text)
            )
    return rows


_ROWS = _read_rows()
KEYWORDS = {phrase: name for name, row in _ROWS.items() if name.isupper() for phrase in row}
RESERVED = {"".join(row[0]) for name, row in _ROWS.items() if name.isupper()} | {"pass", "enters"}
FILLERS = {word for (word,) in _ROWS["filler"]}
HEADINGS = {word for (word,) in _ROWS["heading"]}
HEADERS = {
    phrase: name.removeprefix("header ")
    for name, row in _ROWS.items()
    if name.startswith("header ")
    for phrase in row
}
HEADER_ORDER = list(dict.fromkeys(HEADERS.values()))


def nearest(word: str, known: dict[str, str], cutoff: float = 0.6) -> str | None:
    """What a mistyped word most likely was. `known` maps folded words to how they are shown."""
    from difflib import get_close_matches

    matches = get_close_matches(word[:40], known, n=1, cutoff=cutoff)
    return known[matches[0]] if matches else None
