from types import SimpleNamespace

import pytest

from cluedo_cli import Assistant
from cluedo_cli.cli.play.notepad import card_columns, card_lists, whole_grid
from cluedo_cli.cli.terminal import pane, text_of
from tests.small_game import BEGUN, plain


def view_of(log, *method):
    assistant = Assistant(log)
    return SimpleNamespace(game=assistant.game, odds=assistant.odds(*method).arrays)


def test_the_columns_give_a_chance_or_else_the_holder():
    _, *rows = plain(card_columns(view_of(BEGUN), every_card=True))
    assert rows == [
        "Green you Knife you Hall 33%",
        "Plum Bob Rope 50% Lounge 33%",
        "White 100% Wrench 50% Study 33%",
    ]


def test_the_lists_have_only_the_candidates_and_run_together_to_save_rows():
    lists = ["White 100%", "Rope 50% Wrench 50%", "Hall 33% Lounge 33% Study 33%"]
    assert plain(card_lists(view_of(BEGUN), rows=4))[1:] == lists
    assert plain(card_lists(view_of(BEGUN), rows=3))[1:] == [" ".join(lists)]


def test_a_grid_without_gaps_loses_no_card():
    lines = plain(whole_grid(view_of(BEGUN), 20, with_gaps=False))
    assert (len(lines), lines[5]) == (10, "Rope 50% - 17% 33%")


@pytest.mark.parametrize(("method", "is_estimate"), [("exact", False), ("sample", True)])
def test_estimates_are_labelled_in_every_form(method, is_estimate):
    view = view_of(BEGUN.replace("Lounge", "Billiard Room"), method, 200)
    for lines in (whole_grid(view, 20, True), card_columns(view, True), card_lists(view, 9)):
        assert ("estimate" in plain(lines)[0].lower()) == is_estimate


def test_on_a_tiny_screen_the_names_shrink_and_close_up_but_every_chance_stays():
    with pane(51):
        _, line = card_lists(view_of(BEGUN), rows=2)
    assert text_of(line) == "Whi 100% Rop 50% Wre 50% Hal 33% Lou 33% Stu 33%"
