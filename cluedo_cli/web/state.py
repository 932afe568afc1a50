"""A game's state for its page: the parts of the page as HTML, and data for the pad of buttons."""

from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from flask import get_template_attribute

from cluedo_cli.assistant.inquiry import Clash
from cluedo_cli.assistant.overview import Outlook
from cluedo_cli.game.corrections import my_cards_among
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Accusation, Event, MayHaveShown, Suggestion
from cluedo_cli.game.game import Game
from cluedo_cli.game.replies import went_unanswered
from cluedo_cli.game.turns import turn_numbers
from cluedo_cli.live import outcomes
from cluedo_cli.live.legal_moves import reach_of
from cluedo_cli.live.live_game import LiveGame
from cluedo_cli.live.view import Awaited, View
from cluedo_cli.log.marks import is_kept_by_fair_play
from cluedo_cli.web.board_drawing import drawing_of
from cluedo_cli.web.open_games import digest, mark_of
from cluedo_cli.web.pad_data import Json, pad_of, slots
from cluedo_cli.wording.message import Places
from cluedo_cli.wording.places import by_turns
from cluedo_cli.wording.practice import ending_text
from cluedo_cli.wording.prose import joined, sentence
from cluedo_cli.wording.review import outcome_text
from cluedo_cli.wording.squares import walk_text

_PARTS = ("problem", "advice", "news", "notes", "turns", "board")
_MOST_ROWS = 200  # of the list of turns. The rest are in the log's text.


class Row(NamedTuple):
    """A line of the log in the list of turns."""

    line: int
    number: int | None  # of its turn, if it has a play
    place: str  # what to call it
    text: str
    words: str  # the text, but that a square is described
    is_unsettled: bool
    play: Json | None  # what the pad needs to change a suggestion or an accusation


def state_of(
    game: LiveGame, name: str, version: str, outlook: Outlook | CluedoError | None = None
) -> Json:
    view, log = game.view, game.assistant.entered
    places, table = by_turns(view.game), view.game.table
    advice = by_places(outlook, places) if isinstance(outlook, Outlook) else None
    last = view.game.events[-1].line if view.game.events else 0
    rows, clash = _rows(game, places), view.problem and view.problem.error
    context = {
        "name": name,
        "view": view,
        "places": places,
        "outlook": advice,
        "trouble": None if advice else outlook,
        "is_over": view.waiting.awaited is Awaited.NOTHING,
        "ending": ending_of(view),
        "last_line": next((row.words for row in rows if row.line == last), ""),
        "new_warnings": [warning for warning in log.warnings if last in warning.lines],
        "older_warnings": [warning for warning in log.warnings if last not in warning.lines],
        "rows": rows,
        "clash": clash if isinstance(clash, Clash) else None,
        "my_cards": my_cards_among(view.game, view.awaits_my_card) if view.awaits_my_card else (),
        "drawing": drawing_of(log, list(reach_of(view.game)), advice.now.path if advice else ()),
    }
    return {
        "version": version,
        "mark": mark_of(game.editor.file),
        "setup": digest(
            repr((table.deck, table.players, view.game.board is None, game.is_fair)).encode()
        ),
        "lastLine": context["last_line"],
        "awaitsAdvice": view.shows_advice and outlook is None,
        "parts": {p: get_template_attribute("parts.html", p)(context).strip() for p in _PARTS},
        "pad": pad_of(game, advice),
    }


def by_places(outlook: Outlook, places: Places) -> Outlook:
    now, coming = outlook
    return Outlook(replace(now, places=places), coming and replace(coming, places=places))


def ending_of(view: View) -> str:
    if view.puzzle:
        return view.puzzle.verdict
    if view.practice:
        return ending_text(view.game, view.practice.winner, view.practice.has_resigned)
    return outcome_text(view.game, by_turns(view.game))


def message_of(view: View) -> Json | None:
    """A few words on what came of a tap. An unsettled entry has a part of the page to itself."""
    places = by_turns(view.game)
    match view.outcome:
        case outcomes.Saved(written, unsettled, removed) if not unsettled:
            lines = [walk_text(view.game, line) or text for line, text in written.items()]
            text = f"Saved: {'; '.join(lines[:2])}" if written else "Deleted."
            return {"text": text if written or removed else "Nothing changed.", "tone": "good"}
        case outcomes.Undone(change):
            return {"text": f"Undid {change.text(places)}.", "tone": "good"}
        case outcomes.Redone(change):
            return {"text": f"Redid {change.text(places)}.", "tone": "good"}
        case outcomes.Trouble(error) | outcomes.Spoilt(error):
            return complaint_of(error, places)
    return None


def complaint_of(error: CluedoError, places: Places) -> Json:
    return {"text": sentence(error.remarks[0].what.text(places)), "tone": "bad"}


def _rows(game: LiveGame, places: Places) -> list[Row]:
    """The latest lines but the headers, last first."""
    view, headers = game.view, game.assistant.log.setup.header_lines
    by_line = {line: list(some) for line, some in groupby(view.game.events, lambda e: e.line)}
    numbers = turn_numbers(view.game)
    lines = (line for line, text in view.lines.items() if not is_kept_by_fair_play(text))
    return [
        Row(
            line,
            numbers.get(line),
            places([line]) if line in numbers else "this entry",
            text := view.unsettled.get(line, view.lines[line]),
            walk_text(view.game, line) or text,
            line in view.unsettled,
            _play(view.game, by_line.get(line, [])),
        )
        for line in sorted(set(lines) - headers, reverse=True)[:_MOST_ROWS]
    ]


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
    cards = slots(game.table.deck, play.cards)
    return {
        "seat": play.seat,
        "cards": cards,
        "ending": ending,
        "accuses": isinstance(play, Accusation),
    }
