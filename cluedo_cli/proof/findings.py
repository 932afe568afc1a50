"""All that can be worked out from a game, easiest first: for puzzles, nudges and reviews.

Findings and their proofs depend on the game alone. The solver is asked only what is true.
"""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from cluedo_cli.game.evidence import FactSet, fact_set_of
from cluedo_cli.game.facts import Holds, Lacks
from cluedo_cli.game.game import Game
from cluedo_cli.game.table import Holder
from cluedo_cli.logic.deduce import deduce
from cluedo_cli.proof.inferences import Inference, Rule, Workings, workings_of
from cluedo_cli.proof.search import (
    ALL_RULES,
    COUNTING,
    SIMPLE,
    Claim,
    RuleSet,
    apply_rules,
    by_cases,
    by_supposing,
    step_for,
)
from cluedo_cli.proof.simple_rules import crossing_steps


class Level(IntEnum):
    """The hardest step that the simplest proof of something needs."""

    EASY = 1  # crossing off cards that were shown or passed on
    MEDIUM = 2  # working out which card an unseen show was, or what else wasn't seen
    HARD = 3  # counting the places in a hand
    EXPERT = 4  # supposing something, and reaching a clash


_LADDER: tuple[tuple[Level, RuleSet], ...] = (
    (Level.EASY, [crossing_steps]),
    (Level.MEDIUM, SIMPLE),
    (Level.HARD, COUNTING),
    (Level.HARD, ALL_RULES),
)


class Finding(NamedTuple):
    """A holder has a card or lacks it, though the log doesn't say so outright."""

    claim: Claim
    level: Level
    proof: Inference

    @property
    def lines(self) -> list[int]:
        """The log lines that the proof rests on."""
        return sorted(self.proof.lines)

    @property
    def is_a_corollary(self) -> bool:
        """Whether it only crosses off the rest of a row, or of a category, that has a tick."""
        return self.proof.rule in (Rule.ELSEWHERE, Rule.ONE_PER_CATEGORY)


def findings(game: Game) -> Iterator[Finding]:
    """Yield every finding, by level, and each after the findings that it rests on.

    Within a level short proofs come first, but for what follows from a supposition, which comes
    straight after it. The harder levels cost nothing until they are reached. If no deal fits the
    game, it raises before it yields anything.
    """
    fact_set = fact_set_of(game)
    in_sight = [game.me] if game.me is not None and game.hand else []
    in_sight += game.table.holders[-1:] if game.table.face_up else ()
    workings, left = workings_of(fact_set, in_sight), _unseen_truths(fact_set, in_sight)
    for level in _advances(fact_set, workings, left):
        proofs = ((claim, step_for(workings, claim)) for claim in left)
        found = [Finding(claim, level, proof) for claim, proof in proofs if proof]
        for finding in sorted(found, key=lambda finding: finding.proof.cost):
            left.remove(finding.claim)
            yield finding


def _unseen_truths(fact_set: FactSet, in_sight: list[Holder]) -> list[Claim]:
    """All that is certain, less the hands in sight and what was seen or heard."""
    table, known = fact_set.table, deduce([fact_set])
    seen = {(f.holder, f.card) for f in fact_set.facts if isinstance(f, Holds | Lacks)}
    holders = [holder for holder in table.holders if holder not in in_sight]
    pairs = [(h, card) for card in table.deck.cards for h in holders if (h, card) not in seen]
    held = [Holds(holder, card) for holder, card in pairs if known.holder(card) == holder]
    return [*held, *(Lacks(*pair) for pair in pairs if pair not in known.possible)]


def _advances(fact_set: FactSet, workings: Workings, left: list[Claim]) -> Iterator[Level]:
    """Take the workings further while any claims are `left`, yielding each advance's level."""
    for level, rules in _LADDER:
        if left:
            apply_rules(workings, rules)
            workings.keep()
            yield level
    while left:
        proofs = ((claim, by_supposing(workings, claim)) for claim in left)
        direct = sorted(((c, p) for c, p in proofs if p), key=lambda pair: pair[1].cost)
        for claim, proof in direct or [(left[0], by_cases(fact_set, workings, left[0]))]:
            if claim in left:
                workings.write(proof)
                for _, rules in _LADDER:
                    apply_rules(workings, rules)
                    workings.keep()
                yield Level.EXPERT
