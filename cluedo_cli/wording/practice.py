"""What is said only in a practice game: how it ended, and the cards in the corner rooms."""

from collections.abc import Sequence

from cluedo_cli.game.deck import ROOM, Card, Deck
from cluedo_cli.game.events import Peek, Suggestion
from cluedo_cli.game.game import Game, seats_out
from cluedo_cli.game.table import Seat
from cluedo_cli.wording.prose import joined


def ending_text(game: Game, winner: Seat | None, has_resigned: bool) -> str:
    if winner is not None:
        return "You win!" if winner == game.me else f"{game.table.players[winner]} wins."
    if has_resigned:
        return "You gave up."
    is_everyone_out = len(seats_out(game)) == len(game.table.seats)
    return "Everyone accused wrongly." if is_everyone_out else "The game ends unsolved."


def peek_text(game: Game) -> str:
    """The card that I have just peeked at, which a covered notepad wouldn't tell me."""
    match game.events[-2:]:
        case [Suggestion() as asking, Peek(seat=game.me, card=int(card))]:
            deck = game.table.deck
            return f"The card in {deck.spoken(asking.cards[ROOM])} is {deck.spoken(card)}."
    return ""


def corners_text(deck: Deck, rooms: Sequence[Card]) -> str:
    if not rooms:
        return ""
    return f"Corner rooms to look in, by suggesting there: {joined(deck.named(rooms))}."


def corner_reason(deck: Deck, rooms: Sequence[Card], here: Card | None) -> str:
    """Why a hint suggests `here`, or else makes for one of these rooms."""
    if here is not None and here in rooms:
        return f"It also lets you see the card that lies in {deck.spoken(here)}."
    where = joined(map(deck.spoken, rooms), "or")
    return f"Make for {where}: no reply can show you the card that lies there."
