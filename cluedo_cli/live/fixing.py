"""Mending a whole file, one refused line or one clash at a time."""

from collections.abc import Collection
from typing import NamedTuple

from cluedo_cli.assistant.question import failure_with_offers
from cluedo_cli.game.errors import MAX_LINE_LENGTH, CluedoError
from cluedo_cli.live.log_editor import OpenLog
from cluedo_cli.live.saving import Saver
from cluedo_cli.log.storage.files import Changes, LogFile, locked
from cluedo_cli.log.syntax.tokens import split_comment

_MOST_REPAIRS = 3


class Fix(NamedTuple):
    reason: str  # empty for an offer
    changes: Changes


class Problem(NamedTuple):
    file: LogFile
    error: CluedoError  # of one line, or a clash
    fixes: list[Fix]  # likeliest first


def next_problem(path: str, open_log: OpenLog, passed_over: Collection[int]) -> Problem | None:
    """The first refused line that has an offer, or else the clash, unless it was passed over."""
    with locked(path) as file:
        lines = file.source.lines
    try:
        clash = open_log(file.source).check().clash
    except CluedoError as error:
        remarks = failure_with_offers(error, lines, open_log, path).error.remarks
        first = next((r for r in remarks if r.offers and r.lines[0] not in passed_over), None)
        if first is None:
            return None
        own = CluedoError(error.kind, *(r for r in remarks if r.lines == first.lines))
        return Problem(file, own, [Fix("", {first.lines[0]: offer}) for offer in first.offers])
    if clash is None or set(clash.lines) <= set(passed_over) or not clash.diagnosis.repairs:
        return None
    repairs = clash.diagnosis.repairs[:_MOST_REPAIRS]
    return Problem(file, clash, [Fix(repair.reason, repair.changes) for repair in repairs])


def save_fix(path: str, problem: Problem, fix: Fix) -> None:
    """Make the changes, and keep each line as it was typed in a comment."""
    lines, changes = problem.file.source.lines, {}
    for number, new in fix.changes.items():
        statement = split_comment(new or "")[0].strip()
        comment = f"# was: {lines[number].strip()}" if number in lines else ""
        changes[number] = f"{statement}  {comment}".strip()
        if len(changes[number]) > MAX_LINE_LENGTH:
            raise CluedoError("limit", f"line {number} is too long to keep as a comment: edit it")
    with locked(path) as file:
        if file.data != problem.file.data:
            raise CluedoError("usage", "The file was changed from outside, so run this again.")
        Saver(path).save(file, file.changed(changes))
