"""My moves, each judged beside the one that `advise` gives, by the chance to win that it kept."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from math import sqrt
from statistics import fmean
from typing import NamedTuple

import numpy as np

from cluedo_cli.advice.adviser import Adviser
from cluedo_cli.advice.decisions import (
    Decision,
    Stage,
    decisions_in,
    open_moves,
    shortcuts_passed_up,
)
from cluedo_cli.advice.flaws import Flaw, MissedAccusation, flaw_of, is_needless
from cluedo_cli.advice.predicted_replies import reply_count
from cluedo_cli.advice.reasons import Advice, WinsMost
from cluedo_cli.game.actions import Accuse, Action, RollDice, Show, Suggest, TakePassage, Wait, Walk
from cluedo_cli.game.certainties import Certainties
from cluedo_cli.game.deck import Card
from cluedo_cli.game.events import Move, Roll, Showed, Suggestion
from cluedo_cli.game.evidence import Evidence
from cluedo_cli.game.facts import facts_of_event
from cluedo_cli.game.game import Game
from cluedo_cli.game.movement import Shortcut
from cluedo_cli.logic.deduce import deduce
from cluedo_cli.odds.chances import Odds

WORTH_SAYING = 0.02  # of the chance to win: a smaller loss is no lesson, unless it is provable
_LEAST_LOSS = 0.001  # of a provable waste, where the sample is too small to show it
# Work is counted in graph edges, not timed, so that the same log always gets the same review.
_WORK, _WORK_PER_TURN = 30_000_000, 250_000
_MOST_MISSES = 4  # of a sure accusation, after which a game has nothing more to teach
_LEAST_DOUBT, _DOUBT = 0.1, 3  # the second is over the root of the effective deals
_BATCHES, _BATCH_DEALS = 4, 1_000
_T_QUANTILE = 3.18  # of Student's t at 97.5%, for the mean of that many batches


class Grounds(NamedTuple):
    """The estimates that a loss comes from."""

    inside: tuple[float, ...]  # each card's chance of being in the envelope, going by the play
    danger: float  # the chance that a rival wins before my next turn
    doubt: float  # a loss beyond this needs no second opinion
    swap: tuple[Card, Card] | None  # of two suggestions: my card that cost most, and the better one


class Judgement(NamedTuple):
    """My estimated chance to win after a move, beside that after the advised one."""

    decision: Decision
    known: Certainties  # before the move
    advice: Advice
    kept: float
    lost: float
    flaw: Flaw | None = None
    grounds: Grounds | None = None  # of a loss that is only an estimate
    shortcut: Shortcut | None = None  # to the advised room, if it isn't the one that I was in
    repeats: int = 0  # later turns with the same mistake, whose losses are in `lost`

    @property
    def best_move(self) -> Action:
        return self.advice.action


class Judge:
    """Judges moves in one game. It thinks as `adviser` does, which has that whole game."""

    def __init__(self, adviser: Adviser) -> None:
        self._whole, self.evidence = adviser, adviser.evidence
        self._latest: Adviser | None = None

    def judge_game(self) -> tuple[list[Judgement], bool]:
        """Judge my moves within a fixed budget of work, and say whether any were left out."""
        game = self.evidence.game
        judgements: list[Judgement] = []
        trios = game.table.deck.trio_count
        most = max(_WORK // (_WORK_PER_TURN + 100 * trios * reply_count(game)), 1)
        mine = (
            one for one in decisions_in(game) if one.stage is not Stage.REPLY or is_needless(one)
        )
        for count, (_, decisions) in enumerate(groupby(mine, lambda decision: decision.line)):
            misses = sum(one.flaw == MissedAccusation() for one in judgements)
            if count == most or misses == _MOST_MISSES:
                return judgements, misses < _MOST_MISSES
            judgements += map(self.judge, filter(self._matters, decisions))
        return judgements, False

    def _matters(self, decision: Decision) -> bool:
        """Whether the decision could have changed my chance to win, as far as the log tells."""
        adviser = self._adviser_at(decision.game)
        match decision.move:
            case Wait() if decision.stage is Stage.END:
                return isinstance(adviser.advice().action, Accuse)
            case Show():
                return True
            case Accuse(trio):
                return list(trio) != adviser.known.envelope
            case Walk() if not open_moves(decision).allow(decision.move):
                return False
        return not adviser.known.solved

    def judge(self, decision: Decision) -> Judgement:
        """Set a move beside the advised one."""
        adviser = self._adviser_at(decision.game)
        advice, shortcut = _advice_at(adviser, decision)
        move, better = decision.move, advice.action
        kept = self._worth(adviser, move)
        if is_same_move(move, better):
            return Judgement(decision, adviser.known, advice, kept, 0.0)
        lost = self._worth(adviser, better) - kept
        costs = _costs_by_category(adviser, move, better)
        # A known card that did no harm was a filler, and one that did less than another isn't why.
        blamed = list(costs)[:1] if lost >= WORTH_SAYING else [c for c in costs if costs[c] >= 0]
        flaw = flaw_of(adviser, decision, better, blamed if lost >= 0 else ())
        lost = max(lost, _LEAST_LOSS if flaw else 0.0)
        grounds = None if flaw else _grounds(adviser, move, better, next(iter(costs), None))
        return Judgement(decision, adviser.known, advice, kept, lost, flaw, grounds, shortcut)

    def odds_at(self, decision: Decision) -> Odds:
        """The odds going by the play, just as a move at this decision is judged by them."""
        return self._adviser_at(decision.game).odds_by_play()

    def is_mistake(self, judgement: Judgement) -> bool:
        """Whether a move was provably wasted, or else lost more than its sampling error.

        In a close call, both moves are weighed again on fresh deals (batch means).
        """
        if judgement.flaw:
            return True
        if judgement.lost < WORTH_SAYING or judgement.decision.stage is Stage.REPLY:
            return False
        if judgement.grounds and judgement.lost > judgement.grounds.doubt:
            return True
        losses = [
            self._worth(adviser, judgement.best_move)
            - self._worth(adviser, judgement.decision.move)
            for adviser in self._second_opinions(judgement)
        ]
        error = _T_QUANTILE * np.std(losses, ddof=1) / np.sqrt(_BATCHES)
        return bool(min(judgement.lost, float(np.mean(losses))) > error)

    def _second_opinions(self, judgement: Judgement) -> Iterator[Adviser]:
        evidence = self.evidence_at(judgement.decision.game)
        for batch in range(1, _BATCHES + 1):
            yield self._adviser(evidence, judgement.known, _BATCH_DEALS, self._whole.seed + batch)

    def evidence_at(self, game: Game) -> Evidence:
        """The evidence as it stood at an earlier moment, which may be in the middle of a line."""
        shared = 0
        for event, whole in zip(game.events, self.evidence.game.events, strict=False):
            if event != whole:
                break
            shared += 1
        later = {event.line for event in self.evidence.game.events[shared:]}
        begun = [event for event in game.events if event.line in later]
        facts = [fact for event in begun for fact in facts_of_event(event, game.table)]
        versions = (version.without(later).plus(facts) for version in self.evidence.versions)
        return Evidence(game, tuple(dict.fromkeys(versions)), self.evidence.doubted)

    def _adviser_at(self, game: Game) -> Adviser:
        """The adviser of an earlier moment, which has the seed and the tactics of `advise`."""
        evidence, whole = self.evidence_at(game), self._whole
        if self._latest and _without_moves(self._latest.game) == _without_moves(game):
            return self._latest.after_moves(evidence)
        known = deduce(evidence.versions)
        self._latest = self._adviser(evidence, known, whole.tactics.deals, whole.seed)
        return self._latest

    def _adviser(self, evidence: Evidence, known: Certainties, deals: int, seed: int) -> Adviser:
        tactics = self._whole.tactics._replace(deals=deals, always_looks_twice=False)
        return Adviser(evidence, known, tactics, seed, self._whole.model)

    def _worth(self, adviser: Adviser, move: Action) -> float:
        """My estimated chance to win after a move."""
        match move:
            case Accuse(trio) if adviser.known.solved:
                return float(list(trio) == adviser.known.envelope)
            case Accuse(trio):
                deals = adviser.weighed_deals
                is_right = (deals.deals[list(trio)] == adviser.table.envelope).all(axis=0)
                return min(float(is_right @ deals.weights), 1.0)
            case Show(card):
                return self._after_showing(adviser, card).by_waiting_here()
            case Wait():
                return adviser.by_waiting_here()
            case _ if adviser.known.solved:
                return 1.0  # I can accuse after it
            case Suggest(trio):
                return adviser.weigh([[card] for card in trio])[0].wins
            case TakePassage(room) | Walk([*_, int(room)]):
                return adviser.prospects().in_room(room)
            case Walk([*_, square]):
                return float(adviser.in_corridor([square])[0])
            case RollDice() if adviser.prospects().here is not None:
                return adviser.prospects().by_rolling()
        return adviser.by_waiting_here()

    def _after_showing(self, adviser: Adviser, card: Card) -> Adviser:
        """The adviser once I have shown a card, which tells me nothing that I didn't know."""
        game, asking = adviser.game, adviser.game.events[-1]
        assert isinstance(asking, Suggestion)
        shown = replace(asking, replies=(*asking.replies, Showed(adviser.me, card)))
        evidence = adviser.evidence._replace(game=game.before(-1).then(shown))
        return self._adviser(evidence, adviser.known, adviser.tactics.deals, adviser.seed)


