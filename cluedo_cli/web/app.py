"""The Flask application: its routes, its guard, and what every response gets."""

import gzip
from pathlib import Path

from flask import Flask, Response, jsonify, render_template, request
from werkzeug.exceptions import HTTPException

from cluedo_cli.assistant.overview import how_long_ago, play_text
from cluedo_cli.game.errors import MAX_EXPORT_BYTES, CluedoError
from cluedo_cli.live.log_editor import Refused
from cluedo_cli.web import folder_pages, game_page, review_pages, season_page, setup_pages
from cluedo_cli.web.access import Guard
from cluedo_cli.web.games import Games
from cluedo_cli.web.notepad import likeliest_cards, notepad_cell, notepad_columns
from cluedo_cli.wording import prose

MOST_BYTES = MAX_EXPORT_BYTES + 100_000  # the largest export, and the form around it
_WORTH_COMPRESSING = 500
_MESSAGES = {
    401: "Open the whole link that cluedo serve printed, or scan its code. It has the key in it.",
    403: "That request came from another site, or by another name for this computer.",
    404: "There is no such game or page.",
    413: "That is past the limit of 1 MB for a log, or 8 MB for an export.",
}


def create_app(games: Games, guard: Guard) -> Flask:
    app = Flask(__name__)
    app.config.update(MAX_CONTENT_LENGTH=MOST_BYTES, MAX_FORM_MEMORY_SIZE=MOST_BYTES)
    app.extensions["games"] = games
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    for words in (prose.about, prose.capitalised, prose.counted, prose.joined, prose.percent):
        app.add_template_filter(words)
    app.add_template_filter(lambda name: Path(name).stem, "stem")
    for helper in (how_long_ago, likeliest_cards, notepad_cell, notepad_columns, play_text):
        app.add_template_global(helper)
    for pages in (folder_pages, setup_pages, game_page, review_pages, season_page):
        app.register_blueprint(pages.routes)
    app.before_request(guard.check)
    app.after_request(guard.finish)
    app.after_request(_compressed)
    for failure in (HTTPException, CluedoError, Refused):
        app.register_error_handler(failure, _failed)
    return app


def _failed(error: Exception) -> tuple[Response | str, int]:
    if isinstance(error, HTTPException):
        status = error.code or 500
        message = _MESSAGES.get(status, f"{error.name}.")
    else:
        cause = error.error if isinstance(error, Refused) else error
        status = 413 if isinstance(cause, CluedoError) and cause.kind == "limit" else 400
        message = prose.capitalised(str(cause))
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
