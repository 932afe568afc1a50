"""What is typed besides lines of the log: keywords such as `edit 7`, and a lone card or room."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from cluedo_cli.assistant.name_lookup import card_called, trio_called
from cluedo_cli.game.actions import Show
from cluedo_cli.game.deck import ROOM, Card
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Accusation, Suggestion
from cluedo_cli.game.turns import current_turn
from cluedo_cli.live.commands import (
    AcceptOffer,
    Act,
    AddEvent,
    AddLine,
    Amend,
    ChooseRoom,
    Command,
    Delete,
    DropLine,
    EndAccusation,
    InsertLine,
    Mend,
    Redo,
    SkipTurn,
    TakeAdvice,
    Undo,
)
from cluedo_cli.live.corrections import name_correction
from cluedo_cli.log.lines import Lines
from cluedo_cli.log.reader import Log
from cluedo_cli.log.records import events_text
from cluedo_cli.log.syntax.tokens import phrase_of
from cluedo_cli.log.syntax.vocabulary import WORDS, verbs_in

Keywords = Mapping[str, bool]  # each word, and whether more may follow it

# These change nothing, so the front end answers them.
QUESTIONS = {"why": True, "if": True, "try": True} | dict.fromkeys(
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


def table_command(keyword: Keyword, log: Log, lines: Lines) -> Command:
    """The command that a keyword gives at a real table."""
    first, _, more = keyword.rest.partition(" ")
    last = last_line(log)
    match keyword.word:
        case "ok":
            return TakeAdvice()
        case "right" | "wrong":
            return EndAccusation(right=keyword.word == "right")
        case "skip":
            return SkipTurn(keyword.rest)
        case "undo":
            return Undo()
        case "redo":
            return Redo()
        case "delete":
            return Delete(_number(keyword.rest))
        case "mend":
            return Mend(_number(keyword.rest or "1"))
        case "insert":
            line, text = (_number(first), more.strip()) if first.isdigit() else (None, keyword.rest)
            if text:
                return InsertLine(line, text)
            message = "Give the turn that was missed, as in `insert cy pl ro li d`."
        case "edit" if first.isdigit() and (more or _number(first) in lines):
            if more.strip():
                return Amend(_number(first), more.strip())
            message = f"Type the new text for: {lines[_number(first)]}"
        case "edit" if first.isdigit() or not last:
            message = "Give the number of a line, and then its new text."
        case "edit" if keyword.rest:
            is_a_name = len(keyword.rest.split()) < 3 and not verbs_in(phrase_of(keyword.rest))
            correction = name_correction(log, keyword.rest) if is_a_name else None
            return correction or Amend(last, keyword.rest)
        case "edit":
            message = f"Type `edit` and the new text for: {lines[last]}"
        case "accept":
            return AcceptOffer(_number(keyword.rest or "1"))
        case "drop":
            return DropLine()
        case "accuse":
            return _accusation(log, keyword.rest)
        case _:
            message = f"`{keyword.word}` is a question, and changes nothing."
    raise CluedoError("usage", message)


def last_line(log: Log) -> int:
    """The last line that has a statement below the headers, or 0."""
    return log.whole([log.game.events[-1].line])[-1] if log.game.events else 0


def _accusation(log: Log, text: str) -> Command:
    """`accuse pl ro ha wrong`, which is my own accusation if I am in turn or have just played."""
    game, turn = log.game, current_turn(log.game)
    cards, _, ending = text.rpartition(" ")
    verdicts = {"right", "wrong"}.intersection(WORDS.get(phrase_of(ending), ()))
    trio = trio_called(log, cards if verdicts else text)
    if game.me is None or game.me not in (turn.seat, turn.last and turn.last.seat):
        # It is refused for want of a name, and so the likely accusers are offered.
        return AddLine(f"accuses {game.table.deck.listed(trio)}; {''.join(verdicts)}".strip("; "))
    accusation = Accusation(0, game.me, trio, right="right" in verdicts)
    if verdicts:
        return AddEvent(accusation)
    return AddLine(events_text([accusation], game.table).partition(";")[0])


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
