"""Turn what is typed at a real table into a command: a keyword, a correction or a new line."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from cluedo_cli.assistant.assistant import Assistant
from cluedo_cli.assistant.name_lookup import card_called, trio_called, unplaced
from cluedo_cli.game.actions import Show
from cluedo_cli.game.corrections import my_cards_among
from cluedo_cli.game.deck import ROOM
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Accusation, Suggestion
from cluedo_cli.game.turns import current_turn
from cluedo_cli.live import turn_edits, typed_lines
from cluedo_cli.live.commands import (
    Act,
    AskNudge,
    Change,
    ChooseRoom,
    Command,
    Enter,
    MakeMarks,
    NotepadCommand,
    Redo,
    SetHelp,
    SwitchOdds,
    TakeAdvice,
    Undo,
)
from cluedo_cli.live.fair_play import is_fair
from cluedo_cli.live.legal_moves import awaiting_my_card
from cluedo_cli.live.log_problems import Problem, last_turn_line
from cluedo_cli.live.settling import Snapshot
from cluedo_cli.live.setup_edits import header_retyped
from cluedo_cli.live.typed_corrections import (
    correction_in,
    is_a_correction,
    name_correction,
    never_asked,
    seat_called,
)
from cluedo_cli.log.edits import Edit, Events, Remove, Replace, Verbatim
from cluedo_cli.log.gaps import is_meant_as_a_fact
from cluedo_cli.log.marks import marks_said
from cluedo_cli.log.reader import Log, read_entered
from cluedo_cli.log.syntax.tokens import phrase_of
from cluedo_cli.log.syntax.vocabulary import WORDS, verbs_in
from cluedo_cli.log.unsettled import gap_before, unsettled_in
from cluedo_cli.wording.errors import playing

Keywords = Mapping[str, bool]  # each word, and whether more may follow it

# These change nothing, so the front end answers them.
QUESTIONS = {"why": True, "if": True, "try": True} | dict.fromkeys(
    ("notes", "advise", "board", "log", "help", "review", "clue"), False
)
NOTEPAD = {
    "mark": True,
    "unmark": True,
    "nudge": False,
    "hint": False,
    "help:": True,
    "estimate": False,
}
EDITS = dict.fromkeys(("insert", "edit", "delete", "mend"), True)
TABLE_KEYWORDS = QUESTIONS | EDITS | NOTEPAD | dict.fromkeys(("skip", "accuse", "accept"), True)
TABLE_KEYWORDS |= dict.fromkeys(("ok", "wrong", "right", "undo", "redo", "drop"), False)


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


def notepad_command(keyword: Keyword | None, log: Log) -> NotepadCommand | None:
    """The command of a keyword that means the same in every kind of game, if it is one."""
    match keyword:
        case Keyword("estimate"):
            return SwitchOdds()
        case Keyword("nudge" | "hint" as word) if word == "nudge" or is_fair(log):
            return AskNudge()
        case Keyword("help:", "all" | "notes" as help):
            return SetHelp(help == "notes")
        case Keyword("help:"):
            raise CluedoError("usage", playing.ALL_OR_NOTES)
        case Keyword("mark" | "unmark" as word, rest):
            try:
                marks = marks_said(log, rest)
            except CluedoError as error:
                raise unplaced(error) from None
            return MakeMarks([m._replace(holds=None) if word == "unmark" else m for m in marks])
    return None


def line_command(now: Snapshot, text: str) -> Command:
    """The command for a text with no keyword. It is a new line, unless the reader refuses it."""
    if (assistant := now.assistant) is None:
        return Enter(text)
    log, unread = assistant.entered, _unread_turn(assistant)
    if not unread and (edit := never_asked(log, text)):
        return Change([edit])
    with suppress(CluedoError):
        read_entered(log, now.file.next_line, text)
        return Enter(text)
    if is_a_correction(text):
        _require_a_clear_last_turn(assistant)
    # After an unread line, a player's name or show may be the reply to that one.
    if (command := _lone_card(log, text)) and not (unread and _is_a_player(log, text)):
        return command
    edit = None if unread else correction_in(log, text)
    return Change([edit]) if edit else Enter(text)


def keyword_command(keyword: Keyword, now: Snapshot, problem: Problem | None) -> Command:
    """The command that a keyword gives. `problem` is the one that the player has in sight."""
    first, _, more = keyword.rest.partition(" ")
    match keyword.word:
        case "ok":
            return TakeAdvice()
        case "right" | "wrong":
            return _verdict(problem, keyword.word == "right")
        case "undo":
            return Undo()
        case "redo":
            return Redo()
        case "delete":
            return Change([Remove(_line(now, keyword.rest))])
        case "accept" | "mend":
            return fix_command(problem, _number(keyword.rest or "1"))
        case "drop":
            return drop_command(problem)
        case "edit" if first.isdigit() and more.strip():
            return Change(retyping(now, _line(now, first), more.strip()))
        case "edit" if first.isdigit():
            raise CluedoError("usage", playing.NO_NEW_TEXT(text=now.lines[_line(now, first)]))
        case "hint":
            raise CluedoError("usage", playing.ONLY_IN_PRACTICE)
        case _ if keyword.word in QUESTIONS:
            raise CluedoError("usage", playing.IS_A_QUESTION(word=keyword.word))
    assistant = now.assistant or now.sound()
    match keyword.word:
        case "skip":
            return Change(_skip(assistant, now.file.next_line, keyword.rest, problem))
        case "accuse":
            return _accusation(assistant.entered, now.file.next_line, keyword.rest)
        case "insert":
            line, text = (
                (_line(now, first), more.strip()) if first.isdigit() else (None, keyword.rest)
            )
            if not text:
                raise CluedoError("usage", playing.NO_MISSED_TURN)
            return Change(typed_lines.inserting(assistant, line, text))
    return Change(_edit_of_the_last_turn(now, assistant, keyword.rest))


def fix_command(problem: Problem | None, number: int) -> Change:
    """Make one of a problem's fixes, counted from 1."""
    if problem is None or not 0 < number <= len(problem.fixes):
        raise CluedoError("usage", playing.NO_SUCH_FIX)
    return Change(problem.fixes[number - 1].edits)


