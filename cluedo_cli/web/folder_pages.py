"""The list of games, and what is done with whole files: bring in, rename, delete and mend."""

import io
from pathlib import Path

from flask import Blueprint, abort, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from cluedo_cli.game.errors import CluedoError
from cluedo_cli.live import game_files
from cluedo_cli.live.fair_play import discreet_problem
from cluedo_cli.live.log_problems import keeping_the_old_text, next_problem
from cluedo_cli.live.undo_and_save import LogEditor
from cluedo_cli.log.storage.files import LogFile
from cluedo_cli.log.storage.saving import read_file
from cluedo_cli.web import game_page
from cluedo_cli.web.open_games import mark_of
from cluedo_cli.web.served_folder import PER_PAGE, served
from cluedo_cli.wording.errors import saving

routes = Blueprint("folder", __name__)


@routes.get("/")
def start() -> ResponseReturnValue:
    only = served().only
    return game_page.page(only) if only else listing()


@routes.get("/games")
def listing() -> ResponseReturnValue:
    first = max(request.args.get("from", 0, int), 0)
    games, has_older = served().listing(first)
    deleted = [path.name for path in game_files.deleted_games(served().folder)[:PER_PAGE]]
    older = first + PER_PAGE if has_older else None
    return render_template("games.html", games=games, older=older, deleted=deleted)


@routes.route("/bring-in", methods=["GET", "POST"])
def bring_in() -> ResponseReturnValue:
    games, text, complaint = served(), request.form.get("text", ""), ""
    if request.method == "POST":
        uploads = [(one.read(), one.filename or "") for one in request.files.getlist("file") if one]
        try:
            found = [
                game
                for data, name in uploads or [(text.replace("\r\n", "\n").encode(), "")]
                for game in game_files.games_in(data, name, games.options.open)
            ]
            paths = [game_files.bring_in(games.folder / name, file) for name, file in found]
            for path in paths:
                games.adopt(path)
            there = url_for(".listing") if paths[1:] else url_for("game.page", name=paths[0].name)
            return redirect(there, 303)
        except CluedoError as error:
            if error.kind == "limit":
                raise
            complaint = str(error)
    return render_template(
        "bring_in.html", text=text, complaint=complaint
    ), 400 if complaint else 200


@routes.get("/game/<name>/download")
def download(name: str) -> ResponseReturnValue:
    data = io.BytesIO(LogFile(read_file(_existing(name))).data)
    shown = "".join(letter for letter in name if letter.isprintable())
    return send_file(data, "text/plain", as_attachment=True, download_name=shown)


@routes.get("/games/download")
def download_all() -> ResponseReturnValue:
    name = Path(game_files.todays_name("cluedo-")).with_suffix(".zip").name
    data = io.BytesIO(game_files.zip_of(served().files()))
    return send_file(data, "application/zip", as_attachment=True, download_name=name)


@routes.route("/game/<name>/rename", methods=["GET", "POST"])
def rename(name: str) -> ResponseReturnValue:
    games, path, complaint = served(), _existing(name), ""
    typed = request.form.get("new", path.stem)
    if request.method == "POST":
        try:
            if (new := game_files.file_name(typed)) != name:
                games.rename(name, new)
            return redirect(url_for("folder.listing"), 303)
        except CluedoError as error:
            complaint = str(error)
    page = render_template("rename.html", name=name, typed=typed, complaint=complaint)
    return page, 400 if complaint else 200


@routes.post("/game/<name>/delete")
def delete(name: str) -> ResponseReturnValue:
    if not (path := served().path_of(name)).is_file():  # as after a double tap
        return redirect(url_for(".listing"), 303)
    return redirect(url_for(".listing", deleted=game_files.delete_game(path).name), 303)


@routes.post("/deleted/<name>/restore")
def restore(name: str) -> ResponseReturnValue:
    for path in game_files.deleted_games(served().folder):
        if path.name == name:
            served().adopt(game_files.restore_game(path))
    return redirect(url_for(".listing"), 303)


@routes.route("/game/<name>/mend", methods=["GET", "POST"])
def mend(name: str) -> ResponseReturnValue:
    """The log as text, with a button for each offer or repair if it can't be played as it is."""
    games, path, complaint = served(), _existing(name), ""
    (editor := LogEditor(str(path), games.options.open)).refresh()
    file, text = editor.file, request.form.get("text")
    problem = discreet_problem(next_problem(editor.snapshot)) if editor.snapshot.fault else None
    if request.method == "POST":
        try:
            if request.form.get("seen") != mark_of(file):
                raise CluedoError("usage", saving.CHANGED_OUTSIDE)
            if text is not None:
                game_files.write_game(path, _retyped(file, text), file.data)
            elif problem and 0 <= (fix := request.form.get("fix", -1, int)) < len(problem.fixes):
                editor.change(keeping_the_old_text(problem, problem.fixes[fix], editor.lines))
            return redirect(url_for("game.page", name=name), 303)
        except CluedoError as error:
            complaint = str(error)
    return render_template(
        "mend.html",
        name=name,
        text=file.text if text is None else text,
        lines=editor.lines,
        seen=mark_of(file),
        problem=problem,
        error=problem.error if problem else _why_closed(name),
        complaint=complaint,
    )


def _retyped(file: LogFile, text: str) -> LogFile:
    """The file with all its lines typed anew. It may have mistakes, but it must have a game."""
    lines = dict(enumerate(text.replace("\r\n", "\n").rstrip("\n").split("\n"), 1))
    changed = file.changed(dict.fromkeys(range(1, file.next_line)) | lines, {})
    return game_files.with_a_game(changed)


def _why_closed(name: str) -> CluedoError | None:
    try:
        with served().shared(name).held():
            return None
    except CluedoError as error:
        return error


def _existing(name: str) -> Path:
    if not (path := served().path_of(name)).is_file():
        abort(404)
    return path
