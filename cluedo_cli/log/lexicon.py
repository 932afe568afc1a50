"""Which things a phrase may name: in full, by another name, with a title or by a prefix."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from cluedo_cli.game.editions import Face
from cluedo_cli.log.lexer import phrase_of
from cluedo_cli.log.words import Phrase, nearest

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue"})


class Lexicon:
    """Looks up things by their faces. A thing is its index among them."""

    def __init__(self, faces: Sequence[Face]) -> None:
        self.names = [face.name for face in faces]
        own = [(phrase_of(face.name), i) for i, face in enumerate(faces)]
        self._plain = [(p, i) for i, face in enumerate(faces) for p in _spellings(face)]
        titles = [(phrase_of(title), i) for i, face in enumerate(faces) for title in face.titles]
        self._titles = titles
        self._titled = [(t + p, i) for t, i in titles for p, j in self._plain if i == j]
        self.longest = 1 + max((len(p) for p, _ in self._plain + self._titled), default=0)
        # Later tiers overwrite earlier ones: a thing's own name beats another's nickname.
        self._exact = _by_key(self._titled) | _by_key(self._plain) | _by_key(own)
        self.find = lru_cache(maxsize=2048)(self._find)

    def exact(self, phrase: Sequence[str]) -> tuple[int, ...]:
        return self._exact.get("".join(phrase), ())

    def _find(self, phrase: Phrase) -> tuple[int, ...]:
        """Everything that the phrase may mean, by the first way of reading it that gives any."""
        return (
            self.exact(phrase)
            or _distinct(i for name, i in self._plain if _abbreviates(phrase, name))
            or _distinct(i for n, i in self._titled if len(phrase) > 1 and _abbreviates(phrase, n))
            or _distinct(i for title, i in self._titles if title == phrase)
        )

    def nearest(self, phrase: Sequence[str]) -> str | None:
        return nearest(
            "".join(phrase), {key: self.names[i] for key, (i, *_) in self._exact.items()}
        )


def _spellings(face: Face) -> set[Phrase]:
    names = (face.name, *face.also)
    return {phrase_of(text) for name in names for text in {name, name.translate(_UMLAUTS)}}


def _by_key(entries: Iterable[tuple[Phrase, int]]) -> dict[str, tuple[int, ...]]:
    keys: dict[str, tuple[int, ...]] = {}
    for phrase, thing in entries:
        key = "".join(phrase)
        keys[key] = _distinct((*keys.get(key, ()), thing))
    return keys


def _abbreviates(phrase: Phrase, name: Phrase) -> bool:
    if len(phrase) == 1:
        return "".join(name).startswith(phrase[0])
    return len(phrase) <= len(name) and all(map(str.startswith, name, phrase))


def _distinct(things: Iterable[int]) -> tuple[int, ...]:
    return tuple(sorted(set(things)))
