"""A game gone over line by line: what each taught, and how good my moves were."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import groupby
from math import prod
from typing import NamedTuple

from cluedo_cli.advice.adviser import Adviser, Tactics
from cluedo_cli.advice.judging import Judgement, judge, move_to_judge
from cluedo_cli.advice.predicted_replies import reply_count
from cluedo_cli.advice.ranking import Score, rank_suggestions
from cluedo_cli.game.certainties import Certainties, Pair
from cluedo_cli.game.deck import ROOM, Card
from cluedo_cli.game.events import Event, Suggestion
from cluedo_cli.game.facts import Either, EnvelopeIsNot, Fact, Holds, HoldsOneOf, Lacks
from cluedo_cli.game.game import Game
from cluedo_cli.game.puzzle import Evidence, Puzzle
from cluedo_cli.logic.deduce import deduce
from cluedo_cli.odds.chances import Odds, exact_odds, sampled_odds
from cluedo_cli.odds.pool import pool_deals

# Work is counted in graph edges, not timed, so that the same log always gets the same review.
_ODDS_WORK, _GRADING_WORK = 14_000_000, 18_000_000
_MAX_EDGES = 1_500_000  # for one line
_SAMPLES, _SAMPLING_WORK = 12_000, 7_000_000
_LEAST_WORK, _JUDGING_WORK = 20_000, 250_000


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
    judgement: Judgement | None  # on my move, by the chance to win


class Review(NamedTuple):
    """The odds at the start of a game, and what each line then did to them."""

    start: Odds
    turns: list[Reviewed]
    solved_at: int | None
    abridged: bool  # whether lines or grades were left out, to finish in time


class _Moment:
    """The odds after some of the lines."""

    def __init__(self, versions: Sequence[Puzzle], seed: int) -> None:
        self.seed, self.pool = seed, pool_deals(list(dict.fromkeys(versions)), max_edges=_MAX_EDGES)
        graphs = self.pool.graphs
        self.odds = exact_odds(self.pool) if graphs else sampled_odds(self.pool, seed, _SAMPLES)
        self.known = self.odds.known
        edges = sum(layer.leads.size for graph in graphs for layer in graph.layers)
        self.work = _LEAST_WORK * len(versions) + (edges if graphs else _SAMPLING_WORK)

    def grade(self, game: Game, suggestion: Suggestion) -> Grade:
        """Compare my suggestion with the best that was open to me: on a board, in that room."""
        rooms = [suggestion.cards[ROOM]] if game.board else []
        scores, error = rank_suggestions(
            game, suggestion.seat, self.pool, self.odds, self.seed, rooms=rooms
        )
        return Grade(next(s for s in scores if s.trio == suggestion.cards), scores[0], error)

    def grading_work(self, game: Game) -> int:
        """Roughly what it costs to judge and grade one move, in graph edges."""
        trios = prod(map(len, game.table.deck.categories))
        sampling = 0 if self.pool.graphs else 2 * _SAMPLING_WORK
        return _JUDGING_WORK + 100 * trios * reply_count(game) + sampling


def review(evidence: Evidence, seed: int = 0) -> Review:
    """Work out the odds after each line and judge my moves, within a fixed budget of work."""
    game = evidence.game
    facts = [_by_line(version) for version in evidence.versions]
    versions = [version.only(game.header_lines) for version in evidence.versions]
    deduce(evidence.versions)  # an impossible log should fail at once
    start = now = _Moment(versions, seed)
    lines = list(_lines_of(game.events))
    turns: list[Reviewed] = []
    odds_work, grading_work = _ODDS_WORK - start.work, _GRADING_WORK
    stale, abridged, saved_up = False, False, 0.0
    for count, (line, at, events) in enumerate(lines):
        grade = judgement = None
        if (mine := move_to_judge(game, events)) and not now.known.solved:
            if stale or (work := now.grading_work(game)) > grading_work:
                abridged = True
            else:
                grading_work -= work
                then = _before(evidence, at + events.index(mine))
                judgement = judge(Adviser(then, now.known, Tactics(), seed), mine)
                grade = now.grade(then.game, mine) if isinstance(mine, Suggestion) else None
        news = [
            [fact for fact in by_line.get(line, ()) if _is_news(fact, now.known)]
            for by_line in facts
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
    return Review(start.odds, turns, _solved_at(evidence, start, turns), abridged)


def _before(evidence: Evidence, event: int) -> Evidence:
    """The evidence as it stood before the event with this index."""
    later = {later.line for later in evidence.game.events[event:]}
    versions = tuple(dict.fromkeys(version.without(later) for version in evidence.versions))
    return Evidence(evidence.game.before(event), versions, evidence.doubted)


def _by_line(version: Puzzle) -> dict[int, list[Fact]]:
    return {line: list(facts) for line, facts in groupby(version.facts, lambda fact: fact.line)}


def _lines_of(events: Sequence[Event]) -> Iterator[tuple[int, int, list[Event]]]:
    """Yield each line's number, how many events come before it, and its own events."""
    before = 0
    for line, group in groupby(events, lambda event: event.line):
        own = list(group)
        yield line, before, own
        before += len(own)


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
    solved = next((at for at, turn in enumerate(turns) if turn.odds.known.solved), None)
    if solved is None:
        return None
    # It may have been on a line that was left out.
    after = turns[solved - 1].line if solved else 0
    lines = sorted({e.line for e in game.events if after < e.line <= turns[solved].line})

    def is_solved(last: int) -> bool:
        later = {event.line for event in game.events if event.line > last}
        return deduce([version.without(later) for version in evidence.versions]).solved

    return lines[bisect(lines, False, hi=len(lines) - 1, key=is_solved)]
