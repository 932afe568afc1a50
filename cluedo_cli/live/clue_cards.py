"""What the Clue cards of the 2016 and 2023 boxes make the players do, and my best choices."""

from collections.abc import Sequence

from cluedo_cli.assistant.assistant import Assistant
from cluedo_cli.assistant.results.card_choice import CardChoice
from cluedo_cli.game.deck import CATEGORIES, Card
from cluedo_cli.game.events import Event, HeldAmong, Peek, Sighting
from cluedo_cli.game.game import Game, seats_gone
from cluedo_cli.game.table import Seat
from cluedo_cli.wording.revealing import TO_NAME, TO_REVEAL, TO_SHOW


def taking_part(game: Game) -> list[Seat]:
    """Those at the table who hold a card, clockwise. Being out excuses nobody."""
    gone = seats_gone(game)
    return [seat for seat in game.table.seats if seat not in gone and game.table.largest[seat]]


def revealing(game: Game, revealed: Sequence[tuple[Seat | None, Card]]) -> list[Event]:
    """Each of these players reveals a card. None stands for nobody's revealing it."""
    table, gone = game.table, seats_gone(game)
    unasked = (*sorted(gone), *table.holders[table.envelope :])
    return [
        HeldAmong(0, unasked, (card,)) if seat is None else Sighting(0, seat, "reveals", (card,))
        for seat, card in revealed
    ]


def showing_the_next(game: Game, shown: Card | None, seen: Card | None) -> list[Event]:
    """Everyone shows a card to the player on their left. I know only the two that I handled."""
    seats = taking_part(game)
    return [
        Peek(0, left, seat, shown if seat == game.me else seen if left == game.me else None)
        for seat, left in zip(seats, [*seats[1:], *seats[:1]], strict=True)
        if seat != left
    ]


def best_choices(assistant: Assistant) -> dict[str, CardChoice]:
    """My best card for each choice that a Clue card may give me, by what the choice is called."""
    game, seats = assistant.game, taking_part(assistant.game)
    choices = {TO_NAME.format(kind): assistant.card_to_name(kind) for kind in CATEGORIES}
    if game.hand and game.me in seats and seats[1:]:
        left = game.table.players[seats[(seats.index(game.me) + 1) % len(seats)]]
        choices[TO_REVEAL] = assistant.card_to_reveal()
        choices[TO_SHOW.format(left)] = assistant.card_to_show(left)
    return choices
