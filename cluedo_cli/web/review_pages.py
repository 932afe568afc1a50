"""After a game: its review, each of its turns, and a move to try again."""

from dataclasses import replace

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from cluedo_cli.assistant.assistant import Assistant
from cluedo_cli.assistant.overview import settled_since
from cluedo_cli.assistant.results.replay import Replay
from cluedo_cli.assistant.results.retry import Retry
from cluedo_cli.game.actions import Accuse, Action, Suggest
from cluedo_cli.game.deck import CATEGORIES, as_trio
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.live.live_game import LiveGame
from cluedo_cli.live.log_editor import Refused
from cluedo_cli.live.practice_game import PracticeGame
from cluedo_cli.web.charts import odds_charts
from cluedo_cli.web.games import served
from cluedo_cli.wording.places import by_turns

routes = Blueprint("review", __name__)


@routes.get("/game/<name>/review")
def page(name: str) -> ResponseReturnValue:
    game = _game(name)
    if isinstance(game, PracticeGame):
        ending, deal, replay = game.debriefing()
    else:
        ending, deal, replay = "", {}, game.assistant.replay()
    replay = _in_turns(replay)
    charts = odds_charts(replay)
    return render_template(
        "review.html", name=name, replay=replay, ending=ending, deal=deal, charts=charts
    )


@routes.get("/game/<name>/review/<int:at>")
def step(name: str, at: int) -> ResponseReturnValue:
    """The game after this many of its lines."""
    replay = _in_turns(_to_review(name).replay())
    if at > len(replay.turns):
        abort(404)
    moments = [replay.review.start, *(turn.odds for turn in replay.turns)]
    return render_template(
        "step.html",
        name=name,
        at=at,
        replay=replay,
        turn=replay.turns[at - 1] if at else None,
        odds=moments[at],
        settled=settled_since(moments[at].known, moments[max(at - 1, 0)].known),
        charts=odds_charts(replay, at),
    )


@routes.get("/game/<name>/lesson/<int:number>")
def try_again(name: str, number: int) -> ResponseReturnValue:
    retry, complaint = _to_review(name).try_again(number), ""
    replay = _in_turns(retry.replay)
    retry = replace(retry, replay=replay, lesson=replay.lessons[number - 1], places=replay.places)
    try:
        if (move := _move_tried(retry)) is not None:
            retry = retry.after(move)
    except CluedoError as error:
        complaint = str(error)
    odds = retry.position.odds().arrays
    return render_template("try_again.html", name=name, retry=retry, odds=odds, complaint=complaint)


def _in_turns(replay: Replay) -> Replay:
    return replace(replay, places=by_turns(replay.log.game))


def _move_tried(retry: Retry) -> Action | None:
    given = request.args
    if "verb" in given:
        trio = as_trio(given.get(category, -1, int) for category in CATEGORIES)
        return Accuse(trio) if given["verb"] == "accuse" else Suggest(trio)
    return retry.move_typed(given["move"]) if "move" in given else None


def _game(name: str) -> LiveGame:
    try:
        return (served().opened(name) or abort(404)).game
    except (Refused, CluedoError):
        abort(redirect(url_for("folder.mend", name=name)))


def _to_review(name: str) -> Assistant:
    """A practice game is reviewed only once it is over, since that is a hint."""
    game = _game(name)
    if isinstance(game, PracticeGame):
        game.debriefing()
    return game.assistant
