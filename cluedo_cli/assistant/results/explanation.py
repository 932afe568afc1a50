"""The answer of `explain`: why a card is where it is."""

from collections.abc import Sequence
from dataclasses import dataclass

from cluedo_cli.assistant.results.base import Json, Result, hands_of
from cluedo_cli.game.deck import Card
from cluedo_cli.game.facts import Holds
from cluedo_cli.game.table import Holder
from cluedo_cli.log.reader import Log
from cluedo_cli.proof.explain import explain
from cluedo_cli.proof.wording import Sentence


@dataclass(frozen=True, eq=False)
class Explained(Result):
    """A proof that a holder has a card or lacks it, or two deals that show this to be open."""

    card: str
    holder: str | None
    holds: bool | None  # None if it is open
    answer: str
    steps: tuple[Sentence, ...]
    lines: tuple[int, ...]  # with the headers these prove it, and none is spare
    deals: tuple[dict[str, list[str]], ...]  # two that differ on it, if it is open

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
    """Explain where a card is, or whether this holder has it, with everything by name."""
    table, found = log.game.table, explain(log.game, card, holder)
    holder = found.claim.holder if found.claim else holder
    return Explained(
        table.deck.names[card],
        None if holder is None else table.holder_names[holder],
        isinstance(found.claim, Holds) if found.claim else None,
        found.answer,
        tuple(found.steps),
        tuple(log.whole(found.lines)),
        tuple(hands_of(table, deal) for deal in found.deals),
    )
