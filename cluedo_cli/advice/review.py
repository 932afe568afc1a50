"""A game gone over line by line: what each taught, and how good my moves were."""

from bisect import bisect
from collections.abc import Sequence
from itertools import groupby
from math import inf
from typing import NamedTuple

from cluedo_cli.advice.judging import Judge, Judgement
from cluedo_cli.advice.predicted_replies import reply_count
from cluedo_cli.advice.ranking import Score, rank_suggestions
from cluedo_cli.game.actions import Suggest
from cluedo_cli.game.certainties import Certainties, Pair
from cluedo_cli.game.deck import ROOM, Card, Trio
from cluedo_cli.game.evidence import Evidence, FactSet
from cluedo_cli.game.facts import Either, EnvelopeIsNot, Fact, Holds, HoldsOneOf, Lacks
from cluedo_cli.game.game import Game
from cluedo_cli.logic.deduce import deduce
from cluedo_cli.odds.chances import Odds, exact_odds, sampled_odds
from cluedo_cli.odds.pool import pool_deals

# Work is counted in graph edges, not timed, so that the same log always gets the same review.
_ODDS_WORK, _GRADING_WORK = 14_000_000, 18_000_000
_MAX_EDGES = 1_500_000  # for one line
_SAMPLES, _SAMPLING_WORK = 12_000, 7_000_000
_LEAST_WORK, _RANKING_WORK = 20_000, 250_000


class Grade(NamedTuple):
    """The score of my suggestion, beside that of the most informative one."""

    mine: Score
    best: Score
    error_bits: float


class Reviewed(NamedTuple):
    """What one line of the log taught, and how good my move on it was."""

    line: int
    odds: Odds  # after the line
    learned: list[Pair]  # cards newly placed
    ruled_out: list[Card]  # cards newly known not to be in the envelope
    grade: Grade | None  # of my suggestion, in bits
    judgement: Judgement | None  # on my costliest move there, by the chance to win


class Review(NamedTuple):
    """The odds at the start of a game, and what each line then did to them."""

    start: Odds
    turns: list[Reviewed]
    judgements: list[Judgement]  # on all my moves, in order
    solved_at: int | None
    abridged: bool  # whether lines or grades were left out, to finish in time


class _Moment:
    """The odds after some of the lines."""

    def __init__(self, versions: Sequence[FactSet], seed: int) -> None:
        self.seed, self.pool = seed, pool_deals(list(dict.fromkeys(versions)), max_edges=_MAX_EDGES)
        graphs = self.pool.graphs
        self.odds = exact_odds(self.pool) if graphs else sampled_odds(self.pool, seed, _SAMPLES)
        self.known = self.odds.known
        edges = sum(layer.leads.size for graph in graphs for layer in graph.layers)
        self.work = _LEAST_WORK * len(versions) + (edges if graphs else _SAMPLING_WORK)

    def grade(self, game: Game, trio: Trio) -> Grade:
        """Compare my suggestion with the best that was open to me: in that room, unless any was."""
        assert game.me is not None
        rooms = [trio[ROOM]] if game.board or game.has_unnoted_moves else []
        scores, error = rank_suggestions(
            game, game.me, self.pool, self.odds, self.seed, rooms=rooms
        )
        return Grade(next(score for score in scores if score.trio == trio), scores[0], error)

    def grading_work(self, game: Game) -> int:
        """Roughly what it costs to grade one move, in graph edges."""
        trios = game.table.deck.trio_count
        sampling = 0 if self.pool.graphs else 2 * _SAMPLING_WORK
        return _RANKING_WORK + 100 * trios * reply_count(game) + sampling


def review(judge: Judge, seed: int = 0, by_line: bool = True) -> Review:
    """Judge my moves and, `by_line`, work out the odds after each, in a fixed budget of work."""
    evidence, game = judge.evidence, judge.evidence.game
    facts = [_by_line(version) for version in evidence.versions]
    versions = [version.only(game.header_lines) for version in evidence.versions]
    judgements, abridged = judge.judge_game()
    start = now = _Moment(versions, seed)
    lines = list(dict.fromkeys(event.line for event in game.events)) if by_line else []
    turns: list[Reviewed] = []
    odds_work, grading_work = _ODDS_WORK - start.work, _GRADING_WORK
    stale, saved_up = False, 0.0
    for count, line in enumerate(lines):
        mine = [judgement for judgement in judgements if judgement.decision.line == line]
        judgement, grade = max(reversed(mine), key=lambda one: one.lost, default=None), None
        for decision in (one.decision for one in mine):
            if not isinstance(decision.move, Suggest):
                continue
            if stale or (work := now.grading_work(game)) > grading_work:
                abridged = True
            else:
                grading_work -= work
                grade = now.grade(decision.game, decision.move.trio)
        news = [
            [fact for fact in of_version.get(line, ()) if _is_news(fact, now.known)]
            for of_version in facts
        ]
        versions = [version.plus(more) for version, more in zip(versions, news, strict=True)]
        stale = stale or any(news)
        # Early lines cost the most, so each may use a share of what is left for the next few.
        saved_up += max(odds_work, 0) / min(len(lines) - count, 25)
        before = now
        if stale and (saved_up >= now.work or count == len(lines) - 1):
            now, stale, saved_up = _Moment(versions, seed), False, 0.0
            odds_work -= now.work
        if stale:
            abridged = True
        else:
            turns.append(Reviewed(line, now.odds, *_changes(before, now), grade, judgement))
    return Review(start.odds, turns, judgements, _solved_at(evidence, start, turns), abridged)


def _by_line(version: FactSet) -> dict[int, list[Fact]]:
    return {line: list(facts) for line, facts in groupby(version.facts, lambda fact: fact.line)}


def _is_news(fact: Fact, known: Certainties) -> bool:
    """Whether a fact may add something to what is already certain."""
    match fact:
        case Lacks(holder, card):
            return (holder, card) in known.possible
        case Holds(holder, card):
            return known.holder(card) != holder
        case HoldsOneOf(holder, cards):
            return all(known.holder(card) != holder for card in cards)
        case EnvelopeIsNot(trio):
            return all((known.table.envelope, card) in known.possible for card in trio)
        case Either():
            return True


def _changes(before: _Moment, after: _Moment) -> tuple[list[Pair], list[Card]]:
    return ([], []) if before is after else after.known.news_since(before.known)


def _solved_at(evidence: Evidence, start: _Moment, turns: list[Reviewed]) -> int | None:
    """The first line after which the envelope was certain, or None if there is none."""
    game = evidence.game
    if start.known.solved:
        return game.hand_line or game.face_up_line or None
    # It is between the lines whose odds were worked out.
    after = max((turn.line for turn in turns if not turn.odds.known.solved), default=0)
    until = min((turn.line for turn in turns if turn.odds.known.solved), default=inf)
    lines = sorted({event.line for event in game.events if after < event.line <= until})

    def is_solved(last: int) -> bool:
        later = {event.line for event in game.events if event.line > last}
        return deduce([version.without(later) for version in evidence.versions]).solved

    if not lines or (until == inf and not is_solved(lines[-1])):
        return None
    return lines[bisect(lines, False, hi=len(lines) - 1, key=is_solved)]
