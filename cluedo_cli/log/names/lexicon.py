"""Which things a phrase may name: in full, by another name, with a title or by a prefix."""

from collections.abc import Container, Iterable, Sequence
from functools import lru_cache

from cluedo_cli.game.editions import Face
from cluedo_cli.log.syntax.lexer import NameMatch
from cluedo_cli.log.syntax.tokens import MARKS, phrase_of, tokens_of
from cluedo_cli.log.syntax.vocabulary import ARTICLES, Phrase, nearest

ANY_TITLE = {"mr", "mrs", "ms", "miss", "dr", "doctor", "mister", "madame", "mme", "sir", "lady"}
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue"})

Things = tuple[int, ...]


class Lexicon:
    """Looks up things by their faces. A thing is its index among them."""

    def __init__(self, faces: Sequence[Face]) -> None:
        self.names: Sequence[str] = [face.name for face in faces]
        own = [(phrase_of(face.name), i) for i, face in enumerate(faces)]
        plain = [(p, i) for i, face in enumerate(faces) for p in _spellings(face)]
        self._titles = [(phrase_of(t), i) for i, face in enumerate(faces) for t in face.titles]
        titled = [(t + p, i) for t, i in self._titles for p, j in plain if i == j]
        self.longest = 1 + max((len(p) for p, _ in plain + titled), default=0)
        spelt = map(_with_inner_marks, self.names)
        self.punctuated = frozenset(name for name in spelt if set(name) & MARKS)
        # Later tiers overwrite earlier ones: a thing's own name beats another's nickname.
        self._exact = _by_key(titled) | _by_key(plain) | _by_key(own)
        self._plain, self._titled = plain, titled
        self._colours = _by_key(((face.colour,), i) for i, face in enumerate(faces) if face.colour)
        self._own = own
        self.with_words = lru_cache(maxsize=4096)(self._with_words)
        self.find = lru_cache(maxsize=4096)(self._find)

    def exact(self, phrase: Phrase) -> Things:
        """The things that have this very name, nickname or titled name."""
        return self._exact.get("".join(phrase), ())

    def in_full(self, phrase: Phrase) -> Things:
        """The things whose whole name this is, even if the title before it is not quite right."""
        if (found := self.exact(phrase)) or len(phrase) < 2:
            return found
        title, named = phrase[0], self.exact(phrase[1:])
        titles = ((own[0], i) for own, i in self._titles if i in named)
        return _distinct(i for own, i in titles if title in ANY_TITLE or _contracts(title, own))

    def _with_words(self, phrase: Phrase) -> Things:
        """The things with these whole words in their names, unless that is all of some name."""
        key, size = "".join(phrase), len(phrase)
        if len(key) < 3 or key in ARTICLES or any("".join(name) == key for name, _ in self._own):
            return ()
        runs = ((name[at : at + size], i) for name, i in self._own for at in range(len(name)))
        return _distinct(i for run, i in runs if run == phrase)

    def by_title(self, phrase: Phrase) -> Things:
        return _distinct(i for title, i in self._titles if title == phrase)

    def match_of(self, phrase: Phrase) -> NameMatch | None:
        if not self.find(phrase):
            return None
        return NameMatch.EXACT if self.in_full(phrase) else NameMatch.LOOSE

    def _find(self, phrase: Phrase) -> Things:
        """Everything that the phrase may mean, by the first kind of match that gives any."""
        plain, titled = self._plain, self._titled if len(phrase) > 1 else ()
        return (
            self.in_full(phrase)
            or _distinct(i for name, i in plain if _abbreviates(phrase, name))
            or _distinct(i for name, i in titled if _abbreviates(phrase, name))
            or self.by_title(phrase)
            or self._colours.get("".join(phrase), ())
        )

    def nearest(self, phrase: Phrase, among: Container[int] | None = None) -> str | None:
        """The name that a mistyped phrase most likely was, if any is close.

        A short word may be a mistyped prefix, so it is also held against each name's start.
        """
        word = "".join(phrase)
        keys = {k: self.names[i] for k, (i, *_) in self._exact.items() if not among or i in among}
        starts = {key[: len(word) + 1]: name for key, name in reversed(keys.items())}
        return nearest(word, keys) or (nearest(word, starts, 0.65) if len(word) < 6 else None)


def _with_inner_marks(name: str) -> Phrase:
    """A name's words with the marks between them, but none from either end."""
    spelt = tuple(token.word for token in tokens_of(name))
    words = [at for at, word in enumerate(spelt) if word not in MARKS]
    return spelt[words[0] : words[-1] + 1]


def _spellings(face: Face) -> list[Phrase]:
    names = (face.name, *face.also)
    spellings = (phrase_of(text) for name in names for text in (name, name.translate(_UMLAUTS)))
    return list(dict.fromkeys(filter(None, spellings)))


def _by_key(entries: Iterable[tuple[Phrase, int]]) -> dict[str, Things]:
    things: dict[str, list[int]] = {}
    for phrase, thing in entries:
        things.setdefault("".join(phrase), []).append(thing)
    return {key: _distinct(same) for key, same in things.items()}


def _abbreviates(phrase: Phrase, name: Phrase) -> bool:
    if len(phrase) == 1:
        return "".join(name).startswith(phrase[0])
    return len(phrase) <= len(name) and all(map(str.startswith, name, phrase))


def _contracts(short: str, title: str) -> bool:
    """Whether a word is a title with letters left out, as "coln" is "colonel"."""
    letters = iter(title)
    return len(short) > 2 and short[0] == title[0] and all(c in letters for c in short)


def _distinct(things: Iterable[int]) -> Things:
    return tuple(sorted(set(things)))
