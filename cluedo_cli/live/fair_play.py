"""Fair play in a live game: the edits of a mark, and errors that give nothing away."""

from collections.abc import Sequence

from cluedo_cli.assistant.archive import is_puzzle
from cluedo_cli.assistant.inquiry import Clash
from cluedo_cli.game.errors import CluedoError, Remark
from cluedo_cli.live.log_problems import Problem
from cluedo_cli.log.edits import Edit, Insert, Remove
from cluedo_cli.log.marks import Mark, mark_note, marks_in, nudges_in, standing
from cluedo_cli.log.reader import Log
from cluedo_cli.wording.errors import playing


def is_fair(log: Log) -> bool:
    return log.game.is_fair_play or is_puzzle(log.lines)


def marking(log: Log, line: int, marks: Sequence[Mark]) -> list[Edit]:
    """The edits that make these marks. `line` is the log's next.

    One made since the last turn or nudge is replaced, so that a tap too many is no groundless mark.
    """
    old = marks_in(log)
    since = max([0, *nudges_in(log.lines), *(event.line for event in log.game.events)])
    alone = {m.line for m in old if m.line > since and sum(o.line == m.line for o in old) == 1}
    edits: list[Edit] = []
    for mark in marks:
        fresh = [m for m in old if m[:2] == mark[:2] and m.line in alone]
        was = standing([m for m in old if m not in fresh]).get((mark.holder, mark.card))
        edits += (Remove(m.line) for m in fresh)
        if mark.holds != (was.holds if was else None):
            edits.append(Insert(line, mark_note(log.game.table, mark)))
    return edits


def discreetly(error: CluedoError) -> CluedoError:
    """The error as a player may be told it. In fair play a clash has no proof and no repairs."""
    if not (isinstance(error, Clash) and is_fair(error.diagnosis.log)):
        return error
    lines = error.diagnosis.lines
    return CluedoError("contradiction", Remark(playing.DISAGREE(lines=lines), tuple(lines)))


def discreet_problem(problem: Problem | None) -> Problem | None:
    if problem is None or problem.error is None:
        return problem
    error = discreetly(problem.error)
    return problem if error is problem.error else problem._replace(error=error, fixes=())
