"""Trying a lesson's move again in `play`."""

import pytest

from cluedo_cli.cli.play.responses import Responder
from cluedo_cli.cli.terminal import text_of
from tests.assistant.results.test_retry import WILD
from tests.helpers import TABLE
from tests.live.games import typed_at_table
from tests.live.test_practice_game import I_START, sit


def said(game, text):
    response = Responder(game).enter(text)
    lines = [*(response.page() if response.page else ()), *([note] for note in response.notes)]
    return " ".join(" ".join(map(text_of, lines)).split())


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return typed_at_table(tmp_path_factory.mktemp("wild"), log=WILD + "\n")[0]


def test_a_review_with_lessons_ends_with_how_to_try_again(game, tmp_path):
    assert said(game, "review").endswith("`try 1` puts you back at that move, to try again.")
    assert "`try" not in said(typed_at_table(tmp_path)[0], "review")


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("try", "Back at line 8. It is your turn."),
        ("Try 1", "Type your move"),
        ("try 1 accuse gr ro ki", "That is the move that you made."),
        ("try gr ro ki", "Not yet."),
        ("try 0", "This game has 1 lesson"),
        ("try 9 gr ro ki", "This game has 1 lesson"),
        ("try 1 zzz", "can't be read"),
    ],
)
def test_a_lesson_is_tried_again_and_nothing_is_saved(game, typed, expected):
    before = dict(game.editor.lines)
    assert expected in said(game, typed)
    assert game.editor.lines == before


def test_a_player_may_be_called_try(tmp_path):
    game, _ = typed_at_table(tmp_path, log=TABLE.replace("Bob", "Try"))
    assert "Try has Green" in said(game, "try has green")
    assert "no lesson" in said(game, "try")


def test_in_practice_it_has_the_lessons_so_far(tmp_path):
    game = sit(tmp_path / "practice.clue", "pencil", seed=I_START)
    assert "no lesson" in said(game, "try")
    deck, hand = game.view.game.table.deck, game.view.game.hand
    game.do(f"accuse pl ro {deck.names[hand[-1]]}")
    assert "Back at line 9." in said(game, "try")


@pytest.mark.parametrize(
    ("typed", "saved"),
    [
        (["gr ro ki"], 0),
        (["gr ro ki", "gr ro kx", "gr ro li"], 0),
        (["", "gr ro ki"], 1),
        (["gr ro ki c"], 1),
    ],
)
def test_the_answer_to_a_lessons_question_is_no_turn_of_the_game(tmp_path, typed, saved):
    game, _ = typed_at_table(tmp_path, log=WILD + "\n")
    responder, before = Responder(game), len(game.editor.lines)
    for text in ("try 1", *typed):
        responder.enter(text)
    assert (len(game.editor.lines) - before, list(game.view.unsettled)) == (saved, [])
