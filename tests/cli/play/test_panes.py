from types import SimpleNamespace

from cluedo_cli import Assistant
from cluedo_cli.assistant.overview import Outlook
from cluedo_cli.cli.play.panes import move_pane, news_pane, seats_bar
from cluedo_cli.cli.terminal import Styled, line_width, pane
from cluedo_cli.game.errors import CluedoError
from cluedo_cli.wording.message import Message
from tests.helpers import game_of
from tests.small_game import BEGUN, BOB, SOLVED, WATCHED, plain


def view_of(log=BEGUN, in_turn=BOB, **parts):
    usual = {"shows_advice": True, "shows_notepad": True, "practice": None, "news": "Bob has Plum."}
    return SimpleNamespace(
        game=game_of(log), waiting=SimpleNamespace(in_turn=in_turn), **usual | parts
    )


def test_the_seat_in_turn_is_marked_and_one_that_is_out_is_dim():
    bar = seats_bar(view_of(BEGUN + "Cyd accuses White, Rope, Hall; wrong"))
    assert plain([bar]) == ["Ann [Bob] Cyd help"]
    assert [cell.style for cell in bar if isinstance(cell, Styled)][:3] == ["", "bold", "dim"]


def test_long_names_are_cut_to_fit_the_bar():
    with pane(24):
        bar = seats_bar(view_of(WATCHED.replace("Bob", "Bartholomew").replace("Cyd", "Cassandra")))
    assert line_width(bar) <= 24


def test_a_covered_notepad_gives_no_news_and_hidden_advice_no_move():
    assert plain(news_pane(view_of())) == ["New: Bob has Plum."]
    assert news_pane(view_of(shows_notepad=False)) == []
    assert plain(move_pane(view_of(), None)) == ["Thinking..."]
    assert move_pane(view_of(shows_advice=False), None) == []


def test_a_move_for_my_next_turn_is_not_given_as_one_for_now():
    found = Assistant(SOLVED + "Bob skips\nCyd skips", slips=0).advise()
    now, later = (
        plain(move_pane(view_of(), Outlook(found, coming)))[0] for coming in (None, found)
    )
    assert now.startswith("Your move: accuse") and later.startswith("Your next move: accuse")


def test_advice_that_failed_gives_its_cause():
    error = CluedoError("limit", Message("too large")())
    assert "too large" in plain(move_pane(view_of(), error))[0]
