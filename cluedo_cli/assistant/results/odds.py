"""The answer of `odds`: the chances of each card and each envelope."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from cluedo_cli.assistant.results.base import SAMPLED, ByCard, Json, Result
from cluedo_cli.game.certainties import Certainties
from cluedo_cli.game.errors import Remark
from cluedo_cli.odds.chances import Odds


class Envelope(NamedTuple):
    """Three cards, and the chance that they are the envelope."""

    cards: tuple[str, ...]
    p: float


@dataclass(frozen=True, eq=False)
class NamedOdds(Result):
    """The odds with cards and holders by name. `arrays` has them by number."""

    arrays: Odds

    @property
    def known(self) -> Certainties:
        return self.arrays.known

    @property
    def method(self) -> str:
        return "sample" if self.deals is None else "exact"

    @property
    def model(self) -> str:
        return self.arrays.model

    @property
    def deals(self) -> int | None:
        """How many deals fit the log, or None if the odds are an estimate."""
        return self.arrays.deals

    @property
    def standard_error(self) -> float:
        return self.arrays.standard_error

    @property
    def cards(self) -> Mapping[str, Mapping[str, float]]:
        """For each card, the chance that each holder has it."""
        table = self.arrays.table
        by_card = zip(table.deck.names, self.arrays.cards.T.tolist(), strict=True)
        chances = ((card, dict(zip(table.holder_names, ps, strict=True))) for card, ps in by_card)
        return ByCard(chances, self.json_names)

    @property
    def envelopes(self) -> tuple[Envelope, ...]:
        """All the envelopes that are possible, likeliest first."""
        named = self.arrays.table.deck.named
        return tuple(Envelope(tuple(named(trio)), p) for trio, p in self.arrays.likeliest())

    @property
    def caveats(self) -> tuple[Remark, ...]:
        return () if self.arrays.is_countable else (SAMPLED,)

    def own_keys(self) -> Json:
        keys = {
            "method": self.method,
            "model": self.model,
            "deals": None if self.deals is None else str(self.deals),
            "cards": self.cards,
            "envelopes": [{"cards": list(cards), "p": p} for cards, p in self.envelopes],
        }
        return keys | ({"standard_error": self.standard_error} if self.deals is None else {})
