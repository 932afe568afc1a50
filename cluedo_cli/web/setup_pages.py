"""Starting a game by taps, at a real table or for practice."""

import re
from collections.abc import Sequence
from itertools import cycle, islice
from pathlib import Path

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from cluedo_cli.game.editions import DECK_HEADERS, edition_names, load_edition
from cluedo_cli.game.errors import MAX_PLAYERS
from cluedo_cli.live.game_files import free_path, next_path, todays_name
from cluedo_cli.live.opening import open_game, start_game
from cluedo_cli.live.practice_referee import BOT_NAMES, MOST_RIVALS, Rivals, rivals_in, rivals_named
from cluedo_cli.live.setup_questions import Asking, SetupStep, next_question
from cluedo_cli.log.reader import Log
from cluedo_cli.web.board_drawing import drawing_of
from cluedo_cli.web.served_folder import served

routes = Blueprint("setup", __name__)

_MOST_ANSWERS = 60
_LEVELS = {"pencil": "Gentle", "mixed": "Sly", "logic": "Sharp", "cluedo": "Merciless"}
_USUAL_RIVALS = Rivals(("pencil",) * 3, on_board=True)
_PLAIN_NAME = re.compile(r"[^\W\d_]+")


@routes.route("/new", methods=["GET", "POST"])
def new() -> ResponseReturnValue:
    """One question a page. The answers so far are in the address, so Back and reload both work."""
    games, given = served(), request.values
    like_name, answers = given.get("like"), given.getlist("a")[:_MOST_ANSWERS]
    like = games.log_of(games.path_of(like_name)) if like_name else None
    if like_name and like is None:
        abort(404)
    name = given.get("name") or _name_after(like_name)
    if like and rivals_in(like):
        if request.method == "POST":
            return _dealt(name, like)
        return redirect(url_for(".practice", like=like_name))
    if request.method == "POST" and "key" in request.form:
        answers.append(_answer(request.form["key"]))
    step = _step(answers, like)
    while (
        "is_last" in request.form
        and step.field
        and step.field.key == "notepad"
        and not step.field.complaint
    ):
        step = _step([*step.answers, ""], like)
    if step.field is None and request.method == "POST":
        return _started(name, like_name, step.lines)
    if request.method == "POST" and step.field and not step.field.complaint:
        return redirect(url_for(".new", name=name, like=like_name, a=list(step.answers)), 303)
    return render_template(
        "setup.html",
        step=step,
        field=step.field,
        table=step.table,
        name=name,
        like=like_name,
        picked=_picks(),
        drawing=step.field and step.field.picture and drawing_of(step.field.picture, (), ()),
        editions={name: load_edition(name) for name in edition_names()},
        regulars=_regulars() if step.field and step.field.key == "players" else (),
        most_players=MAX_PLAYERS,
    )


def _step(answers: Sequence[str], like: Log | None) -> SetupStep:
    asking = Asking(by_taps=True, folder=served().folder)
    return next_question(answers, served().options.open, like, asking)


def _started(name: str, like_name: str | None, lines: Sequence[str]) -> ResponseReturnValue:
    """Start the game, unless a double tap already has. Another game keeps its name."""
    games = served()
    path = games.path_for_new(name)
    log = games.log_of(path) if path.exists() else None
    if log is None or not set(lines) <= {"", *log.lines.values()}:
        name = _name_after(like_name) if log else name
        start_game(str(games.path_for_new(name)), list(lines), games.options)
    return redirect(url_for("game.page", name=name), 303)


def _name_after(like_name: str | None) -> str:
    games = served()
    before = games.folder / (like_name or games.only or "")
    if games.only and not before.exists():
        return games.only
    # The games of one evening are numbered. Another evening's start from their own date.
    return (
        Path(next_path(str(before))).name
        if games.only
        else free_path(games.folder / todays_name()).name
    )


def _picks() -> list[str]:
    """Each seat's hand size is a group of radio buttons, so it needs a name of its own."""
    form = request.form
    return [*form.getlist("pick"), *(form[key] for key in form if key.startswith("size"))]


def _answer(key: str) -> str:
    """What was tapped or typed, as it would be typed in the terminal."""
    picks = [pick.strip() for pick in _picks() if pick.strip()]
    if "answer" in request.form:
        return request.form["answer"]
    if key in DECK_HEADERS:
        picks = [name.strip() for pick in picks for name in re.split(r"[\r\n,]+", pick)]
    if key in ("sizes", "spare", "place"):
        return ", ".join(picks)
    names = (name.replace('"', "") for name in picks if name)
    return ", ".join(name if _PLAIN_NAME.fullmatch(name) else f'"{name}"' for name in names)


def _regulars() -> list[str]:
    """The players of the latest real games."""
    real = (game for game in served().listing()[0] if game.is_our_table)
    return list(dict.fromkeys(name for game in real for name in game.players))[:MAX_PLAYERS]


def _dealt(name: str, like: Log | None) -> ResponseReturnValue:
    games, form = served(), request.form
    path = games.path_for_new(name)
    if not path.exists():
        count = max(min(form.get("count", 0, int), MOST_RIVALS + 1), 0)
        bots = ",".join(islice(cycle(form.get("bot", "").split(",")), count))
        rivals = None if like else rivals_named(bots, on_board=form.get("board") == "yes")
        open_game(str(path), games.options, like, rivals)
    return redirect(url_for("game.page", name=name), 303)


@routes.route("/practice", methods=["GET", "POST"])
def practice() -> ResponseReturnValue:
    """The choices start as those of the practice game that this one is `like`."""
    if request.method == "POST":
        return _dealt(request.form.get("name", ""), None)
    games, like_name = served(), request.args.get("like")
    like = games.log_of(games.path_of(like_name)) if like_name else None
    return render_template(
        "practice.html",
        name=free_path(served().folder / todays_name("practice-")).name,
        usual=(rivals_in(like) if like else None) or _USUAL_RIVALS,
        levels=_LEVELS,
        others=[bot for bot in BOT_NAMES if bot not in _LEVELS],
        most_rivals=MOST_RIVALS,
    )
