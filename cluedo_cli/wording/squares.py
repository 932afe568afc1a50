"""Corridor squares as a player sees them, since a real board has no letters and numbers."""

from cluedo_cli.advice.reasons import Advice, Heading
from cluedo_cli.board.routes import steps_from
from cluedo_cli.game.actions import Walk
from cluedo_cli.game.board import Board
from cluedo_cli.game.deck import Deck
from cluedo_cli.game.events import Move, Roll
from cluedo_cli.game.game import Game
from cluedo_cli.wording.advice import order_text
from cluedo_cli.wording.prose import counted


def square_text(board: Board, deck: Deck, square: str) -> str:
    """Where a square is, by the nearest door: "3 steps from the Lounge"."""
    steps = steps_from(board, square) if square in board.neighbours else {}
    rooms = sorted((far, room) for room, far in steps.items() if isinstance(room, int))
    if not rooms:
        return "in the corridor"
    far, room = rooms[0]
    return f"{'at the door of' if far == 1 else f'{far} steps from'} {deck.spoken(room)}"


def order_by_landmarks(game: Game, advice: Advice) -> str:
    """The advised action as an order, which names no square."""
    match advice.action, advice.reason:
        case Walk([*_, str()]), Heading(room, int(steps)):
            there = game.table.deck.spoken(room)
            return f"Walk toward {there}, and stop {counted(steps, 'step')} short"
        case Walk([*_, str(square)]), _ if game.board:
            return f"Stop {square_text(game.board, game.table.deck, square)}"
    return order_text(game.table, advice)


def walk_text(game: Game, line: int) -> str | None:
    """A line that is only a walk to a square, in words. Any other line gives None."""
    match [event for event in game.events if event.line == line]:
        case [Move(seat=seat, to=str(square))] if square and game.board:
            deed = "stops"
        case [Roll(total=total), Move(seat=seat, to=str(square))] if square and game.board:
            deed = f"rolls {total}, and stops"
        case _:
            return None
    return f"{game.table.players[seat]} {deed} {square_text(game.board, game.table.deck, square)}"
