"""After a game: its review, each of its turns, and a move to try again."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from cluedo_cli.assistant.assistant import Assistant
from cluedo_cli.assistant.overview import settled_since
from cluedo_cli.assistant.results.replay import Replay
from cluedo_cli.assistant.results.retry import Retry
from cluedo_cli.game.actions import Accuse, Action, Suggest
from cluedo_cli.game.deck import CATEGORIES, as_trio
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.live.practice_game import PracticeGame
from cluedo_cli.web.board_drawing import drawing_of
from cluedo_cli.web.charts import odds_charts
from cluedo_cli.web.served_folder import served
from cluedo_cli.web.state import ending_of
from cluedo_cli.wording.errors import playing
from cluedo_cli.wording.places import by_turns

routes = Blueprint("review", __name__)


class _Reviewed(NamedTuple):
    assistant: Assistant
    ending: str = ""  # of a practice game
    deal: Mapping[str, list[str]] | None = None


@routes.get("/game/<name>/review")
def page(name: str) -> ResponseReturnValue:
    assistant, ending, deal = _to_review(name)
    replay = _in_turns(assistant.replay())
    charts = odds_charts(replay)
    return render_template(
        "review.html", name=name, replay=replay, ending=ending, deal=deal, charts=charts
    )


@routes.get("/game/<name>/review/<int:at>")
def step(name: str, at: int) -> ResponseReturnValue:
    """The game after this many of its lines."""
    replay = _in_turns(_to_review(name).assistant.replay())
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
    retry, complaint = _to_review(name).assistant.try_again(number), ""
    replay = _in_turns(retry.replay)
    retry = replace(retry, replay=replay, lesson=replay.lessons[number - 1], places=replay.places)
    try:
        if (move := _move_tried(retry)) is not None:
            retry = retry.after(move)
    except CluedoError as error:
        complaint = str(error)
    drawing = drawing_of(replace(replay.log, game=retry.game), retry.open_moves.places, ())
    return render_template(
        "try_again.html", name=name, retry=retry, drawing=drawing, complaint=complaint
    )


def _in_turns(replay: Replay) -> Replay:
    return replace(replay, places=by_turns(replay.log.game))


def _move_tried(retry: Retry) -> Action | None:
    given = request.args
    if "verb" in given:
        trio = as_trio(given.get(category, -1, int) for category in CATEGORIES)
        return Accuse(trio) if given["verb"] == "accuse" else Suggest(trio)
    return retry.move_typed(given["move"]) if "move" in given else None


def _to_review(name: str) -> _Reviewed:
    """A practice game is reviewed as far as it goes, and its deal is told once it is over."""
    games = served()
    try:
        with games.shared(name).held() as opened:
            game = opened or abort(404)
    except CluedoError as error:
        if error.is_a(playing.DEAL_IS_MISSING) and (log := games.log_of(games.path_of(name))):
            return _Reviewed(replace(games.options, slips=0).open(log.source))
        abort(redirect(url_for("folder.mend", name=name)))
    if game.view.puzzle:  # its turns weren't mine, and its page has the solution
        abort(redirect(url_for("game.page", name=name)))
    game.require_reviewable()
    if isinstance(game, PracticeGame) and game.referee.is_over:
        return _Reviewed(game.assistant, ending_of(game.view), game.referee.true_deal)
    return _Reviewed(game.assistant)
