"""The answer of `replay`: a log with its review."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from typing import NamedTuple

from cluedo_cli.advice.judging import Judge, Judgement
from cluedo_cli.advice.lessons import mistakes_among
from cluedo_cli.advice.review import Review, Reviewed, review
from cluedo_cli.assistant.inquiry import Inquiry
from cluedo_cli.assistant.results.base import Json, Result
from cluedo_cli.assistant.results.own_work import OwnWork, own_work
from cluedo_cli.assistant.results.suggestions import scored
from cluedo_cli.game.actions import Wait
from cluedo_cli.game.errors import Remark
from cluedo_cli.game.game import winning_accusation
from cluedo_cli.log.reader import Log
from cluedo_cli.logic.deduce import deduce
from cluedo_cli.odds.arrays import how_many
from cluedo_cli.wording import fair_play as fair
from cluedo_cli.wording import lessons as lesson_wording
from cluedo_cli.wording import review as review_wording
from cluedo_cli.wording.advice import order_text
from cluedo_cli.wording.errors import effort
from cluedo_cli.wording.news import news_text
from cluedo_cli.wording.squares import walk_text


class Lesson(NamedTuple):
    """A mistake of mine, with what I could have known and the better move."""

    line: int
    lost: float  # an estimate, of my chance to win
    title: str  # such as "Line 14 cost you most."
    text: str
    best_move: str
    because: tuple[int, ...]  # the lines that I could have known it from
    goes_by_play: bool  # whether the chances that it quotes do
    judgement: Judgement

    def to_json(self) -> Json:
        keys = {"line": self.line, "lost": self.lost, "text": self.text}
        return keys | {"best_move": self.best_move, "because": list(self.because)}


@dataclass(frozen=True, eq=False)
class Replay(Result):
    log: Log
    review: Review
    judge: Judge
    _mistakes: Callable[[], Sequence[Judgement]]  # slow, so copies of this result share it

    @property
    def winner(self) -> str | None:
        won = winning_accusation(self.log.game)
        return None if won is None else self.log.game.table.players[won.seat]

    @property
    def outcome(self) -> str:
        """A sentence on who won."""
        return review_wording.outcome_text(self.log.game, self.places)

    @cached_property
    def closeness(self) -> str:
        """A sentence or two on how close I came."""
        return review_wording.closeness_text(self.log, self.review, self.judge, self.places)

    @property
    def verdict(self) -> str | None:
        """A sentence on my play, if there is no lesson and the log is a player's."""
        return None if self.lessons else review_wording.verdict_text(self.log.game, self.review)

    @cached_property
    def lessons(self) -> tuple[Lesson, ...]:
        """Up to three of my mistakes, costliest first."""
        mistakes = self._mistakes()
        return tuple(self._lesson(one, is_worst=at == 0) for at, one in enumerate(mistakes))

    def _lesson(self, mistake: Judgement, is_worst: bool) -> Lesson:
        decision = mistake.decision
        line = self.log.whole([decision.line])[-1] if decision.move == Wait() else decision.line
        fault, because, goes_by_play = self.fault_of(mistake)
        text = f"{fault} {lesson_wording.better_text(mistake)}"
        title = lesson_wording.title_text(line, is_worst, self.places)
        best_move = order_text(decision.game.table, mistake.advice)
        return Lesson(line, mistake.lost, title, text, best_move, because, goes_by_play, mistake)

    def fault_of(self, mistake: Judgement) -> lesson_wording.Cited:
        """What was wrong with a move, and the lines that I could have known that from."""
        evidence = self.judge.evidence_at(mistake.decision.game)
        last_reply = self.solved_at and self.log.whole([self.solved_at])[-1]
        return lesson_wording.fault_text(mistake, evidence, last_reply, self.places)

    def news_of(self, turn: Reviewed) -> str:
        """What a line made certain."""
        return news_text(self.log.game.before(0), turn.learned, turn.ruled_out)

    def judgement_of(self, judgement: Judgement) -> str:
        """A sentence or two on a move of mine."""
        return review_wording.judgement_text(judgement)

    def quoted(self, line: int) -> str:
        """A line of the log, with a square told by what is next to it."""
        return walk_text(self.log.game, line) or self.log.lines[line]

    @property
    def turns(self) -> tuple[Reviewed, ...]:
        return tuple(self.review.turns)

    @property
    def solved_at(self) -> int | None:
        """The first line after which the envelope was certain."""
        return self.review.solved_at

    @cached_property
    def own_work(self) -> OwnWork | None:
        """After fair play: what I could have known, and what I made of it."""
        return own_work(self.log, lambda game: deduce(self.judge.evidence_at(game).versions))

    @property
    def own_work_text(self) -> dict[str, list[str]]:
        """The sentences on that, by their headings."""
        if (work := self.own_work) is None:
            return {}
        game, places = self.log.game, self.places
        knowable = [fair.knowable_text(game, *one, places) for one in work.knowable]
        groundless = [
            fair.groundless_text(game, mark[:2], bool(mark.holds), was_right, places([mark.line]))
            for mark, was_right in work.groundless
        ]
        helps = list(fair.help_texts(work.nudges, work.help_changes, places))
        return {
            fair.KNOWABLE: knowable or [fair.NOTHING_KNOWABLE],
            fair.GROUNDLESS: groundless or [fair.ALL_GROUNDED],
            fair.HELP_TAKEN: helps or [fair.NO_HELP],
        }

    @property
    def caveats(self) -> tuple[Remark, ...]:
        return (Remark(effort.ABRIDGED),) if self.review.abridged else ()

    def own_keys(self) -> Json:
        return {
            "turns": [turn_json(turn) for turn in self.turns],
            "solved_at": self.solved_at,
            "winner": self.winner,
            "lessons": [lesson.to_json() for lesson in self.lessons],
        } | ({"fair_play": self.own_work.to_json()} if self.own_work else {})


def replay(log: Log, inquiry: Inquiry, slips: float, by_line: bool = True) -> Replay:
    log = replace(log, game=inquiry.evidence.game)  # allowing for a slip may add a pile
    judge = Judge(inquiry.adviser(slips))
    found = review(judge, inquiry.seed, by_line)
    return Replay(log, found, judge, cache(partial(mistakes_among, judge, found.judgements)))


def turn_json(turn: Reviewed) -> Json:
    odds, table = turn.odds, turn.odds.table
    deck = table.deck
    suggestion = win = None
    if grade := turn.grade:
        suggestion = {
            "mine": scored(deck, grade.mine).to_json(),
            "best": scored(deck, grade.best).to_json(),
            "error_bits": grade.error_bits,
        }
    if judgement := turn.judgement:
        win = {
            "kept": judgement.kept,
            "lost": judgement.lost,
            "best_move": order_text(table, judgement.advice),
        }
    return {
        "line": turn.line,
        "learned": [
            {"card": deck.names[c], "holder": table.holder_names[h]} for h, c in turn.learned
        ],
        "ruled_out": deck.named(turn.ruled_out),
        "envelopes_left": how_many(odds.envelopes),
        "bits_left": odds.bits_left,
        "method": "sample" if odds.deals is None else "exact",
        "standard_error": odds.standard_error,
        "suggestion": suggestion,
        "win": win,
    }
