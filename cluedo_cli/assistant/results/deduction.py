"""The answer of `deduce`: everything that is certain."""

from collections.abc import Mapping
from dataclasses import dataclass

from cluedo_cli.assistant.results.base import ByCard, Json, Result
from cluedo_cli.game.certainties import Certainties
from cluedo_cli.game.deck import CATEGORIES


@dataclass(frozen=True, eq=False)
class Deduction(Result):
    """Everything that is certain, with cards and holders by name."""

    certainties: Certainties

    @property
    def holders(self) -> Mapping[str, tuple[str, ...]]:
        """For each card, all the holders that may have it."""
        table = self.certainties.table
        holders = (
            (name, tuple(table.holder_names[holder] for holder in self.certainties.holders(card)))
            for card, name in enumerate(table.deck.names)
        )
        return ByCard(holders, self.json_names)

    @property
    def envelope(self) -> Mapping[str, str | None]:
        """For each category, its card in the envelope, or None until that is certain."""
        names = self.certainties.table.deck.names
        cards = (None if card is None else names[card] for card in self.certainties.envelope)
        return dict(zip(CATEGORIES, cards, strict=True))

    @property
    def solved(self) -> bool:
        return self.certainties.solved

    def own_keys(self) -> Json:
        holders = {card: list(some) for card, some in self.holders.items()}
        return {"holders": holders, "envelope": self.envelope, "solved": self.solved}
