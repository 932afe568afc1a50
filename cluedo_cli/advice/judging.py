"""My moves, each judged beside the one that `advise` gives, by the chance to win that it kept."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

import numpy as np

from cluedo_cli.advice.adviser import Adviser
from cluedo_cli.advice.decisions import Decision, Stage, decisions_in, open_moves
from cluedo_cli.advice.flaws import Flaw, KnownCard, MissedAccusation, flaw_of, is_needless
from cluedo_cli.advice.predicted_replies import reply_count
from cluedo_cli.advice.reasons import Advice
from cluedo_cli.game.actions import Accuse, Action, RollDice, Show, Suggest, TakePassage, Wait, Walk
from cluedo_cli.game.certainties import Certainties
from cluedo_cli.game.deck import Card, Trio
from cluedo_cli.game.events import Move, Roll, Showed, Suggestion
from cluedo_cli.game.evidence import Evidence
from cluedo_cli.game.facts import facts_of_event
from cluedo_cli.game.game import Game
from cluedo_cli.logic.deduce import deduce

WORTH_SAYING = 0.02  # of the chance to win: a smaller loss is no lesson, unless it is provable
_LEAST_LOSS = 0.001  # of a provable waste, where the sample is too small to show it
# Work is counted in graph edges, not timed, so that the same log always gets the same review.
_WORK, _WORK_PER_TURN = 30_000_000, 250_000
_MOST_MISSES = 4  # of a sure accusation, after which a game has nothing more to teach
_BATCHES, _BATCH_DEALS = 4, 1_000
_T_QUANTILE = 3.18  # of Student's t at 97.5%, for the mean of that many batches


class Judgement(NamedTuple):
    """My estimated chance to win after a move, beside that after the advised one."""

    decision: Decision
    known: Certainties  # before the move
    advice: Advice
    kept: float
    lost: float
    flaw: Flaw | None = None
    to_test: tuple[Card, float] | None = None  # an advised card, and its chance in the envelope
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
            case Wait():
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
        advice = adviser.advice(decision.room)
        if decision.stage is Stage.END and not isinstance(advice.action, Accuse):
            advice = advice._replace(action=Wait())  # the last player left is told of the next turn
        kept = self._worth(adviser, decision.move)
        if is_same_move(decision.move, advice.action):
            return Judgement(decision, adviser.known, advice, kept, 0.0)
        lost = self._worth(adviser, advice.action) - kept
        flaw = flaw_of(adviser, decision, advice.action)
        if isinstance(flaw, KnownCard) and lost < 0:
            flaw = None  # it was a filler that did no harm
        lost = max(lost, _LEAST_LOSS if flaw else 0.0)
        to_test = None
        if isinstance(advice.action, Suggest) and not adviser.known.solved:
            to_test = _card_to_test(adviser, decision.move, advice.action.trio)
        return Judgement(decision, adviser.known, advice, kept, lost, flaw, to_test)

    def is_mistake(self, judgement: Judgement) -> bool:
        """Whether a move was provably wasted, or else lost more than its sampling error.

        The error comes from weighing both moves again on fresh deals (batch means).
        """
        if judgement.flaw:
            return True
        if judgement.lost < WORTH_SAYING or judgement.decision.stage is Stage.REPLY:
            return False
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
        tactics = self._whole.tactics._replace(deals=deals)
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


def _card_to_test(adviser: Adviser, mine: Action, better: Trio) -> tuple[Card, float] | None:
    """The likeliest open card of the advised trio, and if possible one that I didn't name."""
    inside, named = adviser.weighed_deals.inside, mine.trio if isinstance(mine, Suggest) else ()
    holders, envelope = adviser.known.holders, adviser.table.envelope
    open_cards = [card for card in better if envelope in holders(card) and len(holders(card)) > 1]
    if not open_cards:
        return None
    card = max(open_cards, key=lambda card: (card not in named, inside[card]))
    return card, float(inside[card])
