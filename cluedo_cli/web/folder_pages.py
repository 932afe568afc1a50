"""The list of games, and what is done with whole files: bring in, rename, download and mend."""

import io
from pathlib import Path

from flask import Blueprint, abort, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.live.fixing import next_problem, save_fix
from cluedo_cli.live.folder import brought_in, file_name, free_name, write_game
from cluedo_cli.live.log_editor import Refused
from cluedo_cli.log.storage.files import LogFile, locked
from cluedo_cli.web import game_page
from cluedo_cli.web.games import digest, served

routes = Blueprint("folder", __name__)


@routes.get("/")
def start() -> ResponseReturnValue:
    only = served().only
    return game_page.page(only) if only else listing()


@routes.get("/games")
def listing() -> ResponseReturnValue:
    return render_template("games.html", games=served().listing())


@routes.route("/bring-in", methods=["GET", "POST"])
def bring_in() -> ResponseReturnValue:
    games, text, complaint = served(), request.form.get("text", ""), ""
    name = request.form.get("name") or free_name(games.folder)
    if request.method == "POST":
        upload = request.files.get("file")
        data = upload.read() if upload else text.replace("\r\n", "\n").encode()
        try:
            file, path = brought_in(data, games.options.open), games.path_for_new(name)
            if not (path.exists() and path.read_bytes() == file.data):  # as after a double tap
                path = games.path_for_new(free_name(games.folder)) if path.exists() else path
                write_game(path, file)
            return redirect(url_for("game.page", name=path.name), 303)
        except CluedoError as error:
            if error.kind == "limit":
                raise
            complaint = str(error)
    page = render_template("bring_in.html", name=name, text=text, complaint=complaint)
    return page, 400 if complaint else 200


@routes.get("/game/<name>/download")
def download(name: str) -> ResponseReturnValue:
    data = io.BytesIO(_file_of(_existing(name)).data)
    shown = "".join(letter for letter in name if letter.isprintable())
    return send_file(data, "text/plain", as_attachment=True, download_name=shown)


@routes.route("/game/<name>/rename", methods=["GET", "POST"])
def rename(name: str) -> ResponseReturnValue:
    games, path, complaint = served(), _existing(name), ""
    typed = request.form.get("new", path.stem)
    if request.method == "POST":
        try:
            if (new := file_name(typed)) != name:
                games.rename(name, new)
            return redirect(url_for("folder.listing"), 303)
        except CluedoError as error:
            complaint = str(error)
    page = render_template("rename.html", name=name, typed=typed, complaint=complaint)
    return page, 400 if complaint else 200


@routes.route("/game/<name>/mend", methods=["GET", "POST"])
def mend(name: str) -> ResponseReturnValue:
    """The log as text, with a button for each offer or repair if it can't be played as it is."""
    games, path, complaint = served(), _existing(name), ""
    file, text = _file_of(path), request.form.get("text")
    problem = next_problem(str(path), games.options.open, passed_over=())
    if request.method == "POST":
        try:
            if request.form.get("seen") != digest(file.data):
                raise CluedoError("usage", "The file has changed since, so look again first.")
            if text is not None:
                lines = dict(enumerate(text.replace("\r\n", "\n").rstrip("\n").split("\n"), 1))
                changed = file.changed(dict.fromkeys(range(1, file.next_line)) | lines)
                write_game(path, brought_in(changed.data, games.options.open), file.data)
            elif problem and 0 <= (fix := request.form.get("fix", -1, int)) < len(problem.fixes):
                save_fix(str(path), problem, problem.fixes[fix])
            return redirect(url_for("game.page", name=name), 303)
        except CluedoError as error:
            complaint = str(error)
    return render_template(
        "mend.html",
        name=name,
        text=file.text if text is None else text,
        lines=file.source.lines,
        seen=digest(file.data),
        problem=problem,
        error=problem.error if problem else _why_closed(name),
        complaint=complaint,
    )


def _why_closed(name: str) -> CluedoError | None:
    try:
        served().opened(name)
    except Refused as refusal:
        return refusal.error
    except CluedoError as error:
        return error
    return None


def _existing(name: str) -> Path:
    if not (path := served().path_of(name)).is_file():
        abort(404)
    return path


def _file_of(path: Path) -> LogFile:
    with locked(str(path)) as file:
        return file
