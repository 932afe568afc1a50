"""The page of one game: its state as HTML and data, its taps, and its questions."""

import json
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace

from flask import Blueprint, Response, abort, jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from cluedo_cli.assistant.overview import Outlook
from cluedo_cli.assistant.own_notes import nudge_taken
from cluedo_cli.game.deck import CATEGORIES
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Sighting
from cluedo_cli.live.clue_cards import best_choices
from cluedo_cli.live.commands import Change, Enter
from cluedo_cli.live.fair_play import discreetly
from cluedo_cli.live.live_game import LiveGame
from cluedo_cli.live.new_entries import with_tapped_entry, with_typed_entry
from cluedo_cli.live.outcomes import Nudged, Trouble
from cluedo_cli.live.settling import snapshot_of
from cluedo_cli.live.typed_commands import QUESTIONS
from cluedo_cli.live.view import View
from cluedo_cli.log.edits import Insert
from cluedo_cli.log.marks import nudges_in
from cluedo_cli.log.records import typed_text
from cluedo_cli.web.open_games import PASSING, OpenGame, mark_of
from cluedo_cli.web.pad_data import Json
from cluedo_cli.web.served_folder import served
from cluedo_cli.web.state import by_places, complaint_of, message_of, state_of
from cluedo_cli.web.taps import Tap, command_of, is_timeless
from cluedo_cli.wording.errors import page as says
from cluedo_cli.wording.errors import playing
from cluedo_cli.wording.fair_play import nudge_text
from cluedo_cli.wording.places import by_turns

routes = Blueprint("game", __name__)

_MOST_BYTES = 20_000  # in a tap
_TABS = {"notes": "notes", "log": "turns", "board": "board", "advise": "play"}


@routes.get("/game/<name>")
def page(name: str) -> ResponseReturnValue:
    shared = served().shared(name)
    try:
        with shared.held() as game:
            if game is None:
                return redirect(url_for("setup.new", name=name))
            state = state_of(game, name, shared.version)
            return render_template("game.html", name=name, view=game.view, state=state)
    except CluedoError as error:
        if error.is_a(*PASSING):
            raise
        # A practice game that comes without its deal can't go on, but it can be reviewed.
        instead = "review.page" if error.is_a(playing.DEAL_IS_MISSING) else "folder.mend"
        return redirect(url_for(instead, name=name))


@contextmanager
def _playing(shared: OpenGame) -> Iterator[LiveGame]:
    """The open game. If it can't be played any more, the script is told to load the page anew."""
    with ExitStack() as stack:
        try:
            game = stack.enter_context(shared.held())
        except CluedoError as error:
            if error.is_a(*PASSING):
                raise
            game = None
        yield game or abort(409)


@routes.get("/game/<name>/state")
def state(name: str) -> ResponseReturnValue:
    with _playing(shared := served().shared(name)) as game:
        if request.args.get("version") == shared.version:
            return Response(status=204)
        return jsonify(state_of(game, name, shared.version))


@routes.get("/game/<name>/advice")
def advice(name: str) -> ResponseReturnValue:
    """The state with its advice. That is worked out with no lock held, so it blocks no tap."""
    with _playing(shared := served().shared(name)) as game:
        version = shared.version
    outlook: Outlook | CluedoError | None = None
    try:
        if request.args.get("version") == version and game.view.shows_advice:
            outlook = game.outlook()
    except CluedoError as error:
        outlook = error
    with _playing(shared) as game:
        is_current = shared.version == version
        return jsonify(state_of(game, name, shared.version, outlook if is_current else None))


@routes.get("/game/<name>/choice")
def choice(name: str) -> ResponseReturnValue:
    """The best card to `name` in a category, to show one seat `among` some, or else to reveal."""
    with _playing(served().shared(name)) as game:
        assistant, table, given = game.assistant, game.view.game.table, request.args
    category, seat = given.get("name", -1, int), given.get("to", -1, int)
    among = [card for card in given.getlist("among", int) if card in table.deck.cards]
    if not game.view.shows_advice:
        abort(404)
    if category in range(len(CATEGORIES)):
        best = assistant.card_to_name(CATEGORIES[category])
    elif seat in table.seats:
        best = assistant.card_to_show(table.players[seat], table.deck.named(among))
    else:
        best = assistant.card_to_reveal()
    return jsonify(card=best.card, why=best.reason)


@routes.post("/game/<name>/tap")
def tap(name: str) -> ResponseReturnValue:
    """Obey a tap once, and only on the log that its page had seen. It is saved before we answer."""
    request.max_content_length = _MOST_BYTES
    try:
        letter = request.get_json()
        json.dumps(letter, ensure_ascii=False).encode()  # JSON can spell what isn't valid text
    except (RecursionError, UnicodeEncodeError):
        abort(400)
    match letter:
        case {"id": str(tap_id), "seen": str() | None as seen, "tap": {"do": str()} as tapped}:
            shared = served().shared(name)
        case _:
            abort(400)
    with _playing(shared) as game:
        answer: Json = {"isStale": True}
        is_current = seen == mark_of(game.editor.file)
        if after := shared.taps.get(tap_id) or (not is_current and _saved(game, seen, tapped)):
            answer = {"after": after}
        elif is_current or is_timeless(tapped, game.view):
            answer = _obey(game, name, tapped)
            shared.touch()
            shared.remember(tap_id, after := mark_of(game.editor.file))
            # The taps behind a timeless one were made on the stale log too.
            answer["after"] = after if is_current else seen
        return jsonify(answer | {"state": state_of(game, name, shared.version)})


