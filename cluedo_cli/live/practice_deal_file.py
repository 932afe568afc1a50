"""The hidden file beside a practice log, which has the seed of its deal and every move."""

import json
from collections.abc import Sequence
from dataclasses import astuple
from pathlib import Path
from typing import Any, NamedTuple

from cluedo_cli.arena.referee import NAMES
from cluedo_cli.arena.roster import BOTS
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
from cluedo_cli.game.deck import as_trio
from cluedo_cli.game.step import CORNER_ROOMS
from cluedo_cli.log.names.cards import edition_cards
from cluedo_cli.log.storage.saving import beside

_WARNING = "# The secrets of a practice game."


class Secrets(NamedTuple):
    bots: tuple[str, ...]  # clockwise from me
    seed: int
    moves: tuple[Action, ...] = ()
    has_resigned: bool = False
    face_down: int = 0  # the cards that lie in the corner rooms


def deal_path(log: str | Path) -> Path:
    return beside(log, "deal")


def face_down_against(bots: Sequence[str]) -> int:
    return len(CORNER_ROOMS) if len(bots) == 1 else 0


def bytes_of(hidden: Secrets) -> bytes:
    moves = [(type(action).__name__, *astuple(action)) for action in hidden.moves]
    text = json.dumps(hidden._asdict() | {"moves": moves}, default=int)  # numpy's numbers
    return f"{_WARNING}\n{text}\n".encode()


def secrets_in(data: bytes) -> Secrets:
    """Read the secrets, or raise a `ValueError` if they are not as `bytes_of` writes them."""
    match fields := json.loads(data.decode().removeprefix(_WARNING)):
        case {"bots": [*bots], "seed": int(seed), "moves": [*moves], "has_resigned": bool(gave_up)}:
            face_down = fields.get("face_down", 0)
            is_a_table = 0 < len(bots) < len(NAMES) and all(bot in tuple(BOTS) for bot in bots)
            if is_a_table and face_down in (0, face_down_against(bots)):
                return Secrets(tuple(bots), seed, tuple(map(_action_in, moves)), gave_up, face_down)
    raise ValueError("these are no secrets")


def _action_in(move: Any) -> Action:
    """Read one move. The referee checks it against the rules, but takes its shape on trust."""
    match move:
        case ["Suggest" | "Accuse" as kind, [*cards]] if _is_trio(cards):
            return Suggest(as_trio(cards)) if kind == "Suggest" else Accuse(as_trio(cards))
        case ["Show", card] if _is_card(card):
            return Show(card)
        case ["TakePassage", room] if _is_card(room):
            return TakePassage(room)
        case ["Walk", [*path]] if all(isinstance(at, str) or _is_card(at) for at in path):
            return Walk(tuple(path))
        case ["RollDice"]:
            return RollDice()
        case ["Wait"]:
            return Wait()
        case ["Pass"]:
            return Pass()
    raise ValueError("this is no move")


def _is_card(value: object) -> bool:
    return type(value) is int and value in edition_cards("classic").deck.cards


def _is_trio(values: list[Any]) -> bool:
    deck = edition_cards("classic").deck
    return all(map(_is_card, values)) and list(map(deck.category, values)) == [0, 1, 2]