def drop_command(problem: Problem | None) -> Change:
    if problem is None or not problem.is_unsettled:
        raise CluedoError("usage", playing.NOTHING_UNSETTLED)
    return Change([Remove(problem.line)])


def retyping(now: Snapshot, line: int, text: str) -> list[Edit]:
    """Put new text on a line, be that a header or a turn."""
    if now.assistant is None:
        return [Replace(line, Verbatim(text))]
    log = now.assistant.entered
    try:
        if line in now.assistant.log.setup.header_lines:
            if (edits := header_retyped(log, text)) is None:
                raise CluedoError("usage", playing.IS_A_HEADER(line=line, text=log.lines[line]))
            return edits
        return typed_lines.retyping(now.assistant, line, text)
    except CluedoError as error:
        raise (error if error.kind == "limit" else unplaced(error)) from None


def _edit_of_the_last_turn(now: Snapshot, assistant: Assistant, text: str) -> list[Edit]:
    log = assistant.entered
    if not log.game.events:
        raise CluedoError("usage", playing.NO_SUCH_LINE)
    last = log.whole([log.game.events[-1].line])[-1]
    if not text:
        raise CluedoError("usage", playing.NO_NEW_TEXT(text=log.lines[last]))
    _require_a_clear_last_turn(assistant)
    is_a_name = len(text.split()) < 3 and not verbs_in(phrase_of(text))
    correction = name_correction(log, text) if is_a_name else None
    return [correction] if correction else retyping(now, last, text)


def _unread_turn(assistant: Assistant) -> str | None:
    """The first entry since the last turn that can't be read, and so may be the last turn."""
    last = current_turn(assistant.entered.game).last
    unread = unsettled_in(assistant.entered.lines)
    return next((entry for n, entry in unread.items() if not last or n > last.line), None)


def _require_a_clear_last_turn(assistant: Assistant) -> None:
    if entry := _unread_turn(assistant):
        raise CluedoError("usage", playing.LAST_TURN_UNCLEAR(entry=entry))


def _skip(assistant: Assistant, line: int, who: str, problem: Problem | None) -> list[Edit]:
    """A turn or a reply went by. If an unsettled entry holds up the game, it was that one."""
    log = assistant.entered
    is_held_up = not who and gap_before(assistant.log, log, line) is not None
    may_be_a_turn = problem and not is_meant_as_a_fact(problem.text)
    if problem and is_held_up and may_be_a_turn and problem.line > last_turn_line(assistant):
        skip = turn_edits.skipping(typed_lines.log_above(log, problem.line), problem.line)
        return typed_lines.in_place_of(problem.line, [skip])
    return [turn_edits.skipping(log, line, seat_called(log, who) if who else None)]


def _verdict(problem: Problem | None, right: bool) -> Command:
    """End an accusation that is unsettled for want of its verdict, or else the advised one."""
    for fix in problem.fixes if problem else ():
        match fix.edits:
            case [Replace(content=Events(events=[*_, Accusation(right=ended)]))] if (
                ended == right and not fix.slip
            ):
                return Change(fix.edits)
    return TakeAdvice(right)


def _accusation(log: Log, line: int, text: str) -> Command:
    """`accuse pl ro ha wrong`, which is my own accusation if I am in turn or have just played."""
    game, turn = log.game, current_turn(log.game)
    cards, _, ending = text.rpartition(" ")
    verdicts = {"right", "wrong"}.intersection(WORDS.get(phrase_of(ending), ()))
    trio = trio_called(log, cards if verdicts else text)
    is_mine = game.me is not None and game.me in (turn.seat, turn.last and turn.last.seat)
    if game.me is not None and is_mine and verdicts:
        accusation = Accusation(0, game.me, trio, right="right" in verdicts)
        return Change([turn_edits.adding(log, line, accusation)])
    # It stays unsettled for want of a name or a verdict, and the likely ones are offered.
    who = game.table.players[game.me] if game.me is not None and is_mine else ""
    return Enter(f"{who} accuses {game.table.deck.listed(trio)}; {''.join(verdicts)}".strip("; "))


def _line(now: Snapshot, text: str) -> int:
    if (line := _number(text)) not in now.lines:
        raise CluedoError("usage", playing.NO_SUCH_LINE)
    return line


def _number(text: str) -> int:
    """A line's or a fix's number, or 0, which none has."""
    return int(text) if text.isascii() and text.isdigit() and len(text) < 9 else 0


def _is_a_player(log: Log, text: str) -> bool:
    with suppress(CluedoError):
        return seat_called(log, text) is not None
    return False


def _lone_card(log: Log, text: str) -> Command | None:
    """A lone card is the one that I show, or else the room that I am in."""
    game, turn = log.game, current_turn(log.game)
    if game.me is None:
        return None
    asking = turn.last if turn.replier == game.me else awaiting_my_card(game)
    if isinstance(asking, Suggestion):
        mine = my_cards_among(game, asking) or asking.cards
        with suppress(CluedoError):
            if (card := card_called(log, text, among=mine)) in mine:
                return Act(Show(card))
    if game.board is None:
        with suppress(CluedoError):
            return ChooseRoom(card_called(log, text, ROOM))
    return None