def _obey(game: LiveGame, name: str, tapped: Tap) -> Json:
    try:
        command = command_of(tapped, game.view, game.editor.snapshot)
        _check_step(game, tapped)
    except CluedoError as error:
        return {"message": complaint_of(discreetly(error), by_turns(game.view.game))}
    keyword = game.keyword_in(command) if isinstance(command, str) else None
    if isinstance(command, str) and command.strip().lower() == "new":
        return {"goTo": url_for("setup.new", like=name)}
    if keyword and keyword.word in _TABS:
        return {"tab": _TABS[keyword.word]}
    if keyword and keyword.word in ("review", "try"):
        return {"goTo": url_for("review.page", name=name)}
    if keyword and keyword.word in QUESTIONS:
        return {"sheet": url_for(".ask", name=name, word=keyword.word, text=keyword.rest)}
    view = game.do(command)
    if isinstance(view.outcome, Trouble) and view.outcome.error.is_a(*PASSING):
        raise view.outcome.error
    if isinstance(view.outcome, Nudged):
        return {"sheet": url_for(".ask", name=name, word="nudge")}
    return {"message": message_of(view)}


def _check_step(game: LiveGame, tapped: Tap) -> None:
    """An undo or a redo must lead to the log that its button promised, as after a restart."""
    if tapped["do"] in ("undo", "redo") and "to" in tapped:
        step = game.editor.to_undo if tapped["do"] == "undo" else game.editor.to_redo
        if step is None or mark_of(step.file) != tapped["to"]:
            raise CluedoError("usage", says.OTHER_UNDO)


def _saved(game: LiveGame, seen: str | None, tapped: Tap) -> str | None:
    """The log's mark just after this tap, if the lines after those that the page saw are the tap's.

    A server that was killed just after saving has forgotten the tap, but the log has not.
    """
    now, number = game.editor.snapshot, (seen or "").partition("-")[0]
    if game.view.is_refereed or not (number.isascii() and number.isdigit() and len(number) < 9):
        return None
    if mark_of(earlier := now.file.upto(int(number) - 1)) != seen:
        return None
    before = after = snapshot_of(earlier, now.open_log)
    with suppress(CluedoError):
        match command_of(tapped, game.view, before):
            case Enter(text) | str(text):
                after, _ = with_typed_entry(before, text.strip())
            case Change([Insert() as new]):
                after = with_tapped_entry(before, new)
    is_there = after.file.data != earlier.data and now.file.data.startswith(after.file.data)
    return mark_of(after.file) if is_there else None


def _has_just_asked(view: View) -> bool:
    """Whether the log ends with a nudge. Even that there is nothing to find is told only then."""
    return max(view.lines, default=0) in nudges_in(view.lines)


@routes.get("/game/<name>/ask")
def ask(name: str) -> ResponseReturnValue:
    """The sheet for a cell of the notepad, a `why` or a what-if. It changes nothing."""
    with _playing(served().shared(name)) as game:
        view, assistant, given = game.view, game.assistant, request.args
    table, word, text = view.odds.table, given.get("word"), given.get("text", "")
    card, holder = given.get("card", -1, int), given.get("holder", -1, int)
    is_a_cell, places = card in table.deck.cards and holder in table.holders, by_turns(view.game)

    def sheet(kind: str, **values: object) -> str:
        return render_template(f"sheets/{kind}.html", name=name, view=view, places=places, **values)

    try:
        if word == "nudge" and game.is_fair:
            if (nudge := nudge_taken(assistant)).step or _has_just_asked(view):
                return sheet("nudge", nudge=nudge, paragraphs=nudge_text(*nudge, places))
        elif word not in (None, "help") or is_a_cell:
            game.require_help()
        if word == "if":
            if is_a_cell:
                fact = Sighting(0, holder, "lacks" if text == "lacks" else "has", (card,))
                text = typed_text([fact], table)
            return sheet("what_if", text=text, supposed=game.what_if(text))
        if is_a_cell:
            is_open = len(view.odds.known.holders(card)) > 1 and view.odds.cards[holder, card] > 0
            names = table.deck.names[card], table.holder_names[holder]
            proof = None if is_open else replace(assistant.explain(*names), places=places)
            return sheet("cell", card=card, holder=holder, proof=proof)
        if word == "clue" and view.shows_advice:
            return sheet("choices", choices=best_choices(assistant))
        if word == "why" and text:
            named, _, whose = text.partition(",")
            proof = assistant.explain(named, whose.strip() or None)
            return sheet("proof", proof=replace(proof, places=places))
        if word == "why":
            outlook = by_places(game.outlook(), places)
            found, room = outlook.move, given.get("room", -1, int)
            if any(plan.room == room for plan in found.rooms.plans):
                found = found.in_room(room)
            return sheet("why", outlook=outlook, found=found)
    except CluedoError as error:
        return sheet("error", error=error)
    return sheet("help")