def is_same_move(one: Action, other: Action) -> bool:
    """Whether two moves are the same, whatever path a walk takes."""
    if isinstance(one, Walk) and isinstance(other, Walk):
        return one.path[-1:] == other.path[-1:]
    return one == other


def _without_moves(game: Game) -> list[object]:
    return [event for event in game.events if not isinstance(event, Roll | Move)]


def _advice_at(adviser: Adviser, decision: Decision) -> tuple[Advice, Shortcut | None]:
    """The best that I could have done, with the way there if it is in another room.

    A shortcut counts only if it was advised before the roll. Anything else would be hindsight.
    """
    advice = adviser.advice(decision.room)
    if decision.stage is Stage.END and not isinstance(advice.action, Accuse):
        return advice._replace(action=Wait()), None  # the last player left is told of the next turn
    if decision.room is None or not isinstance(advice.reason, WinsMost):
        return advice, None
    if passed_up := shortcuts_passed_up(decision):
        here = adviser.best_in(decision.room).wins
        better = [one for one in passed_up if adviser.best_in(one.to).wins > here]
        if better and (advised := adviser.shortcuts()[0]) is not None and advised in better:
            return adviser.suggest_in(advised.to), advised
    return advice, None


def _costs_by_category(adviser: Adviser, move: Action, better: Action) -> dict[int, float]:
    """Where two suggestions differ, what my card of each category cost, the costliest first.

    Each is the mean over both choices of the other cards (a main effect), since one bad card can
    hide another.
    """
    if not (isinstance(move, Suggest) and isinstance(better, Suggest)) or adviser.known.solved:
        return {}
    choices = [list(dict.fromkeys(pair)) for pair in zip(move.trio, better.trio, strict=True)]
    mixes = adviser.weigh(choices)

    def mean_with(card: Card) -> float:
        return fmean(option.wins for option in mixes if card in option.trio)

    costs = {
        category: mean_with(cards[1]) - mean_with(cards[0])
        for category, cards in enumerate(choices)
        if len(cards) > 1
    }
    return dict(sorted(costs.items(), key=lambda item: -item[1]))


def _grounds(
    adviser: Adviser, move: Action, better: Action, category: int | None
) -> Grounds | None:
    if adviser.known.solved:
        return None
    weighed, swap = adviser.weighed_deals, None
    if category is not None and isinstance(move, Suggest) and isinstance(better, Suggest):
        swap = move.trio[category], better.trio[category]
    doubt = max(_DOUBT / sqrt(weighed.effective_deals), _LEAST_DOUBT)
    return Grounds(tuple(weighed.inside.tolist()), adviser.race.threat.this_round, doubt, swap)
