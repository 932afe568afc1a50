"""The Flask application: its routes, its guard, and what every response gets."""

import gzip
import mimetypes
from pathlib import Path

from flask import Flask, Response, jsonify, render_template, request
from werkzeug.exceptions import HTTPException

from cluedo_cli.game.errors import MAX_EXPORT_BYTES, CluedoError, Remark
from cluedo_cli.web import (
    correction_page,
    folder_pages,
    game_page,
    puzzle_pages,
    review_pages,
    season_page,
    setup_pages,
)
from cluedo_cli.web.access import Guard
from cluedo_cli.web.notepad import likeliest_cards, notepad_cell, notepad_columns
from cluedo_cli.web.open_games import PASSING
from cluedo_cli.web.served_folder import Games
from cluedo_cli.wording import prose
from cluedo_cli.wording.advice import how_safe_text
from cluedo_cli.wording.errors import page
from cluedo_cli.wording.message import Places
from cluedo_cli.wording.overview import play_text
from cluedo_cli.wording.practice import corners_text, peek_text
from cluedo_cli.wording.squares import order_by_landmarks

MOST_BYTES = MAX_EXPORT_BYTES + 100_000  # the largest export, and the form around it
_PAGES = (
    folder_pages,
    setup_pages,
    correction_page,
    game_page,
    review_pages,
    season_page,
    puzzle_pages,
)
_WORTH_COMPRESSING = 500
# Windows often has these wrong, and a browser runs no module that is sent as plain text.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(games: Games, guard: Guard | None = None) -> Flask:
    """With no `guard`, it is for the site, where no request comes over a network."""
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)
    app = Flask(__name__)
    app.config.update(MAX_CONTENT_LENGTH=MOST_BYTES, MAX_FORM_MEMORY_SIZE=MOST_BYTES)
    app.extensions["games"] = games
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    for words in (
        prose.about,
        prose.capitalised,
        prose.counted,
        prose.joined,
        prose.percent,
        prose.sentence,
        worded,
    ):
        app.add_template_filter(words)
    app.add_template_filter(lambda name: Path(name).stem, "stem")
    for helper in (
        corners_text,
        likeliest_cards,
        notepad_cell,
        notepad_columns,
        peek_text,
        play_text,
        order_by_landmarks,
        how_safe_text,
    ):
        app.add_template_global(helper)
    for pages in _PAGES:
        app.register_blueprint(pages.routes)
    if guard:
        app.before_request(guard.check)
        app.after_request(guard.finish)
        app.after_request(_compressed)
    for failure in (HTTPException, CluedoError):
        app.register_error_handler(failure, _failed)
    return app


def worded(remark: Remark, places: Places | None = None) -> str:
    """An error or a warning with its hint, for a template."""
    places = places or prose.on_lines
    text, hint = remark.what.text(places), remark.what.hint(places)
    return f"{text} ({hint})" if hint else text


def _failed(error: Exception) -> tuple[Response | str, int]:
    if isinstance(error, CluedoError):
        status = 413 if error.kind == "limit" else 503 if error.is_a(*PASSING) else 400
        message = prose.sentence(str(error))
    else:
        assert isinstance(error, HTTPException)
        status = error.code or 500
        message = str(page.BY_STATUS.get(status, page.OTHER_STATUS(name=error.name)))
    if request.accept_mimetypes.best == "application/json":
        return jsonify(error=message), status
    return render_template("message.html", message=message, is_locked=status in (401, 403)), status


def _compressed(response: Response) -> Response:
    response.vary.add("Accept-Encoding")
    if response.status_code == 200 and request.accept_encodings["gzip"]:
        response.direct_passthrough = False
        if len(data := response.get_data()) > _WORTH_COMPRESSING:
            response.set_data(gzip.compress(data, compresslevel=5))
            response.content_encoding = "gzip"
    return response
