from cluedo_cli.web.open_games import mark_of
from cluedo_cli.web.pad_data import pad_of
from tests.live.games import typed_at_table
from tests.small_game import ANN, BOB, CYD, DEALT, HALL, PLUM


def test_a_suggestion_that_waits_has_a_slot_for_each_card_and_those_yet_to_reply(tmp_path):
    pad = pad_of(typed_at_table(tmp_path, "pl ? ha", "no", log=DEALT)[0], None)
    assert (pad["awaited"], pad["inTurn"], pad["actor"]) == ("reply", ANN, CYD)
    assert pad["asking"] == {"cards": [PLUM, None, HALL], "waiting": [CYD]}


def test_undo_says_what_it_does_and_the_log_and_the_turn_that_it_leads_to(tmp_path):
    game, _ = typed_at_table(tmp_path, "skip", log=DEALT)
    before = mark_of(game.editor.file)
    game.do("skip")
    pad = pad_of(game, None)
    assert (pad["undo"], pad["redo"]) == ({"name": "Bob's turn", "to": before, "inTurn": BOB}, None)
