"""The puzzles of the day, and a puzzle as one sheet to print."""

from datetime import date

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from cluedo_cli.assistant.results.puzzle import LEVELS
from cluedo_cli.live.game_files import SUFFIX, write_game
from cluedo_cli.live.puzzle_game import puzzle_of_the_day
from cluedo_cli.log.storage.files import LogFile
from cluedo_cli.web.served_folder import served
from cluedo_cli.wording.puzzles import NEEDS

routes = Blueprint("puzzle", __name__)


@routes.route("/puzzles", methods=["GET", "POST"])
def of_the_day() -> ResponseReturnValue:
    games, today, level = served(), date.today(), request.form.get("level", "")
    names = {name: f"puzzle-{today.isoformat()}-{name}{SUFFIX}" for name in LEVELS}
    if request.method == "GET":
        begun = [level for level, name in names.items() if (games.folder / name).exists()]
        needs = {name: NEEDS[level] for name, level in LEVELS.items()}
        return render_template("puzzles.html", today=today, needs=needs, begun=begun)
    games.adopt(path := games.folder / (names.get(level) or abort(400)))
    if not games.path_of(path.name).exists():
        write_game(path, LogFile(puzzle_of_the_day(level, today).log.encode()))
    return redirect(url_for("game.page", name=path.name), 303)


@routes.get("/game/<name>/sheet")
def sheet(name: str) -> ResponseReturnValue:
    with served().shared(name).held() as game:
        if game is None or game.view.puzzle is None:
            abort(404)
        return render_template("puzzle_sheet.html", name=name, view=game.view)
