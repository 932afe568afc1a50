"""Correcting the set-up in mid-game: the players, the seats, the hands, the box and the rules."""

from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from cluedo_cli.game.editions import DECK_HEADERS, edition_names
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.game.table import Seat
from cluedo_cli.live.commands import Change
from cluedo_cli.live.outcomes import Trouble
from cluedo_cli.live.setup_edits import may_have_moved, seats_by_name, setup_edits
from cluedo_cli.log.edits import Edit
from cluedo_cli.log.reader import Log
from cluedo_cli.web.open_games import mark_of
from cluedo_cli.web.served_folder import served
from cluedo_cli.wording.errors import saving, setup

routes = Blueprint("correction", __name__)


@routes.route("/game/<name>/setup", methods=["GET", "POST"])
def page(name: str) -> ResponseReturnValue:
    shared, form, complaint, asks_why = served().shared(name), request.form, "", False
    with shared.held() as game:
        if game is None or game.view.is_refereed:
            abort(404)
        log, seen = game.assistant.entered, mark_of(game.editor.file)
        if request.method == "POST":
            try:
                if form.get("seen") != seen:
                    raise CluedoError("usage", saving.CHANGED_OUTSIDE)
                rows = _rows(log)
                old_names = [_name_at(log, row) for row in rows]
                asks_why = "why" not in form and may_have_moved(old_names, [*rows.values()])
                if not asks_why:
                    outcome = game.do(Change(_edits(log, rows))).outcome
                    shared.touch()
                    if isinstance(outcome, Trouble):
                        raise outcome.error
                    return redirect(url_for("game.page", name=name), 303)
            except CluedoError as error:
                complaint = str(error)
        html = render_template(
            "correct.html",
            name=name,
            log=log,
            seen=seen,
            complaint=complaint,
            asks_why=asks_why,
            sent=form,
            box=_box_of(log),
            boxes=edition_names(),
        )
    return html, 400 if complaint else 200


def _rows(log: Log) -> dict[int, str]:
    """The names in their new order, by the form's rows. A row past the old seats is a newcomer."""
    form, seats = request.form, log.game.table.seats
    order = form.getlist("seat", int)
    if not set(seats) <= set(order) <= {*seats, len(seats)} or len(set(order)) < len(order):
        abort(400)
    names = {
        row: " ".join(form.get(f"name{row}", "").split()) or _name_at(log, row) for row in order
    }
    return {row: name for row, name in names.items() if name and f"gone{row}" not in form}


def _name_at(log: Log, row: int) -> str:
    return log.game.table.players[row] if row in log.game.table.seats else ""


def _box_of(log: Log) -> str:
    """The edition, or nothing for a deck that was typed in."""
    return (
        "" if any(map(log.setup.value, DECK_HEADERS)) else log.setup.value("edition") or "classic"
    )


def _edits(log: Log, rows: dict[int, str]) -> list[Edit]:
    """The headers as the form has them. One that is as it was, or as its default, is left alone."""
    form, game, table = request.form, log.game, log.game.table
    came_from: list[Seat | None] = [row if row in table.seats else None for row in rows]
    if form.get("why") == "moved":  # each name then brings its own cards and token along
        came_from = seats_by_name(table.players, [*rows.values()])
    seated = list(zip(came_from, rows.values(), strict=True))
    names = {was: name for was, name in seated if was is not None}
    me = names.get(form.get("me", -1, int))
    values: dict[str, Any] = {
        "players": [_seat(len(table.seats) if was is None else was, name) for was, name in seated],
        "me": me,
        "hand": (form.getlist("hand") or None) if me else None,
        "face up": form.getlist("face up") or None,
    }
    if log.setup.line("first") or form.get("first", game.first, int) != game.first:
        values["first"] = names.get(form.get("first", 0, int))
    as_it_is = {
        "face down": str(table.face_down),
        "answers": "all" if table.all_answer else "first",
        "board": "classic" if game.board else "none",
        "movement": "free" if game.moves_freely else "board",
        "stay": "yes" if game.may_stay else "no",
        "dice": str(game.dice),
        "edition": _box_of(log),
    }
    values |= {
        key: form[key] for key, now in as_it_is.items() if form.get(key) not in (None, "", now)
    }
    if "edition" in values:
        values |= dict.fromkeys(DECK_HEADERS)
    return setup_edits(log, values, came_from)


def _seat(row: int, name: str) -> dict[str, Any]:
    size = request.form.get(f"size{row}", "").strip()
    if size not in ("", "?") and not (size.isascii() and size.isdigit() and len(size) < 3):
        raise CluedoError("usage", setup.SIZE_IS_A_NUMBER(player=name))
    return {
        "name": name,
        "token": request.form.get(f"token{row}") or None,
        "hand_size": int(size) if size.isdigit() else None,
        "size_unknown": size == "?",
    }
