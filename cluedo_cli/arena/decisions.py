"""What an outside bot answers, which is an `action` as `advise --json` gives it, to an action."""

import json
from collections.abc import Mapping

from cluedo_cli.game.actions import (
    Accuse,
    Action,
    Pass,
    RollDice,
    Show,
    Suggest,
    TakePassage,
    Wait,
    Walk,
)
from cluedo_cli.game.board import Place
from cluedo_cli.game.deck import Card, Deck, Trio, as_trio
from cluedo_cli.game.step import Foul

_LONGEST_QUOTE = 80


def action_in(line: str, deck: Deck) -> Action:
    """A move with no `path` is a walk that has only its end."""
    try:
        document = json.loads(line)
    except (ValueError, RecursionError):
        raise Foul(f"wrote {_quoted(line)}, which is not JSON") from None
    match document:
        case {"action": {"kind": str()} as action}:
            return _action(action, deck)
        case {"error": {"message": str(message)}}:
            raise Foul(f"answered with the error {_quoted(message)}")
    raise Foul(f"wrote {_quoted(line)}, which has no `action` with a `kind`")


def _action(action: Mapping[str, object], deck: Deck) -> Action:
    match action:
        case {"kind": "suggest", "cards": list(names)}:
            return Suggest(_trio(names, deck))
        case {"kind": "accuse", "cards": list(names)}:
            return Accuse(_trio(names, deck))
        case {"kind": "show", "card": name}:
            return Show(_card(name, deck))
        case {"kind": "move", "passage": True, "to": name}:
            return TakePassage(_card(name, deck))
        case {"kind": "move", "path": list(names)}:
            return Walk(tuple(_place(name, deck) for name in names))
        case {"kind": "move", "to": name}:
            return Walk(() if name is None else (_place(name, deck),))
        case {"kind": "roll"}:
            return RollDice()
        case {"kind": "pass"}:
            return Pass()
        case {"kind": "wait"}:
            return Wait()
    raise Foul(f"gave an action of the kind {_quoted(action['kind'])}: unknown, or lacking a key")


def _card(name: object, deck: Deck) -> Card:
    if name not in deck.names:
        raise Foul(f"named {_quoted(name)}, which is no card")
    return deck.names.index(name)


def _trio(names: list[object], deck: Deck) -> Trio:
    cards = [_card(name, deck) for name in names]
    if len(cards) != 3 or deck.lost(cards):
        raise Foul("didn't name one suspect, one weapon and one room")
    return as_trio(cards)


def _place(name: object, deck: Deck) -> Place:
    return name if isinstance(name, str) and name not in deck.rooms else _card(name, deck)


def _quoted(value: object) -> str:
    text = value if isinstance(value, str) else "[...]" if isinstance(value, list | dict) else value
    return f'"{str(text)[:_LONGEST_QUOTE]}{"..." * (len(str(text)) > _LONGEST_QUOTE)}"'
