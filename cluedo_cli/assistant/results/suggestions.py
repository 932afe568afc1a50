"""The answer of `suggest`: my suggestions with their scores."""

from dataclasses import dataclass
from typing import NamedTuple

from cluedo_cli.advice.ranking import Ranking, Score
from cluedo_cli.assistant.results.base import Json, Result
from cluedo_cli.game.deck import Deck


class Scored(NamedTuple):
    """A suggestion's cards by name, with its three scores."""

    cards: tuple[str, ...]
    information_bits: float
    reply_entropy_bits: float
    envelopes_left: float

    def to_json(self) -> Json:
        return self._asdict() | {"cards": list(self.cards)}


@dataclass(frozen=True, eq=False)
class Suggestions(Result):
    suggestions: tuple[Scored, ...]
    error_bits: float  # 0 if the scores are exact

    def own_keys(self) -> Json:
        return {
            "suggestions": [scored.to_json() for scored in self.suggestions],
            "method": "sample" if self.error_bits else "exact",
            "error_bits": self.error_bits,
        }


def scored(deck: Deck, score: Score) -> Scored:
    cards = tuple(deck.named(score.trio))
    return Scored(cards, score.information_bits, score.reply_entropy_bits, score.envelopes_left)


def suggestions_of(deck: Deck, ranking: Ranking, top: int = 0) -> Suggestions:
    """The first `top` scores of a ranking, with their cards named. A `top` of 0 is all of them."""
    best = (scored(deck, score) for score in ranking.scores[: top or None])
    return Suggestions(tuple(best), ranking.error_bits)
