"""What is too short to be a line of the log: a room, a card to show, or half a turn."""

import re
from contextlib import suppress

from cluedo_cli.assistant.name_lookup import card_called
from cluedo_cli.assistant.notebook import Notebook, Refused
from cluedo_cli.assistant.results.saved import Saved
from cluedo_cli.game.actions import Show
from cluedo_cli.game.deck import ROOM, Card
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Suggestion
from cluedo_cli.game.turns import current_turn
from cluedo_cli.log.reader import Log

_UNTYPED = re.compile(r"(.* suggests )((?:[^?]+, )?)\?(?:, \?)*")


def jot(notebook: Notebook, text: str) -> Saved | None:
    """Add a line. A lone card is the one that I show, or else the room that I am in."""
    try:
        return notebook.add(text, tidy=True)
    except Refused as refusal:
        if refusal.error.kind == "contradiction":
            raise
        log = notebook.assistant.log
        if notebook.waits_for_me and (card := card_to_show(log, text)) is not None:
            return notebook.did(Show(card))
        if log.game.board is None and log.game.me is not None:
            with suppress(CluedoError):
                notebook.room = log.game.table.deck.names[card_called(log, text, ROOM)]
                return None
        raise


def card_to_show(log: Log, text: str) -> Card | None:
    """One of the cards that I was asked for."""
    asking = current_turn(log.game).last
    cards = asking.cards if isinstance(asking, Suggestion) else ()
    mine = [card for card in cards if card in log.game.hand] or cards
    with suppress(CluedoError):
        if (card := card_called(log, text, among=mine)) in mine:
            return card
    return None


def so_far(notebook: Notebook, text: str) -> str | None:
    """Half a suggestion in words, as in "Bob suggests Plum, ..."."""
    settled, _, last = text.rpartition(" ")
    suspects = notebook.assistant.game.table.deck.suspects
    # One letter may yet become any name, and it is more often a suspect's than their player's.
    is_open = sum(name.lower().startswith(text.lower()) for name in suspects) > 1
    for start in [text] * (not is_open) + [settled] * (len(last) == 1 or is_open):
        for missing in (1, 2, 3):
            with suppress(Refused, CluedoError):
                changes = notebook.rehearsal().add(start + " ?" * missing, tidy=True).changes
                if begun := _UNTYPED.fullmatch(changes[min(changes)] or ""):
                    return f"{begun[1]}{begun[2]}..."
    return None
