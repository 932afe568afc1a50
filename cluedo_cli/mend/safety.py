"""How safe an accusation is, if the log may have a slip in it that nobody has noticed.

By Bayes' rule, each deal weighs as the chance that it would have been noted as this log. A deal
that fits the log weighs 1. One that fits all but one line weighs the chance of that very slip.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cluedo_cli.game.deck import Trio
from cluedo_cli.game.evidence import FactSet, fact_set_of
from cluedo_cli.game.facts import EnvelopeIsNot, Fact, Holds, Lacks, facts_of_event
from cluedo_cli.game.game import Game
from cluedo_cli.game.table import Seat
from cluedo_cli.logic.solver import Solver, is_possible
from cluedo_cli.logic.unsat_cores import minimal_lines, suspect_lines
from cluedo_cli.mend.deal_sample import DealSample
from cluedo_cli.mend.slips import HEADER_CARE, misnamed, rewrites
from cluedo_cli.mend.table_slips import miscounts

_EDGES = 3_000_000  # for all the lines together
_LEAST_RISK = 1e-5


class Risk(NamedTuple):
    """A line that the answer rests on, with the chance that a slip in it misleads us."""

    line: int
    p: float  # that the envelope is another, because this line is wrong
    passer: Seat | None = None  # whose pass it is, if that is likeliest to be the slip


class Safety(NamedTuple):
    """How likely the log's answer is to be right, allowing for a slip, and what it rests on."""

    p: float  # that the envelope is one of those that the log allows
    risks: tuple[Risk, ...] = ()  # riskiest first
    by_category: tuple[float, ...] = (0, 0, 0)  # the share of the risk that changes that card
    allows_slips: bool = True


def safety_of(game: Game, fact_set: FactSet, allowed: Sequence[Trio], rate: float) -> Safety:
    """The chance that the envelope is one of `allowed`, if each line has a slip by `rate`.

    `allowed` has the envelopes that fit the fact set, likeliest first.
    """
    other = tuple(EnvelopeIsNot(trio, -1) for trio in allowed)
    lines = _needed_lines(fact_set.plus(other)) if rate else []
    recounted = list(_recounted(game, fact_set)) if rate else []
    misleading = [(mended, p) for mended, p in recounted if is_possible(mended.plus(other))]
    if not lines and not misleading:
        return Safety(1.0, allows_slips=rate > 0)
    edges = _EDGES // (2 * len(lines) + 2 * len(misleading) + 2)
    tally = _Tally(allowed[0], DealSample(fact_set, edges).total)
    odds = rate / (1 - rate) if rate < 1 else 1e6
    for line in lines:
        slips = [(facts, odds * chance, passer) for facts, chance, passer in _slips(game, line)]
        rest = fact_set.without({line})
        tally.total += _weight(DealSample(rest, edges), slips)
        tally.add_wrong(line, DealSample(rest.plus(other), edges), slips)
    for mended, chance in misleading:
        slips = [([], odds * chance, None)]
        tally.total += _weight(DealSample(mended, edges), slips)
        tally.add_wrong(game.hand_line, DealSample(mended.plus(other), edges), slips)
    return tally.safety()


def _recounted(game: Game, fact_set: FactSet) -> Iterator[tuple[FactSet, float]]:
    """The fact set with each hand that a miscounted `hand:` may stand for, and its chance."""
    rest = fact_set.without(game.header_lines).facts
    for miscount in miscounts(game):
        yield fact_set_of(replace(miscount.game, events=())).plus(rest), miscount.chance


def _needed_lines(impossible: FactSet) -> list[int]:
    """The lines that the answer rests on: without any one, another envelope is possible."""
    solver = Solver(impossible, by_line=True)
    core = minimal_lines(solver, [line for line in solver.lines if line != -1], always=[-1])
    return suspect_lines(solver, core or [])


Slip = tuple[Sequence[Fact], float, Seat | None]  # the true facts, its chance, and who overlooked


def _slips(game: Game, line: int) -> Iterator[Slip]:
    """Each slip that a line may hide, with the facts that would then be true."""
    table = game.table
    if line in game.header_lines:
        is_hand = line == game.hand_line and game.me is not None
        holder, cards = (game.me or 0, game.hand) if is_hand else (table.holders[-1], table.face_up)
        for noted, meant, chance in misnamed(game, cards):
            yield [Holds(holder, c) for c in {*cards, meant} - {noted}], HEADER_CARE * chance, None
    events = [event for event in game.events if event.line == line]
    for at, event in enumerate(events):
        for rewrite in rewrites(game, event):
            mended = [*events[:at], *rewrite.events, *events[at + 1 :]]
            facts = [fact for one in mended for fact in facts_of_event(one, table)]
            yield facts, rewrite.chance, rewrite.careless


def _weight(sample: DealSample, slips: Sequence[Slip], given: Sequence[Fact] = ()) -> float:
    """The deals that fit each slip and the `given` facts, summed by the slips' chances."""
    return sample.total * sum(chance * sample.share([*facts, *given]) for facts, chance, _ in slips)


class _Tally:
    """Adds up the weight of all deals, and of those in which a slip hides another envelope."""

    def __init__(self, likeliest: Trio, total: float) -> None:
        self.likeliest, self.total = likeliest, total
        self.wrong: dict[int, Risk] = {}  # by line
        self.by_category = [0.0, 0.0, 0.0]

    def add_wrong(self, line: int, sample: DealSample, slips: Sequence[Slip]) -> None:
        weights = [_weight(sample, [slip]) for slip in slips]
        if any(weights):
            _, _, passer = slips[weights.index(max(weights))]
            earlier = self.wrong[line].p if line in self.wrong else 0
            self.wrong[line] = Risk(line, earlier + sum(weights), passer)
        likely = [slip for slip, weight in zip(slips, weights, strict=True) if weight]
        for category, card in enumerate(self.likeliest):
            elsewhere = Lacks(sample.table.envelope, card)
            self.by_category[category] += _weight(sample, likely, [elsewhere])

    def safety(self) -> Safety:
        wrong = sum(risk.p for risk in self.wrong.values())
        if not wrong:
            return Safety(1.0)
        total = max(self.total, wrong * (1 + _LEAST_RISK))
        risks = [risk._replace(p=risk.p / total) for risk in self.wrong.values()]
        risks.sort(key=lambda risk: -risk.p)
        shares = tuple(weight / wrong for weight in self.by_category)
        return Safety(min(1 - wrong / total, 1 - _LEAST_RISK), tuple(risks), shares)
