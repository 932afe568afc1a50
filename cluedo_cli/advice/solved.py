"""Once the log is solved: accuse, or first test the solution against a slip."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from cluedo_cli.advice.reasons import Advice, TooRisky, Why
from cluedo_cli.advice.win_chance import Race
from cluedo_cli.game.actions import Accuse, Suggest, Wait
from cluedo_cli.game.deck import ROOM, Card, Trio
from cluedo_cli.game.events import Suggestion
from cluedo_cli.game.game import Game, responders
from cluedo_cli.game.table import Seat
from cluedo_cli.game.turns import Turn

if TYPE_CHECKING:
    from cluedo_cli.mend.safety import Safety

_MOST_TESTS = 2  # what risk is left then is out of reach, as in the hand of one who has left
_CLEAR_GAIN = 0.03  # in the chance to win, since the threat is only an estimate


class Solved(NamedTuple):
    """A log that leaves one envelope, and how safe that is."""

    game: Game
    me: Seat
    solution: Trio
    safety: "Safety"
    here: Card | None  # my room, if I have said which and the log has no board

    def advice(self, turn: Turn, just_played: bool, race: Callable[[], Race]) -> Advice:
        accusing = Advice(Accuse(self.solution), Why.SOLVED, chance=1.0)
        if not self._is_worth_testing():
            return accusing
        if not just_played:
            return self._test(turn) or accusing
        waiting = race().by_testing(self.safety.p)
        if waiting < self.safety.p + _CLEAR_GAIN:
            return accusing
        if turn.seat == self.me and (test := self._test(turn)):
            return test
        return Advice(Wait(), TooRisky(waiting), "behaviour")

    def _is_worth_testing(self) -> bool:
        mine = (e for e in self.game.events if isinstance(e, Suggestion) and e.seat == self.me)
        tests = sum(suggestion.cards == self.solution for suggestion in mine)
        return bool(self.safety.risks and responders(self.game, self.me)) and tests < _MOST_TESTS

    def _test(self, turn: Turn) -> Advice | None:
        """A free test of the solution: name it, since anyone who holds a card of it must say so."""
        game, (suspect, weapon, room) = self.game, self.solution

        def testing(there: Card) -> Advice:
            return Advice(Suggest((suspect, weapon, there)), Why.TEST_FIRST)

        elsewhere = min(sum(self.safety.by_category[:ROOM]), 1)
        if game.board is None:
            there = room if self.here is None else self.here
            return testing(there) if there == room or elsewhere else None
        from cluedo_cli.advice.moving import testing_advice

        # In a rival's room, they may show that instead.
        gains = {r: elsewhere if r in game.hand else elsewhere / 2 for r in game.board.letters}
        return testing_advice(game, self.me, turn, gains | {room: 1}, testing)
