"""The few mistakes of a game that are worth a lesson."""

from collections.abc import Sequence
from math import prod

from cluedo_cli.advice.flaws import MissedAccusation
from cluedo_cli.advice.judging import Judge, Judgement

MOST_LESSONS = 3


def mistakes_among(judge: Judge, judgements: Sequence[Judgement]) -> list[Judgement]:
    """My costliest mistakes, worst first, and at most one on a line."""
    costliest_first = sorted(_with_one_miss(judgements), key=lambda judgement: -judgement.lost)
    lines: set[int] = set()
    mistakes = []
    for judgement in costliest_first:
        if judgement.decision.line not in lines and judge.is_mistake(judgement):
            lines.add(judgement.decision.line)
            mistakes.append(judgement)
        if len(mistakes) == MOST_LESSONS:
            break
    return mistakes


def _with_one_miss(judgements: Sequence[Judgement]) -> list[Judgement]:
    """Make one mistake of all the turns that ended with the case certain, at the first of them."""
    misses = [one for one in judgements if one.flaw == MissedAccusation()]
    others = [one for one in judgements if one.flaw != MissedAccusation()]
    if not misses:
        return others
    lost = 1 - prod(1 - miss.lost for miss in misses)
    return [*others, misses[0]._replace(lost=lost, repeats=len(misses) - 1)]
