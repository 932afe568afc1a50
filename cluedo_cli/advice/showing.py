"""My reply to a rival's suggestion."""

from collections.abc import Callable

from cluedo_cli.advice.reasons import Advice, CardNotCaught, MayHoldMore, TellsLeast, Why
from cluedo_cli.advice.revealing import least_telling
from cluedo_cli.game.actions import Pass, Show, Wait
from cluedo_cli.game.certainties import Certainties
from cluedo_cli.game.deck import Card
from cluedo_cli.game.events import Suggestion
from cluedo_cli.game.game import Game
from cluedo_cli.game.table import Seat
from cluedo_cli.rivals.posterior import WeighedDeals


def reply_advice(
    game: Game, me: Seat, known: Certainties, asked: Suggestion, read: Callable[[], WeighedDeals]
) -> Advice:
    """Which card to show. `read` weighs the deals, which only a real choice is worth."""
    deck, is_noted = game.table.deck, bool(game.hand) or not game.table.largest[me]
    lost = [card for kind in deck.lost(asked.cards) for card in deck.categories[kind]]
    held = {*game.hand, *(card for card in deck.cards if known.holder(card) == me)}
    mine = [card for card in asked.cards if card in held]
    mine_if_lost = tuple(card for card in lost if card in held)
    open_cards = (card for card in (*asked.cards, *lost) if card not in held)
    may_hold_others = not is_noted and any(me in known.holders(card) for card in open_cards)
    if not mine:
        if may_hold_others:
            return Advice(Wait(), Why.NO_HAND)
        if mine_if_lost:
            return Advice(Wait(), CardNotCaught(mine_if_lost))
        return Advice(Pass(), Why.NOTHING_TO_SHOW)
    if len(mine) > 1:
        advice = _best_to_show(game, me, asked, mine, read)
    else:
        advice = Advice(Show(mine[0]), Why.ONLY_KNOWN_CARD if may_hold_others else Why.ONLY_CARD)
    return advice._replace(reason=MayHoldMore(mine_if_lost)) if mine_if_lost else advice


def _best_to_show(
    game: Game, me: Seat, asked: Suggestion, mine: list[Card], read: Callable[[], WeighedDeals]
) -> Advice:
    """Choose a card that the asker has seen before, or else the one that tells them least."""
    giving = least_telling(game, me, mine, [asked.seat], read)
    if giving.seen_by:
        return Advice(Show(giving.card), Why.SHOWN_BEFORE)
    return Advice(Show(giving.card), TellsLeast(giving.bits), "behaviour")
