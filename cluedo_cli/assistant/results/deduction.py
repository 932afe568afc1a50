"""The answer of `deduce`, and new certainties put into words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cluedo_cli.assistant.results.base import Json, Result
from cluedo_cli.game.certainties import Certainties, Pair
from cluedo_cli.game.deck import CATEGORIES, Card, mask_of
from cluedo_cli.game.game import Game
from cluedo_cli.wording.prose import capitalised


@dataclass(frozen=True, eq=False)
class Deduction(Result):
    """Everything that is certain, with cards and holders by name."""

    certainties: Certainties

    @property
    def holders(self) -> Mapping[str, tuple[str, ...]]:
        """For each card, all the holders that may have it."""
        table = self.certainties.table
        return {
            name: tuple(table.holder_names[holder] for holder in self.certainties.holders(card))
            for card, name in enumerate(table.deck.names)
        }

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


def news_text(game: Game, learned: Sequence[Pair], ruled_out: Sequence[Card]) -> str:
    """What has become certain, in sentences."""
    from cluedo_cli.wording.phrases import Phrases

    say, claims = Phrases(game), []
    for holder in sorted({holder for holder, _ in learned}):
        cards = mask_of(card for whose, card in learned if whose == holder)
        claims.append(say.claim(holder, True, cards))
    if ruled_out:
        claims.append(say.claim(game.table.envelope, False, mask_of(ruled_out)))
    return " ".join(f"{capitalised(claim)}." for claim in claims)
