"""The answer to a choice of one card: which to name, to reveal, or to show one rival."""

from collections.abc import Collection
from dataclasses import dataclass

from cluedo_cli.advice.adviser import Adviser
from cluedo_cli.advice.revealing import least_telling, namings, rivals_still_in
from cluedo_cli.assistant.results.base import Json, Result
from cluedo_cli.game.deck import Card
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.table import Seat
from cluedo_cli.wording.errors import asking
from cluedo_cli.wording.revealing import giving_text, naming_text


@dataclass(frozen=True, eq=False)
class CardChoice(Result):
    card: Card
    name: str
    reason: str

    def own_keys(self) -> Json:
        return {"card": self.name, "reason": self.reason}


def to_name(adviser: Adviser, category: int) -> CardChoice:
    found = namings(adviser.game, adviser.me, adviser.weighed_deals, category)
    card = found[0].card
    return CardChoice(card, adviser.table.deck.names[card], naming_text(adviser.known, found))


def to_give(adviser: Adviser, to: Seat | None, among: Collection[Card]) -> CardChoice:
    """The card of mine for one rival to see, or with None for all of them."""
    game, me, deck = adviser.game, adviser.me, adviser.table.deck
    mine = [c for c in among or deck.cards if c in game.hand or adviser.known.holder(c) == me]
    if not mine:
        raise CluedoError("usage", asking.NO_CARD_TO_CHOOSE)
    rivals = rivals_still_in(game, me) if to is None else [to]
    giving = least_telling(game, me, mine, rivals, lambda: adviser.weighed_deals)
    reason = giving_text(game.table, giving, rivals, len(mine))
    return CardChoice(giving.card, deck.names[giving.card], reason)
