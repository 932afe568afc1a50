"""Practice for two: the hints go to the corner rooms first, as the bot does."""

from dataclasses import dataclass, fields, replace

from cluedo_cli.advice.reasons import Advice, Why
from cluedo_cli.arena.corners import toward
from cluedo_cli.assistant.results.advice import NamedAction, Recommendation
from cluedo_cli.game.actions import Suggest, Wait
from cluedo_cli.game.deck import ROOM, as_trio
from cluedo_cli.game.step import unseen_rooms
from cluedo_cli.game.turns import current_turn
from cluedo_cli.wording.practice import corner_reason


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
    action = toward([room for room in best_in if room in rooms], game, best_in.__getitem__)
    advice = Advice(action, Why.BEST_ROOM)
    if isinstance(action, Suggest) and action.trio[ROOM] not in rooms:  # a room on the way
        return replace(found, advice=found.advice if action == found.advice.action else advice)
    hint = CornerHint(**{field.name: getattr(found, field.name) for field in fields(found)})
    return replace(hint, advice=advice, next_suggestion=None)
