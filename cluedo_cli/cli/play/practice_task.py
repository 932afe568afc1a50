"""What I am to do now in a practice game, and how to type it. It gives no advice."""

from cluedo_cli.live.legal_moves import reach_of
from cluedo_cli.live.view import Awaited, View
from cluedo_cli.wording.practice import corners_text, ending_text, peek_text
from cluedo_cli.wording.prose import capitalised, joined


def task_of(view: View) -> str:
    """A sentence or two, or none at a real table."""
    if view.practice is None:
        return ""
    if view.waiting.awaited is Awaited.NOTHING:
        ending = ending_text(view.game, view.practice.winner, view.practice.has_resigned)
        return f"{ending} `review` shows the deal, and `new` deals another."
    rooms = () if view.choices.cards_to_show else view.practice.corner_rooms
    sentences = peek_text(view.game), _what_to_do(view), corners_text(view.game.table.deck, rooms)
    return " ".join(filter(None, sentences))


def _what_to_do(view: View) -> str:
    choices, table, deck = view.choices, view.game.table, view.game.table.deck
    if choices.cards_to_show and view.waiting.in_turn is not None:
        asker = table.players[view.waiting.in_turn]
        return f"Show {asker} a card: {joined(deck.named(choices.cards_to_show), 'or')}."
    if choices.roll:
        rooms = deck.named(place for place in reach_of(view.game) if isinstance(place, int))
        near = f"In reach: {joined(rooms)}." if rooms else "No room is in reach."
        return f"You rolled {choices.roll}. {near} Type a room to enter or head for, or a square."
    ways = ["press Enter to roll"] if choices.can_roll else []
    if choices.room is not None:
        ways.append(f"suggest in {deck.spoken(choices.room)}, as in `pl ro`")
    elif choices.can_suggest:
        ways.append("suggest three cards, as in `pl ro li`")
    if choices.passage is not None:
        ways.append(f"take the `passage` to {deck.spoken(choices.passage)}")
    ways = ways or ["press Enter to end your turn"]
    return capitalised(f"{', or '.join(ways)}, or `accuse`.")
