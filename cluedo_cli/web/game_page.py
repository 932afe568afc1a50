"""The page of one game: its state as HTML and data, its taps, and its questions."""

import json
from typing import Any

from flask import Blueprint, Response, abort, jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from cluedo_cli.assistant.overview import Outlook
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.events import Sighting
from cluedo_cli.live.commands import AddEvent, AddLine, Command
from cluedo_cli.live.live_game import LiveGame
from cluedo_cli.live.log_editor import Refused
from cluedo_cli.live.short_input import QUESTIONS
from cluedo_cli.log.records import typed_text
from cluedo_cli.web.games import OpenGame, digest, served
from cluedo_cli.web.state import message_of, state_of
from cluedo_cli.web.taps import TIMELESS, Tap, command_of

routes = Blueprint("game", __name__)

_MOST_BYTES = 20_000  # in a tap
_TABS = {"notes": "notes", "log": "turns", "board": "board", "advise": "play"}


@routes.get("/game/<name>")
def page(name: str) -> ResponseReturnValue:
    try:
        shared = served().opened(name)
    except (Refused, CluedoError):
        return redirect(url_for("folder.mend", name=name))
    if shared is None:
        return redirect(url_for("setup.new", name=name))
    with shared.lock:
        return render_template(
            "game.html", name=name, view=shared.game.view, state=state_of(shared, name)
        )


def _shared(name: str) -> OpenGame:
    """The open game. If it can't be played any more, the script is told to load the page anew."""
    try:
        shared = served().opened(name)
    except (Refused, CluedoError):
        shared = None
    return shared or abort(409)


@routes.get("/game/<name>/state")
def state(name: str) -> ResponseReturnValue:
    shared = _shared(name)
    with shared.lock:
        if request.args.get("version") == shared.version:
            return Response(status=204)
        return jsonify(state_of(shared, name))


@routes.get("/game/<name>/advice")
def advice(name: str) -> ResponseReturnValue:
    """The state with its advice. That is worked out with no lock held, so it blocks no tap."""
    shared = _shared(name)
    with shared.lock:
        version = shared.version
    outlook: Outlook | CluedoError | None = None
    try:
        if request.args.get("version") == version and shared.game.view.shows_advice:
            outlook = shared.game.outlook()
    except CluedoError as error:
        outlook = error
    with shared.lock:
        return jsonify(state_of(shared, name, outlook if shared.version == version else None))


@routes.post("/game/<name>/tap")
def tap(name: str) -> ResponseReturnValue:
    """Obey a tap once, and only on the log that its page had seen."""
    request.max_content_length = _MOST_BYTES
    try:
        letter = request.get_json()
        json.dumps(letter, ensure_ascii=False).encode()  # JSON can spell what isn't valid text
    except (RecursionError, UnicodeEncodeError):
        abort(400)
    match letter:
        case {"id": str(tap_id), "seen": str() | None as seen, "tap": {"do": str()} as tapped}:
            shared = _shared(name)
        case _:
            abort(400)
    with shared.lock:
        answer: dict[str, Any] = {}
        if tap_id in shared.taps:
            answer["after"] = shared.taps[tap_id]
        elif seen != shared.mark and _was_saved(shared.game, seen or "", tapped):
            answer["after"] = _mark_after(shared.game, seen or "")
        elif seen == shared.mark or tapped["do"] in TIMELESS:
            answer = _obey(shared, name, tapped)
            shared.remember(tap_id)
            answer["after"] = shared.mark
        else:
            answer["isStale"] = True
        return jsonify(answer | {"state": state_of(shared, name)})


def _obey(shared: OpenGame, name: str, tapped: Tap) -> dict[str, Any]:
    game = shared.game
    try:
        command = command_of(tapped, game.view, game.assistant.log)
    except CluedoError as error:
        return {"message": {"text": str(error), "tone": "bad"}}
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
    shared.touch()
    return {"message": message_of(view)}


def _was_saved(game: LiveGame, seen: str, tapped: Tap) -> bool:
    """Whether the line after those that the page had seen is this tap's.

    A server that was killed just after saving has forgotten the tap, but the log has not.
    """
    number, _, seen_digest = seen.partition("-")
    line = (
        game.editor.lines.get(int(number))
        if number.isascii() and number.isdigit() and len(number) < 9
        else None
    )
    if line is None or digest(game.editor.file.upto(int(number) - 1).data) != seen_digest:
        return False
    try:
        command: Command | str = command_of(tapped, game.view, game.assistant.log)
    except CluedoError:
        return False
    if isinstance(command, AddLine):
        return line == command.text
    return isinstance(command, AddEvent) and line == typed_text(
        [command.event], game.view.game.table
    )


def _mark_after(game: LiveGame, seen: str) -> str:
    number = int(seen.partition("-")[0])
    return f"{number + 1}-{digest(game.editor.file.upto(number).data)}"


@routes.get("/game/<name>/ask")
def ask(name: str) -> ResponseReturnValue:
    """The sheet for a cell of the notepad, a `why` or a what-if. It changes nothing."""
    shared, given = _shared(name), request.args
    with shared.lock:
        game, view = shared.game, shared.game.view
    table, word, text = view.odds.table, given.get("word"), given.get("text", "")
    card, holder = given.get("card", -1, int), given.get("holder", -1, int)
    is_a_cell = card in table.deck.cards and holder in table.holders
    try:
        if word == "if":
            if is_a_cell:
                fact = Sighting(0, holder, "lacks" if text == "lacks" else "has", (card,))
                text = typed_text([fact], table)
            with shared.lock:
                supposed = game.what_if(text)
            return render_template("sheets/what_if.html", text=text, supposed=supposed)
        if is_a_cell:
            is_open = len(view.odds.known.holders(card)) > 1 and view.odds.cards[holder, card] > 0
            names = table.deck.names[card], table.holder_names[holder]
            proof = None if is_open else game.assistant.explain(*names)
            return render_template(
                "sheets/cell.html", name=name, view=view, card=card, holder=holder, proof=proof
            )
        if word == "why" and text:
            named, _, whose = text.partition(",")
            proof = game.assistant.explain(named, whose.strip() or None)
            return render_template("sheets/proof.html", proof=proof, lines=view.lines)
        if word == "why":
            return render_template("sheets/why.html", outlook=game.outlook(), view=view)
    except (Refused, CluedoError) as failure:
        error = failure.error if isinstance(failure, Refused) else failure
        return render_template("sheets/error.html", error=error)
    return render_template("sheets/help.html", view=view)
