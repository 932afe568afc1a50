"""The bot that does what `advise` says."""

from cluedo_cli.advice.advice import Advice
from cluedo_cli.advice.adviser import Adviser
from cluedo_cli.advice.tactics import Tactics
from cluedo_cli.arena.bots import Pencil
from cluedo_cli.game.actions import Action
from cluedo_cli.game.events import Move, Roll
from cluedo_cli.game.evidence import Evidence, trusting
from cluedo_cli.game.facts import puzzle_of
from cluedo_cli.game.game import Game
from cluedo_cli.logic.deduce import deduce
from cluedo_cli.logic.solver import is_possible
from cluedo_cli.mend.tolerance import tolerating


class Cluedo(Pencil):
    """Does what `advise` says. After a clash it tolerates one slip, two, or takes a pencil."""

    tactics = Tactics()
    adviser: Adviser | None = None
    advice: Advice | None = None

    def act(self, view: Game) -> Action:
        if (evidence := _believed(view)) is None:
            self.confidence = 0.0
            return super().act(view)
        if self.adviser and _only_moves_since(self.adviser.game, view):
            self.adviser.after_moves(evidence)
        else:
            self.adviser = Adviser(evidence, deduce(evidence.versions), self.tactics)
        advice = self.adviser.advice()
        self.confidence, self.advice = advice.chance or 0.0, advice
        return advice.action


def _believed(view: Game) -> Evidence | None:
    if is_possible(puzzle_of(view)):
        return trusting(view)
    return tolerating(view, 1) or tolerating(view, 2)


def _only_moves_since(earlier: Game, later: Game) -> bool:
    old, new = later.events[: len(earlier.events)], later.events[len(earlier.events) :]
    return old == earlier.events and all(isinstance(event, Roll | Move) for event in new)
