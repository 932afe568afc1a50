"""Practice for two: the bot and the hints go to the corner rooms first, to see the pile.

Nobody can show a card of the pile, so until it is seen it looks like one of the envelope. Neither
the bots nor the adviser know that a suggestion can earn a peek, so the rooms are chosen here.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, replace

from cluedo_cli.advice.reasons import Advice, Why
from cluedo_cli.arena.bots import Bot
from cluedo_cli.arena.walking import board_action
from cluedo_cli.assistant.results.advice import NamedAction, Recommendation
from cluedo_cli.board.whereabouts import whereabouts_in
from cluedo_cli.game.actions import Accuse, Action, Suggest, Wait
from cluedo_cli.game.deck import ROOM, Card, Trio, as_trio
from cluedo_cli.game.evidence import fact_set_of
from cluedo_cli.game.game import Game
from cluedo_cli.game.step import unseen_rooms
from cluedo_cli.game.turns import current_turn
from cluedo_cli.logic.deduce import deduce
from cluedo_cli.wording.practice import corner_reason


class CornersFirst(Bot):
    """Plays as another bot does, but looks in every corner room before it risks an accusation."""

    def __init__(self, bot: Bot) -> None:
        super().__init__(bot.seat, bot.rng)
        self.bot, self.has_memory = bot, bot.has_memory

    def act(self, view: Game) -> Action:
        rooms = unseen_rooms(view, self.seat)
        if not rooms or current_turn(view).replier == self.seat:
            return self.bot.act(view)
        known = deduce([fact_set_of(view)])
        if known.solved:
            action = self.bot.act(view)
            if isinstance(action, Accuse) and list(action.trio) == known.envelope:
                return action
        return _toward(rooms, view, lambda room: self.bot.suggestion_in(view, room))


@dataclass(frozen=True, eq=False)
class CornerHint(Recommendation):
    """A move that is advised for the peek that it leads to."""

    @property
    def action(self) -> NamedAction:
        game, move = self.game, self.advice.action
        assert game.me is not None
        here = move.trio[ROOM] if isinstance(move, Suggest) else None
        reason = corner_reason(game.table.deck, unseen_rooms(game, game.me), here)
        return super().action._replace(reason=reason)


def with_corners_first(found: Recommendation) -> Recommendation:
    """The advice, or a move toward a corner room while a peek may help to solve the case."""
    game, known = found.game, found.odds.known
    turn, deck = current_turn(game), game.table.deck
    if game.me is None or turn.seat is None or turn.replier is not None or known.solved:
        return found
    if not (rooms := unseen_rooms(game, game.me)):
        return found
    pile = game.table.holder_names.index("pile")
    if sum(holder == pile for holder, _ in known.placed()) == game.table.face_down:
        return found
    if turn.seat != game.me:  # a gamble at the end of my turn would be blind to the peeks to come
        return replace(found, advice=Advice(Wait(), Why.NOT_MY_TURN))
    trios = [as_trio(map(deck.names.index, best.cards)) for best in found.by_room.suggestions]
    best_in = {trio[ROOM]: trio for trio in trios}  # best first
    action = _toward([room for room in best_in if room in rooms], game, best_in.__getitem__)
    advice = Advice(action, Why.BEST_ROOM)
    if isinstance(action, Suggest) and action.trio[ROOM] not in rooms:  # a room on the way
        return replace(found, advice=found.advice if action == found.advice.action else advice)
    hint = CornerHint(**{field.name: getattr(found, field.name) for field in fields(found)})
    return replace(hint, advice=advice, next_suggestion=None)


def _toward(rooms: Sequence[Card], view: Game, trio_in: Callable[[Card], Trio]) -> Action:
    """The next action toward a suggestion in one of these rooms. With no board, it is the first."""
    turn = current_turn(view)
    if view.me is None or turn.seat != view.me:
        return Wait()
    if view.board is None:
        return Suggest(trio_in(rooms[0]))
    gains = dict.fromkeys(rooms, 1.0)
    return board_action(whereabouts_in(view, view.board), view.me, turn, gains, trio_in)
