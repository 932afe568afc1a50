"""A game for two: go to the corner rooms first, to see the pile.

Nobody can show a card of the pile, so until it is seen it looks like one of the envelope. Neither
the bots nor the adviser know that a suggestion can earn a peek, so the rooms are chosen here.
"""

from collections.abc import Callable, Sequence

from cluedo_cli.arena.bots import Bot
from cluedo_cli.arena.walking import board_action
from cluedo_cli.board.whereabouts import whereabouts_in
from cluedo_cli.game.actions import Accuse, Action, Suggest, Wait
from cluedo_cli.game.deck import Card, Trio
from cluedo_cli.game.evidence import fact_set_of
from cluedo_cli.game.game import Game
from cluedo_cli.game.step import unseen_rooms
from cluedo_cli.game.turns import current_turn
from cluedo_cli.logic.deduce import deduce
from cluedo_cli.logic.solver import is_possible


class CornersFirst(Bot):
    """Plays as another bot does, but looks in every corner room before it risks an accusation."""

    def __init__(self, bot: Bot) -> None:
        super().__init__(bot.seat, bot.rng)
        self.bot, self.has_memory, self.overlooks = bot, bot.has_memory, bot.overlooks

    def act(self, view: Game) -> Action:
        rooms = unseen_rooms(view, self.seat)
        if not rooms or current_turn(view).replier == self.seat:
            return self.bot.act(view)
        if not is_possible(fact_set := fact_set_of(view)):  # there has been a slip
            return self.bot.act(view)
        known = deduce([fact_set])
        if known.solved:
            action = self.bot.act(view)
            if isinstance(action, Accuse) and list(action.trio) == known.envelope:
                return action
        return toward(rooms, view, lambda room: self.bot.suggestion_in(view, room))


def toward(rooms: Sequence[Card], view: Game, trio_in: Callable[[Card], Trio]) -> Action:
    """The next action toward a suggestion in one of these rooms. With no board, it is the first."""
    turn = current_turn(view)
    if view.me is None or turn.seat != view.me:
        return Wait()
    if view.board is None:
        return Suggest(trio_in(rooms[0]))
    gains = dict.fromkeys(rooms, 1.0)
    return board_action(whereabouts_in(view, view.board), view.me, turn, gains, trio_in)
