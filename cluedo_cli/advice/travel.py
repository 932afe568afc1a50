"""The decisions of a turn on the board: roll, take the passage, suggest on the spot, or walk."""

from collections.abc import Callable, Mapping

from cluedo_cli.advice.actions import Action
from cluedo_cli.advice.moving import Planner
from cluedo_cli.board.routes import room_chances
from cluedo_cli.board.tokens import Tokens
from cluedo_cli.game.board import Place, is_room
from cluedo_cli.game.deck import Card
from cluedo_cli.game.events import Roll
from cluedo_cli.game.prose import joined, percent
from cluedo_cli.game.table import Seat
from cluedo_cli.game.turns import Phase, Turn


def board_action(
    tokens: Tokens,
    me: Seat,
    turn: Turn,
    gains: Mapping[Card, float],
    suggest_in: Callable[[Card], Action],
) -> Action:
    """`gains` says what a suggestion in each room is worth."""
    game, here = tokens.game, tokens.place(me)
    if here is None:
        ask = "the log doesn't say where you are, so note your move or name your token with `as`"
        if turn.phase == Phase.START:
            return Action("roll", f"Roll; {ask}.", reach={})
        return Action("wait", f"Make your move; {ask}.")
    if turn.phase == Phase.MOVED:
        return suggest_in(here) if isinstance(here, int) else Action("wait", "Your turn is over.")
    planner = Planner(tokens.board, game.dice, gains)
    if isinstance(turn.last, Roll) and turn.phase == Phase.ROLLED:
        return _after_the_dice(tokens, me, here, turn.last.total, planner)
    return _before_the_dice(tokens, me, here, planner, suggest_in)


def _before_the_dice(
    tokens: Tokens, me: Seat, here: Place, planner: Planner, suggest_in: Callable[[Card], Action]
) -> Action:
    names, occupied = tokens.game.table.deck.names, tokens.occupied(me)
    reach = room_chances(tokens.board, here, tokens.game.dice, occupied)
    in_reach = sorted((room for room in reach if reach[room]), key=planner.in_room, reverse=True)
    hopes = joined(f"{names[room]} ({percent(reach[room])})" for room in in_reach[:3])
    reason = f"The best rooms in reach are {hopes}." if hopes else "No room is in reach this turn."
    reason = (
        reason.replace("rooms in reach are", "room in reach is") if len(in_reach) == 1 else reason
    )
    choices = [(planner.by_rolling(here, occupied), Action("roll", reason))]
    if isinstance(here, int) and here in tokens.board.passages:
        there = tokens.board.passages[here]
        reason = f"A sure suggestion in the {names[there]} is worth more than the average roll."
        choices.append(
            (planner.in_room(there), Action("move", reason, path=(there,), passage=True))
        )
    if isinstance(here, int) and tokens.was_dragged(me):
        action = suggest_in(here)
        reason = f"You were dragged here, and no move does better. {action.reason}"
        choices.append((planner.in_room(here), action._replace(reason=reason)))
    return max(choices, key=lambda choice: choice[0])[1]._replace(reach=reach)


def _after_the_dice(tokens: Tokens, me: Seat, here: Place, roll: int, planner: Planner) -> Action:
    names = tokens.game.table.deck.names
    if not 1 <= roll <= 12:
        return Action("wait", f"The dice can't roll {roll}: check the last line.")
    path = planner.best_path(here, roll, tokens.occupied(me))
    if not path:
        return Action("move", "Every way is blocked, so you stay put.")
    if is_room(path[-1]):
        reason = "Of all the places in reach, it is best for this suggestion and the next."
    else:
        room = names[planner.heading_for(path[-1])]
        reason = f"No room in reach is worth as much as heading for the {room}."
    return Action("move", reason, path=tuple(path))
