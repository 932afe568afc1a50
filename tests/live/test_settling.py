import pytest

from cluedo_cli.live.commands import Change
from cluedo_cli.live.setup_edits import setup_edits
from tests.helpers import TABLE
from tests.live.games import typed_at_table

KEPT = "# unsettled: "
ASKED = "Ann suggests Plum, Rope, Library"


@pytest.mark.parametrize("header", [{"first": "Bob"}, {"edition": "2016"}])
def test_a_new_header_counts_though_it_goes_just_above_an_unsettled_entry(tmp_path, header):
    game, _ = typed_at_table(tmp_path, "zz qq xx", "a wh ro li c")
    view = game.do(Change(setup_edits(game.assistant.entered, header)))
    assert list(view.unsettled.values()) == ["zz qq xx"]
    assert {key: game.assistant.log.setup.value(key) for key in header} == header


def test_a_turn_is_set_aside_with_its_replies_so_that_its_clash_still_casts_doubt(tmp_path):
    log = f"{TABLE}{ASKED}\nCyd shows Rope\n"
    game, _ = typed_at_table(tmp_path, "edit 3 hand: mu kn ro ha st", log=log)
    assert game.view.unsettled == {4: f"{ASKED}; Cyd shows Rope"}
    assert game.view.odds.known.holder(game.view.game.table.deck.names.index("Rope")) is None


def test_a_nameless_entry_is_settled_as_its_players_once_the_line_against_it_goes(tmp_path):
    _, lines = typed_at_table(tmp_path, "pl ro li c pl", "pl re lo d", "pe re ki d", "delete 4")
    assert lines == [
        "Bob suggests Plum, Revolver, Lounge; Dee shows ?",
        "Cyd suggests Peacock, Revolver, Kitchen; Dee shows ?",
    ]


def test_the_reply_to_a_dropped_suggestion_does_not_join_the_one_above(tmp_path):
    _, lines = typed_at_table(tmp_path, "pl ro li", "b gr rp lo", "Dee shows", "drop")
    assert lines == [ASKED, f"{KEPT}Dee shows"]


def test_an_entry_that_fitted_all_along_waits_for_its_players_word(tmp_path):
    log = f"{TABLE}Cyd has Rope\n{KEPT}Bob has Plum\n"
    assert typed_at_table(tmp_path, "delete 4", log=log)[0].view.unsettled == {4: "Bob has Plum"}


def test_a_change_that_clashes_is_set_aside_and_the_nameless_turns_keep_their_players(tmp_path):
    log = f"{TABLE}Cyd has Plum\npl ro li c ro\ngr re lo d\n"
    game, _ = typed_at_table(tmp_path, "edit 5 pl ro li d", log=log)
    assert game.view.unsettled == {5: f"{ASKED}; Dee shows ?"}
    assert game.view.lines[6] == "Bob suggests Green, Revolver, Lounge; Dee shows ?"
