"""A game's state for its page: the parts of the page as HTML, and data for the pad of buttons."""

from contextlib import suppress
from itertools import groupby
from typing import Any, NamedTuple

from flask import get_template_attribute

from cluedo_cli.assistant.overview import Outlook
from cluedo_cli.game.actions import Accuse, Show, Suggest, Wait
from cluedo_cli.game.board import NOWHERE
from cluedo_cli.game.deck import Card, Deck
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Accusation, Event, MayHaveShown, Play, Suggestion
from cluedo_cli.game.game import Game, seats_out
from cluedo_cli.game.movement import largest_roll
from cluedo_cli.game.replies import went_unanswered, yet_to_reply
from cluedo_cli.game.turns import current_turn, next_seat
from cluedo_cli.live import outcomes
from cluedo_cli.live.choices import reach_of, repliers, sure_to_be_shown
from cluedo_cli.live.live_game import LiveGame
from cluedo_cli.live.view import Awaited, View
from cluedo_cli.log.lines import Lines
from cluedo_cli.web.board_drawing import drawing_of
from cluedo_cli.web.games import OpenGame, digest
from cluedo_cli.wording.prose import joined

Json = dict[str, Any]

_PARTS = ("undo", "problem", "advice", "news", "notes", "turns", "board")
_MOST_ROWS = 200  # of the list of turns. The rest are in the log's text.


class Row(NamedTuple):
    """A line of the log in the list of turns."""

    line: int
    text: str
    play: Json | None  # what the pad needs to change a suggestion or an accusation


def state_of(shared: OpenGame, name: str, outlook: Outlook | CluedoError | None = None) -> Json:
    game, view = shared.game, shared.game.view
    advice = outlook if isinstance(outlook, Outlook) else None
    reach = reach_of(view.game)
    path = advice.now.path if advice else ()
    last = view.game.events[-1].line if view.game.events else 0
    last_line, warnings = view.lines.get(last, ""), game.assistant.log.warnings
    context = {
        "name": name,
        "view": view,
        "outlook": advice,
        "trouble": None if advice else outlook,
        "is_over": view.waiting.awaited is Awaited.NOTHING,
        "ending": game.ending,
        "last_line": last_line,
        "new_warnings": [warning for warning in warnings if last in warning.lines],
        "older_warnings": [warning for warning in warnings if last not in warning.lines],
        "rows": _rows(game),
        "drawing": drawing_of(game.assistant.log, list(reach), path),
        **_history(game),
    }
    parts = {part: get_template_attribute("parts.html", part)(context).strip() for part in _PARTS}
    pad = _pad(view) | {"reach": [place for place in reach if isinstance(place, int)]}
    return {
        "version": shared.version,
        "mark": shared.mark,
        "setup": digest(
            repr((view.game.table.deck, view.game.table.players, view.game.board is None)).encode()
        ),
        "lastLine": last_line,
        "awaitsAdvice": view.shows_advice and outlook is None,
        "parts": parts,
        "pad": pad | {"advice": _advised(advice) if advice else None},
    }


def message_of(view: View) -> Json | None:
    """A few words on what came of a tap. A refusal has a part of the page to itself."""
    text, tone = "", "good"
    match view.outcome:
        case outcomes.Saved(changes):
            text = "; ".join([text for text in changes.values() if text][:2])
            text = f"Saved: {text}" if text else "Deleted." if changes else "Nothing changed."
        case outcomes.Undone(lines):
            text = f"Undid: {_first(lines)}"
        case outcomes.Redone(lines):
            text = f"Redid: {_first(lines)}"
        case outcomes.Held():
            text, tone = "That waits for the line that wasn't saved.", "bad"
        case outcomes.Trouble(error):
            text, tone = str(error), "bad"
        case outcomes.NotSaved(error) if not (view.clash or view.unsaved):
            text, tone = f"Not saved: {error}", "bad"
    return {"text": text, "tone": tone} if text else None


def _first(lines: Lines) -> str:
    return next(iter(lines.values()), "the last change")


def _history(game: LiveGame) -> Json:
    """What undo and redo would do, in a word or two and in full."""
    names: Json = {"undoes": None, "redoes": None}
    if game.view.is_practice:
        return names
    with suppress(CluedoError):
        lines = game.editor.lines_to_undo()
        plays = (e for e in game.view.game.events if e.line in lines and isinstance(e, Play))
        play, players = next(plays, None), game.view.game.table.players
        whose = (
            "your"
            if play and play.seat == game.view.game.me
            else play and f"{players[play.seat]}'s"
        )
        names["undoes"] = f"{whose} turn" if whose else "the last change", _first(lines)
    with suppress(CluedoError):
        names["redoes"] = _first(game.editor.lines_to_redo())
    return names


def _rows(game: LiveGame) -> list[Row]:
    """The latest lines but the headers, last first."""
    view, headers = game.view, game.assistant.log.setup.header_lines
    by_line = {line: list(some) for line, some in groupby(view.game.events, lambda e: e.line)}
    latest = sorted(set(view.lines) - set(headers), reverse=True)[:_MOST_ROWS]
    return [Row(n, view.lines[n], _play(view.game, by_line.get(n, []))) for n in latest]


def _play(game: Game, events: list[Event]) -> Json | None:
    play = next((event for event in events if isinstance(event, Suggestion | Accusation)), None)
    if play is None:
        return None
    if isinstance(play, Accusation):
        ending = "Right" if play.right else "Wrong"
    elif went_unanswered(game.table, play):
        ending = "Nobody"
    elif any(isinstance(reply, MayHaveShown) for reply in play.replies):
        ending = "Someone"
    else:
        ending = joined(game.table.players[show.seat] for show in play.shows) or "?"
    cards = _slots(game.table.deck, play.cards)
    return {
        "seat": play.seat,
        "cards": cards,
        "ending": ending,
        "accuses": isinstance(play, Accusation),
    }


def _slots(deck: Deck, cards: tuple[Card, ...]) -> list[Card | None]:
    by_category = {deck.category(card): card for card in cards}
    return [by_category.get(category) for category in range(3)]


def _pad(view: View) -> Json:
    """All that the script needs to take a turn's picks without waiting for us."""
    game, table, (awaited, in_turn, actor) = view.game, view.game.table, view.waiting
    out, last = seats_out(game), current_turn(game).last
    asking = None
    if awaited is Awaited.REPLY and isinstance(last, Suggestion):
        asking = {"cards": _slots(table.deck, last.cards), "waiting": yet_to_reply(table, last)}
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
        "next": [next_seat(table, seat, out) for seat in table.seats],
        "allAnswer": table.all_answer,
        "hasProblem": bool(view.clash or (view.unsaved and view.unsaved[0].is_latest)),
        "afterClash": current_turn(view.clash.diagnosis.log.game).seat if view.clash else None,
        "isPractice": view.is_practice,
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
            for asker in (() if view.is_practice else table.seats)
        ],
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
        "text": outlook.now.order,
        "cards": [*cards, *cards_shown],
        "room": room,
    }
