"""The season of the games that are served, and the progress of its first reading."""

from time import monotonic

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from cluedo_cli.assistant.season import judge_ahead, season
from cluedo_cli.web.charts import loss_chart
from cluedo_cli.web.served_folder import served

routes = Blueprint("season", __name__)

SECONDS_BETWEEN_REPORTS = 2.0


@routes.get("/season")
def page() -> ResponseReturnValue:
    """The season, or else how many games are judged so far, on a page that asks for the rest."""
    games, due = served(), monotonic() + SECONDS_BETWEEN_REPORTS
    files, seed, board = games.files(), games.options.seed, games.options.board
    for at in range(max(request.args.get("done", 0, int), 0), len(files)):
        judge_ahead(files[at], seed, board)
        if monotonic() >= due:
            progress = render_template("season_progress.html", done=at + 1, total=len(files))
            return progress, {"Refresh": f"0; url={url_for('.page', done=at + 1)}"}
    found = season(files, seed, board, name_of=lambda file: file.name)
    trends = [(some, loss_chart(some)) for some in (found.at_table, found.practice) if some.history]
    return render_template("season.html", season=found, trends=trends)
