"""The decisions of a turn on the board: roll, take the passage, suggest on the spot, or walk."""

from collections.abc import Callable, Mapping

from cluedo_cli.advice.advice import Advice, Reason, Why
from cluedo_cli.advice.moving import Planner
from cluedo_cli.board.routes import reachable, room_chances
from cluedo_cli.board.tokens import Tokens, track_tokens
from cluedo_cli.game.actions import RollDice, TakePassage, Wait, Walk
from cluedo_cli.game.board import Place, is_room
from cluedo_cli.game.deck import Card
from cluedo_cli.game.events import Roll
from cluedo_cli.game.game import Game
from cluedo_cli.game.table import Seat
from cluedo_cli.game.turns import Phase, Turn

SuggestIn = Callable[[Card], Advice]


def board_advice(
    tokens: Tokens, me: Seat, turn: Turn, gains: Mapping[Card, float], suggest_in: SuggestIn
) -> Advice:
    """`gains` says what a suggestion in each room is worth."""
    here = tokens.place(me)
    if here is None:
        if turn.phase == Phase.START:
            return Advice(RollDice(), Reason(Why.PLACE_UNKNOWN), reach={})
        return Advice(Wait(), Reason(Why.PLACE_UNKNOWN))
    if turn.phase == Phase.MOVED:
        return (
            suggest_in(here) if isinstance(here, int) else Advice(Wait(), Reason(Why.NOT_MY_TURN))
        )
    planner = Planner(tokens.board, tokens.game.dice, gains)
    if isinstance(turn.last, Roll) and turn.phase == Phase.ROLLED:
        return _after_the_dice(tokens, me, here, turn.last.total, planner)
    return _before_the_dice(tokens, me, here, planner, suggest_in)


def testing_advice(
    game: Game, me: Seat, turn: Turn, gains: Mapping[Card, float], suggest_in: SuggestIn
) -> Advice | None:
    """The way to the best room for a test, if one may be had in this very turn."""
    assert game.board is not None
    tokens = track_tokens(game, game.board)
    if (here := tokens.place(me)) is None:
        return None
    occupied, reason = tokens.occupied(me), Reason(Why.TEST_FIRST)
    choices: list[tuple[float, Advice]] = []
    if isinstance(here, int) and (
        turn.phase == Phase.MOVED or (not turn.phase and tokens.was_dragged(me))
    ):
        choices.append((gains[here], suggest_in(here)))
    if turn.phase == Phase.START:
        if isinstance(here, int) and (there := game.board.passages.get(here)) is not None:
            choices.append((gains[there], Advice(TakePassage(there), reason)))
        reach = room_chances(game.board, here, game.dice, occupied)
        hope = max(chance * gains[room] for room, chance in reach.items())
        choices.append((hope, Advice(RollDice(), reason, reach=reach)))
    if turn.phase == Phase.ROLLED and isinstance(turn.last, Roll) and turn.last.total <= 12:
        for end, path in reachable(game.board, here, turn.last.total, occupied).items():
            choices.append(
                (gains[end] if isinstance(end, int) else 0, Advice(Walk(tuple(path)), reason))
            )
    gain, advice = max(choices, key=lambda choice: choice[0], default=(0, None))
    return advice if gain > 0 else None


def _before_the_dice(
    tokens: Tokens, me: Seat, here: Place, planner: Planner, suggest_in: SuggestIn
) -> Advice:
    occupied = tokens.occupied(me)
    reach = room_chances(tokens.board, here, tokens.game.dice, occupied)
    in_reach = sorted((room for room in reach if reach[room]), key=planner.in_room, reverse=True)
    rolling = Advice(RollDice(), Reason(Why.ROOMS_IN_REACH, tuple(in_reach[:3])))
    choices = [(planner.by_rolling(here, occupied), rolling)]
    if isinstance(here, int) and here in tokens.board.passages:
        there = tokens.board.passages[here]
        choices.append((planner.in_room(there), Advice(TakePassage(there), Reason(Why.SURE_ROOM))))
    if isinstance(here, int) and tokens.was_dragged(me):
        advice = suggest_in(here)
        staying = advice._replace(reason=advice.reason._replace(why=Why.DRAGGED))
        choices.append((planner.in_room(here), staying))
    return max(choices, key=lambda choice: choice[0])[1]._replace(reach=reach)


def _after_the_dice(tokens: Tokens, me: Seat, here: Place, roll: int, planner: Planner) -> Advice:
    if not 1 <= roll <= 12:
        return Advice(Wait(), Reason(Why.BAD_ROLL, figures=(roll,)))
    path = tuple(planner.best_path(here, roll, tokens.occupied(me)))
    if not path:
        return Advice(Walk(()), Reason(Why.BLOCKED))
    if is_room(path[-1]):
        return Advice(Walk(path), Reason(Why.BEST_ROOM))
    return Advice(Walk(path), Reason(Why.HEADING, (planner.heading_for(path[-1]),)))
