"""A move that I made, judged as `advise` would: by the chance to win that it kept."""

from collections.abc import Sequence
from typing import NamedTuple

from cluedo_cli.advice.adviser import Adviser
from cluedo_cli.advice.suggesting import best_by_room
from cluedo_cli.game.actions import Accuse, Action, Suggest, Wait, Walk
from cluedo_cli.game.deck import ROOM, as_trio
from cluedo_cli.game.events import Accusation, Event, Move, Roll, Suggestion
from cluedo_cli.game.game import Game
from cluedo_cli.game.movement import largest_roll
from cluedo_cli.odds.chances import trio_at


class Judgement(NamedTuple):
    """My estimated chance to win after a move, beside that after the best move."""

    kept: float
    best: float  # that any move of mine would have kept
    best_move: Action

    @property
    def lost(self) -> float:
        return self.best - self.kept


def move_to_judge(game: Game, events: Sequence[Event]) -> Suggestion | Accusation | Move | None:
    """The move of mine among one line's events: a suggestion, an accusation or a corridor walk."""
    for event in events:
        if isinstance(event, Suggestion | Accusation):
            return event if event.seat == game.me and len(event.cards) == 3 else None
        if isinstance(event, Move) and isinstance(event.to, str) and event.seat == game.me:
            return event if game.board and event.to else None
    return None


def judge(adviser: Adviser, move: Suggestion | Accusation | Move) -> Judgement | None:
    """Set a move beside the best one, or give None if the log doesn't tell what was open to me.

    `adviser` has the game up to the move.
    """
    if isinstance(move, Accusation):
        chances = adviser.envelope_chances()
        trios = [trio_at(adviser.table, index) for index in range(len(chances))]
        kept = float(chances[trios.index(as_trio(move.cards))])
        accusing = float(chances.max()), Accuse(trios[chances.argmax()])
        waiting = adviser.by_waiting_here(), Wait()
        return _judgement(kept, Accuse(as_trio(move.cards)), accusing, waiting)
    walks = _best_walk(adviser)
    if isinstance(move, Move):
        if not walks or move.to is None:
            return None
        return _judgement(adviser.in_corridor([move.to])[0], Walk((move.to,)), *walks)
    (mine,) = adviser.weigh([[card] for card in move.cards])
    options = adviser.options
    best = best_by_room(options)[move.cards[ROOM]] if adviser.game.board else options[0]
    return _judgement(mine.wins, Suggest(mine.trio), (best.wins, Suggest(best.trio)), *walks)


def _judgement(kept: float, mine: Action, *others: tuple[float, Action]) -> Judgement:
    return Judgement(float(kept), *max([(float(kept), mine), *others], key=lambda move: move[0]))


def _best_walk(adviser: Adviser) -> list[tuple[float, Action]]:
    """Where my roll could have taken me, if the log has it."""
    game = adviser.game
    if game.events and isinstance(game.events[-1], Move):
        game = game.before(-1)
    roll = game.events[-1] if game.events else None
    if not (game.board and isinstance(roll, Roll) and roll.seat == game.me):
        return []
    if roll.total > largest_roll(game.dice):
        return []
    prospects = adviser.prospects(game)
    path = prospects.best_path(roll.total) if prospects.here is not None else ()
    return [(prospects.worth[path[-1]], Walk(path))] if path else []
