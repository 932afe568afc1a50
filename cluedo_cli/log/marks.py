"""What fair play keeps in a log's comments: my marks, my nudges, and changes of `help:`.

None of them is a fact. A mark stays in the log when it is rubbed out, so a review can date it.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from cluedo_cli.game.certainties import Pair
from cluedo_cli.game.deck import Card
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Sighting
from cluedo_cli.game.table import Holder, Table
from cluedo_cli.log.edits import Note, Setting
from cluedo_cli.log.edits_to_text import text_of
from cluedo_cli.log.lines import Lines, Source
from cluedo_cli.log.reader import Log, read_entered, read_log
from cluedo_cli.log.records import typed_text
from cluedo_cli.log.syntax.tokens import split_comment
from cluedo_cli.wording.errors import playing

_KEPT = re.compile(r"\s*#\s*(mark|unmark|nudge|help is now)\s*:\s*(\S.*)", re.IGNORECASE)
_STEPS = ("nothing to find", "that there is something", "which turns", "the proof")


class Mark(NamedTuple):
    holder: Holder
    card: Card
    holds: bool | None  # None rubs the cell's mark out
    line: int = 0


def is_kept_by_fair_play(text: str) -> bool:
    return _KEPT.match(text) is not None


def marks_in(log: Log) -> list[Mark]:
    """Every mark that was made, in order. One that can't be read is a comment like any other."""
    found = list(_kept(log.lines, "mark", "unmark"))
    table = _table_alone(log) if found else log
    marks: list[Mark] = []
    for line, word, text in found:
        with suppress(CluedoError):
            said = marks_said(table, split_comment(text)[0])
            marks += (Mark(*m[:2], None if word == "unmark" else m.holds, line) for m in said)
    return marks


def standing(marks: Sequence[Mark]) -> dict[Pair, Mark]:
    """Each cell's latest mark, unless that was rubbed out."""
    latest = {(mark.holder, mark.card): mark for mark in marks}
    return {cell: mark for cell, mark in latest.items() if mark.holds is not None}


def marks_said(log: Log, text: str) -> list[Mark]:
    """The marks that words such as "Bob lacks Rope, Plum" make."""
    table = _table_alone(log)
    marks: list[Mark] = []
    for event in read_entered(table, table.source.last + 1, text).game.events:
        if not (isinstance(event, Sighting) and event.verb in ("has", "lacks")):
            raise CluedoError("usage", playing.NOT_A_MARK)
        marks += (Mark(event.holder, card, event.verb == "has") for card in event.cards)
    if not marks:
        raise CluedoError("usage", playing.NOT_A_MARK)
    return marks


def mark_note(table: Table, mark: Mark) -> Note:
    claim = Sighting(0, mark.holder, "lacks" if mark.holds is False else "has", (mark.card,))
    return Note(f"{'unmark' if mark.holds is None else 'mark'}: {typed_text([claim], table)}")


def nudges_in(lines: Lines) -> dict[int, int]:
    """By line, how far each nudge went: from 1 to 3, or 0 if there was nothing to find."""
    return {line: int(text[0]) for line, _, text in _kept(lines, "nudge") if text[0] in "0123"}


def nudge_note(step: int) -> Note:
    return Note(f"nudge: {step} ({_STEPS[step]})")


def help_changes_in(lines: Lines) -> dict[int, bool]:
    """By line, whether a change of `help:` was to fair play."""
    return {line: text.strip() == "notes" for line, _, text in _kept(lines, "help is now")}


def help_change_note(is_fair_play: bool) -> Note:
    return Note(f"help is now: {'notes' if is_fair_play else 'all'}")


def _kept(lines: Lines, *words: str) -> Iterator[tuple[int, str, str]]:
    for line, text in lines.items():
        if "#" in text and (found := _KEPT.match(text)) and found[1].lower() in words:
            yield line, found[1].lower(), found[2]


def _table_alone(log: Log) -> Log:
    """The log with no turn, so that a mark is read apart from what happened around it."""
    if not log.game.events:
        return log
    headers = [text_of(Setting(key, value)) for key, (_, value) in log.setup.headers.items()]
    return read_log(Source(dict(enumerate(headers, 1))), log.board_text)
