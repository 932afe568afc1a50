"""The answer of `explain`: why a card is where it is."""

from collections.abc import Sequence
from dataclasses import dataclass

from cluedo_cli.assistant.results.base import Json, Result, hands_of
from cluedo_cli.game.deck import Card
from cluedo_cli.game.facts import Holds
from cluedo_cli.game.table import Holder
from cluedo_cli.log.reader import Log
from cluedo_cli.proof.explain import Explanation, explain
from cluedo_cli.wording.proofs import Sentence, answer_text, proof_steps


@dataclass(frozen=True, eq=False)
class Explained(Result):
    """A proof that a holder has a card or lacks it, or two deals that show this to be open."""

    log: Log
    found: Explanation
    about: Holder | None  # who was asked about, if anyone was

    @property
    def card(self) -> str:
        return self.log.game.table.deck.names[self.found.card]

    @property
    def holder(self) -> str | None:
        holder = self.found.claim.holder if self.found.claim else self.about
        return None if holder is None else self.log.game.table.holder_names[holder]

    @property
    def holds(self) -> bool | None:
        """Whether the holder has the card, or None if that is open."""
        return isinstance(self.found.claim, Holds) if self.found.claim else None

    @property
    def answer(self) -> str:
        return answer_text(self.log.game, self.found)

    @property
    def steps(self) -> tuple[Sentence, ...]:
        return tuple(proof_steps(self.log.game, self.found, self.places))

    @property
    def lines(self) -> tuple[int, ...]:
        """The lines that prove it, together with the headers. None of them is spare."""
        return tuple(self.log.whole(self.found.lines))

    @property
    def deals(self) -> tuple[dict[str, list[str]], ...]:
        """Two deals that differ on it, if it is open."""
        return tuple(hands_of(self.log.game.table, deal) for deal in self.found.deals)

    def own_keys(self) -> Json:
        keys = {
            "card": self.card,
            "holder": self.holder,
            "holds": self.holds,
            "answer": self.answer,
        }
        proof = {"steps": steps_json(self.steps), "lines": list(self.lines)}
        return keys | proof | {"deals": list(self.deals)}


def steps_json(steps: Sequence[Sentence]) -> list[Json]:
    return [step._asdict() for step in steps]


def why(log: Log, card: Card, holder: Holder | None) -> Explained:
    """Explain where a card is, or whether this holder has it."""
    return Explained(log, explain(log.game, card, holder), holder)
