"""A move of my own as it is typed, in practice and when a lesson is tried again."""

import re
from collections.abc import Sequence
from contextlib import suppress

from cluedo_cli.assistant.name_lookup import card_called, trio_called
from cluedo_cli.game.actions import Accuse, Action, RollDice, Show, Suggest, TakePassage, Wait, Walk
from cluedo_cli.game.deck import ROOM, Card
from cluedo_cli.game.errors import MAX_LINE_LENGTH, CluedoError
from cluedo_cli.log.reader import Log

_VERB = re.compile(r"(?:i )?(accuse|suggest|show|move|roll)s?\b(?: to\b)?\s*(.*)", re.IGNORECASE)
_SQUARE = re.compile(r"[a-z][0-9]{1,2}", re.IGNORECASE)


def move_typed(
    log: Log,
    text: str,
    *,
    to_show: Sequence[Card] = (),
    room: Card | None = None,
    passage: Card | None = None,
    has_rolled: bool = False,
) -> Action:
    """The move that a text such as `pl ro li`, `accuse pl ro li` or `h12` means.

    The keywords say how things stand, which settles what a bare name is. A walk has only its end.
    Whether the move is allowed is for the caller to judge.
    """
    text = " ".join(text[:MAX_LINE_LENGTH].split())
    verb, rest = (said[1].lower(), said[2]) if (said := _VERB.fullmatch(text)) else ("", text)
    if text.lower() in ("wait", "skip", "end your turn"):
        return Wait()
    if verb == "roll":
        return RollDice()
    if verb == "accuse":
        return Accuse(trio_called(log, rest))
    if passage is not None and "passage" in text.lower().split():
        return TakePassage(passage)
    if to_show:
        return Show(card_called(log, rest, among=to_show))
    if has_rolled:
        square = rest.partition(",")[0]
        return Walk(
            (square.upper() if _SQUARE.fullmatch(square) else card_called(log, rest, ROOM),)
        )
    if room is not None:
        with suppress(CluedoError):
            return Suggest(trio_called(log, f"{rest} {log.game.table.deck.names[room]}"))
    return Suggest(trio_called(log, rest))
