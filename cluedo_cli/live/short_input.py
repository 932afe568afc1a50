"""What is typed besides lines of the log: keywords such as `edit 7`, and a lone card or room."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from cluedo_cli.assistant.name_lookup import card_called
from cluedo_cli.game.actions import Show
from cluedo_cli.game.deck import ROOM, Card
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Suggestion
from cluedo_cli.game.turns import current_turn
from cluedo_cli.live.commands import (
    Act,
    Amend,
    ChooseRoom,
    Command,
    Delete,
    EndAccusation,
    Insert,
    Mend,
    SkipTurn,
    TakeAdvice,
    Undo,
)
from cluedo_cli.log.lines import Lines
from cluedo_cli.log.reader import Log

Keywords = Mapping[str, bool]  # each word, and whether more may follow it

# These change nothing, so the front end answers them.
QUESTIONS = {"why": True, "if": True} | dict.fromkeys(
    ("notes", "advise", "board", "log", "help"), False
)
EDITS = dict.fromkeys(("insert", "edit", "delete", "mend"), True)


class Keyword(NamedTuple):
    word: str
    rest: str


def keyword_in(text: str, keywords: Keywords, players: Sequence[str]) -> Keyword | None:
    """The keyword that starts this text, unless it starts a line about a player of that name."""
    word, _, rest = text.strip().partition(" ")
    word = word.lower()
    if word not in keywords:
        return None
    if rest and (word in map(str.lower, players) or not keywords[word]):
        return None
    return Keyword(word, rest.strip())


def table_command(keyword: Keyword, lines: Lines) -> Command:
    """The command that a keyword gives at a real table."""
    first, _, more = keyword.rest.partition(" ")
    match keyword.word:
        case "ok":
            return TakeAdvice()
        case "right" | "wrong":
            return EndAccusation(right=keyword.word == "right")
        case "skip":
            return SkipTurn(keyword.rest)
        case "undo":
            return Undo()
        case "delete":
            return Delete(_number(keyword.rest))
        case "mend":
            return Mend(_number(keyword.rest or "1"))
        case "insert":
            line, text = (_number(first), more.strip()) if first.isdigit() else (None, keyword.rest)
            if text:
                return Insert(line, text)
            message = "Give the turn that was missed, as in `insert cy pl ro li d`."
        case "edit" if more.strip():
            return Amend(_number(first), more.strip())
        case "edit" if _number(first) in lines:
            message = f"Type the new text for: {lines[_number(first)]}"
        case "edit":
            message = "Give the number of a line, and then its new text."
        case _:
            message = f"`{keyword.word}` is a question, and changes nothing."
    raise CluedoError("usage", message)


def _number(text: str) -> int:
    """A line's or a repair's number, or 0, which none has."""
    return int(text) if text.isascii() and text.isdigit() and len(text) < 9 else 0


def lone_card_command(log: Log, text: str) -> Command | None:
    """A lone card is the one that I show, or else the room that I am in."""
    game = log.game
    if game.me is None:
        return None
    if current_turn(game).replier == game.me and (card := card_to_show(log, text)) is not None:
        return Act(Show(card))
    if game.board is None:
        with suppress(CluedoError):
            return ChooseRoom(card_called(log, text, ROOM))
    return None


def card_to_show(log: Log, text: str) -> Card | None:
    """The card that this text names among those that I was asked for, if any."""
    asking = current_turn(log.game).last
    cards = asking.cards if isinstance(asking, Suggestion) else ()
    mine = [card for card in cards if card in log.game.hand] or cards
    with suppress(CluedoError):
        if (card := card_called(log, text, among=mine)) in mine:
            return card
    return None
