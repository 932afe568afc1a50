"""What I may do now in a practice game, and the action that my typing means."""

import re
from contextlib import suppress

from cluedo_cli.assistant.name_lookup import card_called, trio_called
from cluedo_cli.board.routes import FAR, reachable, steps_from
from cluedo_cli.game.actions import Accuse, Action, RollDice, Show, Suggest, TakePassage, Wait, Walk
from cluedo_cli.game.board import Place, is_room
from cluedo_cli.game.deck import ROOM, Card
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Peek, Roll, Suggestion
from cluedo_cli.game.game import seats_out
from cluedo_cli.game.step import Position
from cluedo_cli.game.turns import Phase
from cluedo_cli.live.practice_referee import Referee
from cluedo_cli.live.short_input import card_to_show
from cluedo_cli.wording.prose import capitalised, joined

_VERB = re.compile(r"(?:i )?(accuse|suggest|show|roll)s?\b\s*(.*)", re.IGNORECASE)
_SQUARE = re.compile(r"[a-z][0-9]{1,2}", re.IGNORECASE)


def task(referee: Referee) -> str:
    """What I am to do, and how to type it. It gives no advice."""
    sentences = _what_i_saw(referee), _what_to_do(referee), _where_to_look(referee)
    return " ".join(filter(None, sentences))


def corners_text(referee: Referee) -> str:
    """With two players: the card that I have just seen, and where others lie."""
    return f"{_what_i_saw(referee)} {_where_to_look(referee)}".strip()


def _what_i_saw(referee: Referee) -> str:
    """The card that I have just peeked at, which a covered notepad wouldn't tell me."""
    game = referee.position.game
    match game.events[-2:]:
        case [Suggestion(cards=[_, _, room]), Peek(seat=referee.me, card=int(card))]:
            deck = game.table.deck
            return f"The card in {deck.spoken(room)} is {deck.spoken(card)}."
    return ""


def _where_to_look(referee: Referee) -> str:
    if not referee.unseen_rooms or _asking_me(referee.position):
        return ""
    rooms = referee.position.game.table.deck.named(referee.unseen_rooms)
    return f"Corner rooms to look in, by suggesting there: {joined(rooms)}."


def _what_to_do(referee: Referee) -> str:
    now, deck = referee.position, referee.position.game.table.deck
    if referee.is_over:
        return f"{ending(referee)} `review` shows the deal, and `new` deals another."
    if asking := _asking_me(now):
        mine = (card for card in asking.cards if now.deal[card] == referee.me)
        asker = now.game.table.players[asking.seat]
        return f"Show {asker} a card: {joined(deck.named(mine), 'or')}."
    if roll := _roll(now):
        rooms = deck.named(place for place in _in_reach(now, roll) if isinstance(place, int))
        near = f"In reach: {joined(rooms)}." if rooms else "No room is in reach."
        return f"You rolled {roll.total}. {near} Type a room to enter or head for, or a square."
    ways = ["press Enter to roll"] if now.game.board and not now.phase else []
    if (room := now.room_to_suggest_in) is not None:
        ways.append(f"suggest in {deck.spoken(room)}, as in `pl ro`")
    elif not now.game.board and not now.phase:
        ways.append("suggest three cards, as in `pl ro li`")
    if (there := _passage(now)) is not None:
        ways.append(f"take the `passage` to {deck.spoken(there)}")
    ways = ways or ["press Enter to end your turn"]
    return capitalised(f"{', or '.join(ways)}, or `accuse`.")


def ending(referee: Referee) -> str:
    now = referee.position
    if now.winner == referee.me:
        return "You win!"
    if now.winner is not None:
        return f"{now.game.table.players[now.winner]} wins."
    if len(seats_out(now.game)) == len(now.game.table.seats):
        return "Everyone accused wrongly."
    return "You gave up." if referee.has_resigned else "The game ends unsolved."


def action_typed(referee: Referee, text: str) -> Action:
    """The move that this text means. No text at all rolls the dice, or ends a spent turn."""
    now, log = referee.position, referee.editor.assistant.log
    verb, rest = (said[1].lower(), said[2]) if (said := _VERB.fullmatch(text)) else ("", text)
    if referee.is_over:
        return Wait()
    if _asking_me(now):
        if (card := card_to_show(log, rest) if rest else None) is None:
            raise CluedoError("usage", task(referee))
        return Show(card)
    if verb == "accuse":
        return Accuse(trio_called(log, rest))
    if roll := _roll(now):
        return _walk(referee, roll, rest)
    if verb == "roll" or (not text and now.game.board and not now.phase):
        return RollDice()
    if not text and (not now.phase or now.room_to_suggest_in is not None):
        raise CluedoError("usage", "Make a suggestion, or `skip` it.")
    if not text:
        return Wait()
    if text.lower() == "passage" and (there := _passage(now)) is not None:
        return TakePassage(there)
    if (room := now.room_to_suggest_in) is not None:
        with suppress(CluedoError):
            return Suggest(trio_called(log, f"{rest} {log.game.table.deck.names[room]}"))
    elif now.game.board or now.phase:
        raise CluedoError("usage", task(referee))
    return Suggest(trio_called(log, rest))


def _asking_me(now: Position) -> Suggestion | None:
    last = now.game.events[-1] if now.actor != now.seat else None
    return last if isinstance(last, Suggestion) else None


def _roll(now: Position) -> Roll | None:
    last = now.game.events[-1] if now.phase == Phase.ROLLED else None
    return last if isinstance(last, Roll) else None


def _in_reach(now: Position, roll: Roll) -> dict[Place, list[Place]]:
    assert now.game.board is not None
    return reachable(now.game.board, now.here, roll.total, now.occupied)


def _passage(now: Position) -> Card | None:
    return next((start.to for start in now.shortcuts if isinstance(start, TakePassage)), None)


def _walk(referee: Referee, roll: Roll, text: str) -> Walk:
    if not _in_reach(referee.position, roll):
        return Walk(())
    if not text:
        raise CluedoError("usage", task(referee))
    log = referee.editor.assistant.log
    return walk_toward(
        referee, text.upper() if _SQUARE.fullmatch(text) else card_called(log, text, ROOM)
    )


def walk_toward(referee: Referee, place: Place) -> Walk:
    """Walk to a place in reach, or as near as the roll goes to a room that isn't."""
    now = referee.position
    if now.game.board is None or (roll := _roll(now)) is None:
        raise CluedoError("usage", "Roll the dice first.")
    if not (paths := _in_reach(now, roll)):
        return Walk(())
    if isinstance(place, str):
        if place not in paths:
            raise CluedoError("rules", f"A roll of {roll.total} can't end on {place}.")
        return Walk(tuple(paths[place]))
    to_go = steps_from(now.game.board, place)
    end = min(paths, key=lambda at: (at != place and is_room(at), to_go.get(at, FAR)))
    return Walk(tuple(paths[end]))
