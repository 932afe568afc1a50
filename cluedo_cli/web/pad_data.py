"""All that the page's script needs to take a turn's picks without waiting for us."""

from typing import Any

from cluedo_cli.assistant.overview import Outlook
from cluedo_cli.game.actions import Accuse, Show, Suggest, Wait
from cluedo_cli.game.board import NOWHERE
from cluedo_cli.game.deck import ROOM, Card, Deck
from cluedo_cli.game.events import Leaving, Suggestion
from cluedo_cli.game.game import seats_out
from cluedo_cli.game.movement import largest_roll
from cluedo_cli.game.replies import yet_to_reply
from cluedo_cli.game.turns import Phase, current_turn
from cluedo_cli.live.clue_cards import taking_part
from cluedo_cli.live.legal_moves import is_blocked, reach_of, repliers, sure_to_be_shown
from cluedo_cli.live.live_game import LiveGame
from cluedo_cli.live.log_problems import last_turn_line
from cluedo_cli.live.undo_and_save import Step
from cluedo_cli.live.view import Awaited, View
from cluedo_cli.web.my_rooms import my_rooms
from cluedo_cli.web.open_games import mark_of
from cluedo_cli.wording.places import by_turns
from cluedo_cli.wording.squares import order_by_landmarks

Json = dict[str, Any]


def slots(deck: Deck, cards: tuple[Card, ...]) -> list[Card | None]:
    by_category = {deck.category(card): card for card in cards}
    return [by_category.get(category) for category in range(3)]


def pad_of(live: LiveGame, outlook: Outlook | None) -> Json:
    view = live.view
    game, table, (awaited, in_turn, actor) = view.game, view.game.table, view.waiting
    out, last = seats_out(game), current_turn(game).last
    has_clue_cards = live.assistant.log.setup.edition.has_clue_cards and not view.practice
    asking, reach = None, reach_of(game)
    blocked = not reach and is_blocked(game)
    is_lost = not reach and not blocked  # any room may be in reach of an unknown square
    if awaited is Awaited.REPLY and isinstance(last, Suggestion):
        asking = {"cards": slots(table.deck, last.cards), "waiting": yet_to_reply(table, last)}
    return {
        "cards": table.deck.names,
        "categories": [list(category) for category in table.deck.categories],
        "holders": [name for name in table.holder_names if name != "table"],
        "envelope": table.envelope,
        "nowhere": NOWHERE,
        "players": table.players,
        "me": game.me,
        "hand": game.hand,
        "out": sorted(out),
        "leftAt": {e.seat: e.line for e in game.events if isinstance(e, Leaving)},
        "allAnswer": table.all_answer,
        "hasProblem": bool(view.problem and view.problem.line > last_turn_line(live.assistant)),
        "isPractice": view.is_refereed,
        "isPuzzle": bool(view.puzzle),
        "offersHint": not (view.shows_advice or view.own_notes or awaited is Awaited.NOTHING),
        "undo": None if view.is_refereed else _step(live.editor.to_undo, view),
        "redo": None if view.is_refereed else _step(live.editor.to_redo, view),
        "advice": _advised(outlook) if outlook else None,
        "rooms": my_rooms(outlook.move) if outlook else None,
        "clueSeats": taking_part(game) if has_clue_cards else None,
        "reach": [room for room in table.deck.categories[ROOM] if room in reach or is_lost],
        "isBlocked": blocked,
        "hasBoard": game.board is not None,
        "rolls": list(range(game.dice, largest_roll(game.dice) + 1)),
        "awaited": awaited.name.lower(),
        "inTurn": in_turn,
        "actor": actor,
        "asking": asking,
        "choices": view.choices._asdict(),
        "mustShow": [sure_to_be_shown(game, view.odds.known, asker) for asker in table.seats],
        "repliers": [
            [
                [seat, sorted(may), sorted(before)]
                for seat, may, before in repliers(game, view.odds.known, asker)
            ]
            for asker in (() if view.practice else table.seats)
        ],
    }


def _step(step: Step | None, view: View) -> Json | None:
    """What an undo or a redo is called, the log that it leads to, and whose turn starts there."""
    if step is None:
        return None
    is_at_start = step.turn is not None and step.turn.phase == Phase.START
    return {
        "name": step.name.text(by_turns(view.game)),
        "to": mark_of(step.file),
        "inTurn": step.turn.seat if step.turn and is_at_start else None,
    }


def _advised(outlook: Outlook) -> Json | None:
    """The advised move, if it is to be made now."""
    action = outlook.now.advice.action
    if action == Wait():
        return None
    cards = action.trio if isinstance(action, Suggest | Accuse) else ()
    cards_shown = [action.card] if isinstance(action, Show) else []
    room = next((place for place in outlook.now.path if isinstance(place, int)), None)
    return {
        "kind": outlook.now.action.kind,
        "text": order_by_landmarks(outlook.now.game, outlook.now.advice),
        "cards": [*cards, *cards_shown],
        "room": room,
    }
