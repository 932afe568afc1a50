"""Trying a lesson's move again, in words: the question, and the verdict on the new move."""

from cluedo_cli.advice.decisions import Decision, OpenMoves, Stage
from cluedo_cli.game.events import Roll
from cluedo_cli.game.turns import current_turn
from cluedo_cli.wording.message import Message
from cluedo_cli.wording.prose import joined

TASK = Message("Back at {line:place}. {question}")
RIGHT, GOOD, NOT_YET = "Right.", "Good.", "Not yet."
SAME_AS_BEFORE = "That is the move that you made."
PLAIN_ODDS = "A number is the plain chance, with every deal that fits taken as equally likely."
ODDS_BY_PLAY = "A number is an estimate that goes by the play, as in the lesson."
IS_ADVISED = "That is the advised move."
NOT_CLEARLY_WORSE = Message("It is not clearly worse than the advised move: {best}.")


def question_text(decision: Decision, moves: OpenMoves) -> str:
    """What I am to decide. It gives no advice."""
    table = decision.game.table
    deck, last = table.deck, current_turn(decision.game).last
    if decision.stage is Stage.REPLY:
        asker, cards = table.players[decision.asking.seat], deck.listed(decision.asking.cards)
        mine = joined(map(deck.spoken, moves.cards), "or")
        return f"{asker} suggests {cards}. Do you show {mine}?"
    if decision.stage is Stage.END:
        return "Your turn is about to end. Do you accuse, or wait?"
    if decision.room is not None:
        here = f"You are in {deck.spoken(decision.room)}"
        if others := joined(map(deck.spoken, moves.rooms[1:])):
            here += f", but could have had {others} without a roll"
        return f"{here}. What do you suggest, or do you accuse?"
    if decision.stage is Stage.ROLLED and isinstance(last, Roll):
        rooms = deck.named(place for place in moves.places if isinstance(place, int))
        near = f"In reach: {joined(rooms)}." if rooms else "No room is in reach."
        return f"You rolled {last.total}. {near} Where do you move?"
    if moves.may_roll:
        return "It is your turn. How do you start it?"
    return "It is your turn. What do you suggest, or do you accuse?"


def examples_text(decision: Decision, moves: OpenMoves) -> str:
    """How to type the moves that are open."""
    table = decision.game.table
    places = sorted(moves.places, key=lambda place: isinstance(place, str))
    typed = [table.place_name(place) for place in (*moves.cards, *places[:1])]
    if moves.rooms:
        room = "ROOM" if len(moves.rooms) > 1 else table.deck.names[moves.rooms[0]]
        typed.append(f"SUSPECT, WEAPON, {room}")
    typed += ["roll"] if moves.may_roll else []
    typed += ["passage"] if moves.passages else []
    if decision.stage is Stage.END:
        typed += ["accuse SUSPECT, WEAPON, ROOM", "wait"]
    return joined((f'"{text}"' for text in typed or ["wait"]), "or")
