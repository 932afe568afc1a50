"""The parts of a long name that people say in place of all of it."""

from collections.abc import Sequence
from itertools import combinations

from cluedo_cli.game.deck import Card
from cluedo_cli.log.syntax.tokens import phrase_of
from cluedo_cli.log.syntax.vocabulary import ARTICLES, ENGLISH, WORDS

_FILLERS = {"room", "against", "del", "van", "von", "der", "des", "les"}


def _is_distinctive(word: str) -> bool:
    is_common = word in ENGLISH or word in ARTICLES or word in _FILLERS or (word,) in WORDS
    return len(word) > 2 and not is_common


def distinctive_words(names: Sequence[str]) -> list[tuple[str, Card]]:
    """Each word after a name's first that could tell which card is meant."""
    later = ((word, card) for card, name in enumerate(names) for word in phrase_of(name)[1:])
    return [(word, card) for word, card in later if _is_distinctive(word)]


def unique_phrases(names: Sequence[str]) -> dict[str, tuple[Card, ...]]:
    """The runs of words that only one card has, such as "Shrieking Shack", without spaces."""
    cards: dict[str, set[Card]] = {}
    for card, name in enumerate(names):
        words = phrase_of(name)
        for first, last in combinations(range(len(words)), 2):
            if _is_distinctive(words[first]) and _is_distinctive(words[last]):
                cards.setdefault("".join(words[first : last + 1]), set()).add(card)
    return {phrase: tuple(some) for phrase, some in cards.items() if len(some) == 1}
