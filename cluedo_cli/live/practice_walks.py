"""Walking in a practice game, where I say only where I want to go."""

from cluedo_cli.board.routes import FAR, reachable, steps_from
from cluedo_cli.game.actions import Walk
from cluedo_cli.game.board import Place, is_room
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Roll
from cluedo_cli.game.step import Position
from cluedo_cli.game.turns import Phase
from cluedo_cli.wording.errors import playing


def walk_toward(now: Position, place: Place | None) -> Walk:
    """Walk to a place in reach, or as near as the roll goes to a room that isn't.

    If every way is blocked, no place is needed.
    """
    roll = now.game.events[-1] if now.phase == Phase.ROLLED else None
    if now.game.board is None or not isinstance(roll, Roll):
        raise CluedoError("usage", playing.NOT_OPEN)
    if not (paths := reachable(now.game.board, now.here, roll.total, now.occupied)):
        return Walk(())
    if place is None:
        raise CluedoError("usage", playing.NOT_OPEN)
    if isinstance(place, str):
        if place not in paths:
            raise CluedoError("rules", playing.OUT_OF_REACH(roll=roll.total, square=place))
        return Walk(tuple(paths[place]))
    to_go = steps_from(now.game.board, place)
    end = min(paths, key=lambda at: (at != place and is_room(at), to_go.get(at, FAR)))
    return Walk(tuple(paths[end]))
