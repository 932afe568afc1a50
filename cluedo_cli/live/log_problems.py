"""What is wrong with a log, one line at a time, and the edits that would put it right."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from cluedo_cli.assistant.assistant import Assistant
from cluedo_cli.assistant.inquiry import Clash
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.turns import current_turn
from cluedo_cli.live.settling import Snapshot
from cluedo_cli.live.typed_lines import in_place_of, log_above, read_typed
from cluedo_cli.log.edits import Edit, Note, Remove, Replace
from cluedo_cli.log.edits_to_text import text_of
from cluedo_cli.log.lines import Lines
from cluedo_cli.log.syntax.tokens import split_comment
from cluedo_cli.log.unsettled import entry_in, unsettled_in
from cluedo_cli.mend.diagnosis import Diagnosis
from cluedo_cli.mend.guess.offers import MOST_OFFERS, offer_of, offers_after, offers_in
from cluedo_cli.mend.guess.spelling import typos_between
from cluedo_cli.wording.message import Message

_RETYPED = 0.3  # the share of its letters in which a line may differ from a second try at it


class Fix(NamedTuple):
    """An offer for a line that can't be read, or a repair of a clash."""

    edits: Sequence[Edit]
    line: int
    text: str | None  # what that line would say, or None if it goes
    slip: Message | None = None  # that a repair supposes
    is_retyping: bool = False  # it is the next line that was typed, in place of this one


class Problem(NamedTuple):
    line: int
    text: str
    error: CluedoError | None  # None for an unsettled entry that could stand as it is
    fixes: Sequence[Fix]  # likeliest first
    is_unsettled: bool = True  # or else the log can't be played until it is put right


def next_problem(now: Snapshot, passed_over: Collection[int] = ()) -> Problem | None:
    """A refused line that has an offer, or else a clash, or else an unsettled entry."""
    if now.assistant is None:
        return _refused_line(now, passed_over)
    if clash := now.assistant.clash:
        line = clash.lines[-1] if clash.lines else 0
        problem = Problem(line, now.lines.get(line, ""), clash, _repairs(clash), False)
        return None if line in passed_over else problem
    waiting = (line for line in in_order(now.assistant) if line not in passed_over)
    return next((_unsettled_entry(now.assistant, line) for line in waiting), None)


def in_order(assistant: Assistant) -> dict[int, str]:
    """The unsettled entries: first those that hold up the game, then those that clash."""
    entries, last = unsettled_in(assistant.log.lines), last_turn_line(assistant)
    order = sorted(entries, key=lambda n: (n < last, n < last and n not in assistant.clashing))
    return {line: entries[line] for line in order}


def last_turn_line(assistant: Assistant) -> int:
    """The last line of the last turn that counts, or 0."""
    last = current_turn(assistant.game).last
    return assistant.log.whole([last.line])[-1] if last else 0


def _refused_line(now: Snapshot, passed_over: Collection[int]) -> Problem | None:
    if (error := now.unreadable) is None:
        return None
    for line, offers in offers_in(error, now.lines, lambda source: now.open_log(source).log):
        if offers and line not in passed_over:
            own = CluedoError(error.kind, *(r for r in error.remarks if line in r.lines))
            return Problem(line, now.lines[line], own, [_fix([o.edit]) for o in offers], False)
    return None


def _unsettled_entry(assistant: Assistant, line: int) -> Problem:
    entries = unsettled_in(assistant.log.lines)
    error, fixes = None, []
    try:
        fixes = [_fix(in_place_of(line, read_typed(assistant, line, entries[line], False).edits))]
    except CluedoError as refusal:
        error = refusal
        above = log_above(assistant.entered, line)
        fixes = [_fix([offer.edit]) for offer in offers_after(above, line, entries[line])]
    if line in assistant.clashing:
        error = Clash(Diagnosis(assistant.clashing[line]))
        fixes = _repairs(error)
    if error and (again := _typed_again(assistant, line, fixes)):
        fixes = [again, *(fix for fix in fixes if fix.text != again.text)]
    return Problem(line, entries[line], error, fixes[:MOST_OFFERS])


def _fix(edits: Sequence[Edit]) -> Fix:
    first = edits[0]
    return Fix(edits, first.line, None if isinstance(first, Remove) else text_of(first.content))


def _repairs(clash: Clash) -> list[Fix]:
    return [Fix([r.edit], r.line, r.text, r.slip) for r in clash.diagnosis.repairs[:MOST_OFFERS]]


def _typed_again(assistant: Assistant, line: int, fixes: Sequence[Fix]) -> Fix | None:
    """The entry that waits behind this one, if it looks like a second try at it."""
    entries, unread = unsettled_in(assistant.log.lines), unsettled_in(assistant.entered.lines)
    behind = next((n for n in assistant.log.lines if n > line), 0)
    if behind in unread and (
        again := offer_of(log_above(assistant.entered, line), line, entries[behind])
    ):
        fix = _fix([again.edit, Remove(behind)])._replace(is_retyping=True)
        is_alike = is_typed_again(entries[line], entries[behind])
        return fix if is_alike or fix.text in (other.text for other in fixes) else None
    return None


def is_typed_again(entry: str, text: str) -> bool:
    return typos_between(entry, text) < _RETYPED * max(len(entry), len(text))


def keeping_the_old_text(problem: Problem, fix: Fix, lines: Lines) -> list[Edit]:
    """A fix's edits, which leave each line that somebody typed in a file as a comment."""

    def kept(edit: Edit) -> Edit:
        old = entry_in(lines.get(edit.line, "")) or lines.get(edit.line, "")
        if old and isinstance(edit, Remove):
            return Replace(edit.line, Note(f"was: {old.strip()}"))
        if old and isinstance(edit, Replace) and not isinstance(edit.content, Note):
            return replace(edit, comment=f" was: {split_comment(old)[0].strip()}")
        return edit

    return [kept(edit) if problem.error else edit for edit in fix.edits]
